"""What is known of each language before any grammar reads a message: `grammars/<language>/text.yaml`.

All of it is regular expressions but the surnames, and every key may be left out. A message may mix languages, so the
patterns of all of them apply to every message.
"""

import re
from collections.abc import Callable, Iterable

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES

_NEVER = r"[^\s\S]"


class NamesakeSigns(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A name may also be a move, a verb or a pronoun. The words beside it tell which is meant."""

    before_word: tuple[str, ...] = ()
    before_plain_word: tuple[str, ...] = ()
    """These count only before a word with no capital."""
    after_word: tuple[str, ...] = ()
    after_name: tuple[str, ...] = ()
    after_object: tuple[str, ...] = ()
    after_pronoun_as_name: tuple[str, ...] = ()
    """This and `after_object` show that someone else is meant by a pronoun, which is then a name."""


class NamedMoveWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The words of `grammars/named.lark`, in any case. Where one begins another, the longer is listed first."""

    roll: tuple[str, ...] = ()
    preposition: tuple[str, ...] = ()
    subject_particle: tuple[str, ...] = ()
    target_particle: tuple[str, ...] = ()
    gear_particle: tuple[str, ...] = ()
    day_unit: tuple[str, ...] = ()


class Conventions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    script: str = _NEVER
    """A letter that only this language writes."""
    out_of_character: tuple[str, ...] = ()
    """Each puts the rest of its line out of character."""
    full_name: str = _NEVER
    """A name that is written as one word, with `{surname}` for any of `surnames` and a group called `given`."""
    surnames: str = ""
    name_suffix: str = _NEVER
    """What may follow a name and leave it the same name."""
    calling_suffix: str = _NEVER
    """What follows the name of someone who is called."""
    named_move: NamedMoveWords = NamedMoveWords()
    namesakes: NamesakeSigns = NamesakeSigns()

    def given_name(self, name: str) -> str | None:
        found = re.fullmatch(self.full_name.replace("{surname}", _either(self.surnames.split())), name)
        return found["given"] if found else None


CONVENTIONS = {code: YamlFile(GRAMMARS / code / "text.yaml").convert(Conventions) for code in LANGUAGES}


def in_any_language(patterns: Callable[[Conventions], Iterable[str]]) -> str:
    """Give one pattern that matches what any language has for a key."""
    return _either([pattern for conventions in CONVENTIONS.values() for pattern in patterns(conventions)])


def language_by_script(text: str) -> str | None:
    """Give the language whose own letters the text has, if any. No lexicon is loaded."""
    return next((code for code, conventions in CONVENTIONS.items() if re.search(conventions.script, text)), None)


def _either(patterns: list[str]) -> str:
    return f"(?:{'|'.join(patterns) or _NEVER})"
