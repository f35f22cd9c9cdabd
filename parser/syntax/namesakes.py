"""Tells a character called Hack, Dodge or I from the move, the verb and the pronoun."""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto

from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon
from parser.text.conventions import NamesakeSigns, in_any_language


def _signs(patterns: Callable[[NamesakeSigns], Iterable[str]]) -> str:
    return in_any_language(lambda language: patterns(language.namesakes))


_BEFORE_WORD = re.compile(_signs(lambda signs: signs.before_word) + " $", re.IGNORECASE)
_BEFORE_PLAIN_WORD = re.compile(_signs(lambda signs: signs.before_plain_word) + " $", re.IGNORECASE)
_AFTER_WORD = re.compile(_signs(lambda signs: signs.after_word), re.IGNORECASE)
_AFTER_NAME = re.compile(_signs(lambda signs: signs.after_name))
_AFTER_OBJECT = re.compile(_signs(lambda signs: signs.after_object), re.IGNORECASE)
_AFTER_PRONOUN_AS_NAME = re.compile(_signs(lambda signs: signs.after_pronoun_as_name))
_MID_SENTENCE = re.compile(r"\w $")
_REACH = 30


class Namesake(Enum):
    """What else a name is."""

    MOVE = auto()
    VERB = auto()
    PRONOUN = auto()


def namesake_of(word: str) -> Namesake | None:
    """What the lexicons make of a folded name."""
    lexicons = [load_lexicon(name) for name in LANGUAGES]
    if any(word in lexicon.members("pronoun") for lexicon in lexicons):
        return Namesake.PRONOUN
    return Namesake.VERB if any(lexicon.is_verb(word) for lexicon in lexicons) else None


def is_name(text: str, start: int, end: int, namesake: Namesake) -> bool:
    """Whether `text[start:end]` stands where a name would."""
    typed, before, after = text[start:end], text[max(0, start - _REACH) : start], text[end : end + _REACH]
    follows_word = bool(_MID_SENTENCE.search(before))
    if not typed.isascii():
        signs = _AFTER_PRONOUN_AS_NAME if namesake is Namesake.PRONOUN else _AFTER_NAME
        return not before[-1:].isalpha() and bool(signs.match(after))
    if _BEFORE_WORD.search(before):
        return False
    if namesake is Namesake.PRONOUN:
        return follows_word and not typed.islower() and bool(_AFTER_OBJECT.match(after))
    if follows_word:
        return typed.istitle() or not (_BEFORE_PLAIN_WORD.search(before) or _AFTER_WORD.match(after))
    if _AFTER_NAME.match(after):
        return True
    return namesake is Namesake.VERB and typed.istitle() and not _AFTER_WORD.match(after)
