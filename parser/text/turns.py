"""Whether a post is part of the story, and whom it hands the turn to: `grammars/<language>/turns.yaml`.

A message may mix languages, so the patterns of all of them apply to every message, in any letter case.
"""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES
from parser.text.conventions import CONVENTIONS
from parser.text.normalising import blank
from parser.text.segments import Segments

_LONGEST_SMALL_TALK = 60
_SENTENCES_READ = 12
"""From the end of a post, which is where it hands the turn over."""


class TurnWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    asks_for_action: tuple[str, ...]
    """Each is looked for in one sentence, as "what do you do?" is."""
    everyone: tuple[str, ...]
    """These put such a question to the whole party, whoever is named near it."""
    small_talk: tuple[str, ...]
    """A post of nothing but these moves no story on."""
    after_name: tuple[str, ...]
    """What shows that a name has ended, and is not the start of a longer word."""


class Question(NamedTuple):
    names: frozenset[str]
    is_to_everyone: bool
    """With neither this nor names, the words do not say whom it is put to."""


_WORDS = [YamlFile(GRAMMARS / code / "turns.yaml").convert(TurnWords) for code in LANGUAGES]


def _any_of(key: str) -> str:
    return f"(?i:{'|'.join(pattern for words in _WORDS for pattern in getattr(words, key))})"


_ASKS, _EVERYONE, _AFTER_NAME = (_any_of(key) for key in ("asks_for_action", "everyone", "after_name"))
_SMALL_TALK = rf"(?<!\w){_any_of('small_talk')}(?!\w)"


def is_story(post: Segments) -> bool:
    words = post.in_character.strip()
    if len(words) <= _LONGEST_SMALL_TALK:
        words = re.sub(_SMALL_TALK, "", words)
    return re.search(r"\w", words) is not None


def question_in(post: Segments, names: Collection[str]) -> Question | None:
    """Whom a GM asks what they do: those named in the question, else in the sentence before it. Speech asks nobody."""
    text = blank(post.acts, post.spoilers)
    sentences = ["", *(text[start:end] for start, end in post.sentences())][-_SENTENCES_READ:]
    asked = [pair for pair in pairwise(sentences) if re.search(_ASKS, pair[1])]
    named = (name for before, sentence in asked for name in _named(sentence, names) or _named(before, names))
    return Question(frozenset(named), any(re.search(_EVERYONE, each) for _, each in asked)) if asked else None


def _named(sentence: str, names: Collection[str]) -> list[str]:
    return [name for name in names if re.search(rf"(?<!\w)(?i:{_forms(name)}){_AFTER_NAME}", sentence)]


def _forms(name: str) -> str:
    given = (conventions.given_name(name) for conventions in CONVENTIONS.values())
    return "|".join(map(re.escape, filter(None, (name, *given, *name.split()[:1]))))
