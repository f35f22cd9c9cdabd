"""Which of a player's characters each part of their message is about."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from engine.game import Character
from parser.commands import CommandContext
from parser.commands.message_text import MessageText
from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES
from parser.scene import figures_by_name
from parser.text import segment
from parser.text.normalising import blank, normalised

_FLAGS = re.IGNORECASE | re.MULTILINE


class _Patterns(Struct, frozen=True, forbid_unknown_fields=True):
    """A language's `actors.yaml`. `{name}` is any name of one character."""

    first_person: str
    """It hands the message back to the player's own character."""
    labels: tuple[str, ...] = ()
    """The rest of the line is the character's, "I" and all."""
    orders: tuple[str, ...] = ()
    """What follows is the character's act, with no subject of its own."""
    subjects: tuple[str, ...] = ()
    possible_subjects: tuple[str, ...] = ()
    """They may be the subject of a lesser clause only, as in `핍이 맞기 전에 쏜다`."""


class _Cue(Enum):
    LABEL = "labels"
    ORDER = "orders"
    SUBJECT = "subjects"
    POSSIBLE_SUBJECT = "possible_subjects"


class Share(NamedTuple):
    character: Character
    text: MessageText
    """The message, with spaces for all that is about another."""
    is_sure: bool = True


class _Turn(NamedTuple):
    start: int
    words_start: int
    character: Character
    cue: _Cue | None


@cache
def _patterns() -> tuple[_Patterns, ...]:
    return tuple(YamlFile(GRAMMARS / language / "actors.yaml").convert(_Patterns) for language in LANGUAGES)


def shares(text: MessageText, table: CommandContext) -> list[Share]:
    """One for each character, in the order in which they act. There are none if it is all about the speaker."""
    speaker = table.speaker
    if speaker is None or len(table.game.bodies_of(speaker.player)) < 2:
        return []
    plain, formatting = normalised(*text)
    turns = list(_apart(_turns(segment(plain, formatting).acts, speaker, table), plain, speaker))
    if all(turn.character.id == speaker.id for turn in turns):
        return []
    found = []
    for character in {turn.character.id: turn.character for turn in turns}.values():
        ends = (*(turn.start for turn in turns[1:]), len(plain))
        spans = [
            (turn.start, turn.words_start if turn.character.id == character.id else end)
            for turn, end in zip(turns, ends, strict=True)
        ]
        is_sure = any(turn.character.id == character.id and turn.cue is not _Cue.POSSIBLE_SUBJECT for turn in turns)
        if (words := blank(plain, spans)).strip():
            found.append(Share(character, MessageText(words, formatting), is_sure))
    return sorted(found, key=lambda share: -len(share.text.plain.lstrip()))


def _turns(acts: str, speaker: Character, table: CommandContext) -> Iterator[_Turn]:
    names = figures_by_name(table)
    for character in table.game.bodies_of(speaker.player):
        own = sorted((name for name, each in names.items() if each.id == character.id), key=len, reverse=True)
        name = f"(?:{'|'.join(map(re.escape, own))})"
        for cue in _Cue:
            for pattern in (each for patterns in _patterns() for each in getattr(patterns, cue.value)):
                for found in re.finditer(pattern.replace("{name}", name), acts, _FLAGS):
                    start = found.end() - len(found[0].lstrip())  # speech before it is blank here, and is not theirs
                    yield _Turn(start, found.end() if cue in (_Cue.LABEL, _Cue.ORDER) else start, character, cue)
    for patterns in _patterns():
        for found in re.finditer(patterns.first_person, acts, _FLAGS):
            start = found.end() - len(found[0].lstrip())
            yield _Turn(start, start, speaker, None)


def _apart(turns: Iterator[_Turn], text: str, speaker: Character) -> Iterator[_Turn]:
    """In order, from the start of the text. Of two that begin together, the one that covers more stands."""
    yield _Turn(0, 0, speaker, None)
    done = 0
    for turn in sorted(turns, key=lambda each: (each.start, -each.words_start)):
        if turn.start >= done:
            yield turn
            line_end = text.find("\n", turn.start) % (len(text) + 1)
            done = line_end if turn.cue is _Cue.LABEL else max(turn.words_start, turn.start + 1)
