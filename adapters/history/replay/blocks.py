"""What a chapter is made of: blocks of talk, and blocks of results."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from msgspec.structs import replace

from adapters.campaign.model import Campaign, Player
from adapters.campaign.records import Talk
from adapters.history.corrections import Standing
from adapters.platform.views import Line, Style
from adapters.render import entries, sums
from adapters.render.voice import Voice
from engine import events as ev
from engine.game import Character
from engine.ids import FigureId, PlayerId
from engine.pack.model import Outcome
from engine.text import folded
from parser.text import Format, asides, pieces, segment
from parser.text.table_talk import is_table_talk, may_be_table_talk

_COLOURS = 8
"""As many as the style sheet has."""


class Palette:
    """A colour for each player, from 1, which their characters share. 0 is for everyone else."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        players = dict.fromkeys(character.player for character in campaign.game.characters)
        self._colours = {player: place % _COLOURS + 1 for place, player in enumerate(players)}

    def of_player(self, player: PlayerId) -> int:
        return self._colours.get(player, 0)

    def of_figure(self, figure: FigureId) -> int:
        found = self._campaign.game.find(figure)
        return self.of_player(found.player) if isinstance(found, Character) else 0

    def of_speaker(self, talk: Talk) -> int:
        player = self._campaign.player_with(talk.account)
        return self.of_player(player.id) if player and talk.character else 0


@dataclass(frozen=True, slots=True)
class TextRun:
    text: str
    out_of_character: bool = False
    formats: frozenset[Format] = frozenset()


@dataclass(frozen=True, slots=True)
class TalkBlock:
    kind: ClassVar[str] = "talk"
    speaker: str
    colour: int
    runs: tuple[TextRun, ...]
    is_gm: bool
    emoted: bool

    @property
    def out_of_character(self) -> bool:
        return all(run.out_of_character for run in self.runs)


@dataclass(frozen=True, slots=True)
class ResultBlock:
    kind: ClassVar[str] = "result"
    lines: list[Line]
    secrets: list[Line]
    stands: bool
    mark: str
    """What became of it, if it did not stay as it was."""
    colour: int
    has_dice: bool
    outcome: Outcome | None
    total: str


def talk_block(voice: Voice, palette: Palette, talk: Talk, *, in_character_only: bool) -> TalkBlock | None:
    kept = tuple(run for run in _runs(talk) if not (in_character_only and run.out_of_character))
    return TalkBlock(_speaker(voice, talk), palette.of_speaker(talk), kept, talk.is_gm, talk.emoted) if kept else None


def out_of_character(talk: Talk) -> list[tuple[int, int]]:
    """The stretches that were marked so, or all of a line that is surely table talk."""
    if not talk.emoted and may_be_table_talk(talk.text) and is_table_talk(segment(talk.text, talk.formatting)):
        return [(0, len(talk.text))]
    return asides(talk.text, talk.formatting)


def _runs(talk: Talk) -> Iterator[TextRun]:
    """Cut at every change of format, and at the edges of asides."""
    edges = [edge for span in out_of_character(talk) for edge in span]
    for words, formats, start in pieces(talk.text, talk.formatting):
        end = start + len(words)
        inside = edges[bisect_right(edges, start) : bisect_left(edges, end)]
        for left, right in pairwise(dict.fromkeys([start, *inside, end])):
            yield TextRun(talk.text[left:right], bisect_right(edges, left) % 2 == 1, formats)


def _speaker(voice: Voice, talk: Talk) -> str:
    if not talk.is_gm:
        return talk.character or talk.name
    title = voice.text("gm")
    return title if folded(talk.name) == folded(title) else f"{title} ({talk.name})"


def result_block(
    voice: Voice, palette: Palette, entry: ev.Entry, standing: Standing, gm: Player | None
) -> ResultBlock | None:
    """In a GM's copy, what the rooms did not see is set apart."""
    seen = entry.seen_by()
    events = tuple(event for event in seen.events if not (standing.stands and isinstance(event, ev.SceneChanged)))
    lines = entries.entry_lines(voice, replace(seen, events=events))
    if any(isinstance(event, ev.SessionEnded) for event in events):  # a tally may name a command, and is kept
        lines = [line for line in lines if line not in voice.lines("session-bonds")]
    else:
        lines = [line for place, line in enumerate(lines) if not (place and _is_advice(line))]
    secrets = entries.secret_lines(voice, replace(entry, number=None), gm) if gm else []
    if not lines and not secrets:
        return None
    roll = next((event for event in events if isinstance(event, ev.MoveMade)), None)
    return ResultBlock(
        lines,
        secrets,
        standing.stands,
        mark=voice.text(f"replay-{standing.fate}", by=str(standing.overridden_by)) if standing.fate else "",
        colour=palette.of_figure(roll.who.id) if roll else 0,
        has_dice=any(isinstance(event, ev.MoveMade | ev.DiceRolled | ev.Hit | ev.Healed) for event in events),
        outcome=roll.outcome if roll else None,
        total=sums.number(ev.total(roll.parts)) if roll and roll.outcome else "",
    )


def _is_advice(line: Line) -> bool:
    """What to type next is of no use to a reader."""
    return any(span.style is Style.CODE for span in line)
