"""Talk about the table and not the story, which nobody marked as such: `grammars/<language>/table_talk.yaml`."""

import re

import msgspec

from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES
from parser.text.segments import Segments
from parser.text.turns import is_story, question_in

_LONGEST = 80
_SHORTEST_NARRATION = 80
"""In bytes of UTF-8, by which a sentence is about as long in Korean as in English."""


class TableWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Regular expressions. Those of all languages apply to every message, in any letter case."""

    table_talk: tuple[str, ...]
    """What no character would say."""
    fillers: tuple[str, ...]
    """What may stand beside table talk, and could as well be a character's."""
    openings: tuple[str, ...]
    """A GM's word that play begins."""
    arrangements: tuple[str, ...]
    """A GM's post with one of these is about when to play, or how it went."""


_WORDS = [YamlFile(GRAMMARS / code / "table_talk.yaml").convert(TableWords) for code in LANGUAGES]


def _any_of(key: str) -> str:
    return f"(?i:{'|'.join(pattern for words in _WORDS for pattern in getattr(words, key))})"


_TABLE_TALK, _FILLERS = (rf"(?<![^\Wㄱ-ㅣ]){_any_of(key)}(?![^\Wㄱ-ㅣ])" for key in ("table_talk", "fillers"))
_OPENINGS, _ARRANGEMENTS = _any_of("openings"), _any_of("arrangements")


def may_be_table_talk(text: str) -> bool:
    """Far quicker than taking a message apart."""
    return len(text) <= _LONGEST and re.search(_TABLE_TALK, text) is not None


def is_table_talk(post: Segments) -> bool:
    """Only where every word is accounted for, since a line of the story must never be taken for it."""
    if post.speech or post.spoilers or post.own != post.text or not may_be_table_talk(post.text):
        return False
    return not re.search(r"[\w*]", re.sub(_FILLERS, " ", re.sub(_TABLE_TALK, " ", post.text)))


def is_narration(post: Segments) -> bool:
    """Whether a GM's post surely tells the story: it is of some length, or asks what someone does."""
    words = post.in_character.strip()
    if not is_story(post) or re.search(_ARRANGEMENTS, post.acts) or is_table_talk(post):
        return False
    return len(words.encode()) >= _SHORTEST_NARRATION or question_in(post, ()) is not None


def opens_play(post: Segments) -> bool:
    return re.search(_OPENINGS, post.acts.strip()) is not None
