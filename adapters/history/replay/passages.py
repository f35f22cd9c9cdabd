"""What a chapter is made of: posts from the story, and cards from the log."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from msgspec.structs import replace

from adapters.campaign.model import Campaign, Player
from adapters.campaign.records import Talk
from adapters.history.replay.results import Settled
from adapters.platform.views import Line, Style
from adapters.render import entries, sums
from adapters.render.voice import Voice
from engine import events as ev
from engine.game import Character
from engine.ids import FigureId, PlayerId
from engine.pack.model import Outcome
from engine.text import folded
from parser.text import Format, asides, pieces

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

    def of_speaker(self, said: Talk) -> int:
        player = self._campaign.player_with(said.account)
        return self.of_player(player.id) if player and said.character else 0


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    out_of_character: bool = False
    formats: frozenset[Format] = frozenset()


@dataclass(frozen=True, slots=True)
class Post:
    kind: ClassVar[str] = "post"
    speaker: str
    colour: int
    pieces: tuple[Piece, ...]
    is_gm: bool
    emoted: bool

    @property
    def out_of_character(self) -> bool:
        return all(piece.out_of_character for piece in self.pieces)


@dataclass(frozen=True, slots=True)
class ResultCard:
    kind: ClassVar[str] = "card"
    lines: list[Line]
    secrets: list[Line]
    stands: bool
    mark: str
    """What became of it, if it did not stay as it was."""
    colour: int
    has_dice: bool
    outcome: Outcome | None
    total: str


def post(voice: Voice, palette: Palette, said: Talk, *, in_character_only: bool) -> Post | None:
    kept = tuple(piece for piece in _pieces(said) if not (in_character_only and piece.out_of_character))
    return Post(_speaker(voice, said), palette.of_speaker(said), kept, said.is_gm, said.emoted) if kept else None


def _pieces(said: Talk) -> Iterator[Piece]:
    """Cut at every change of format, and at the edges of asides."""
    edges = [edge for span in asides(said.text, said.formatting) for edge in span]
    for words, formats, start in pieces(said.text, said.formatting):
        end = start + len(words)
        inside = edges[bisect_right(edges, start) : bisect_left(edges, end)]
        for left, right in pairwise(dict.fromkeys([start, *inside, end])):
            yield Piece(said.text[left:right], bisect_right(edges, left) % 2 == 1, formats)


def _speaker(voice: Voice, said: Talk) -> str:
    if not said.is_gm:
        return said.character or said.name
    title = voice.text("gm")
    return title if folded(said.name) == folded(title) else f"{title} ({said.name})"


def card(voice: Voice, palette: Palette, settled: Settled, gm: Player | None) -> ResultCard | None:
    seen = settled.entry.seen_by()
    events = tuple(event for event in seen.events if not (settled.stands and isinstance(event, ev.SceneChanged)))
    lines = entries.entry_lines(voice, replace(seen, events=events))
    if not any(isinstance(event, ev.SessionEnded) for event in events):
        lines = [line for place, line in enumerate(lines) if not (place and _is_advice(line))]
    secrets = entries.secret_lines(voice, replace(settled.entry, number=None), gm) if gm else []
    if not lines and not secrets:
        return None
    roll = next((event for event in events if isinstance(event, ev.MoveMade)), None)
    return ResultCard(
        lines,
        secrets,
        settled.stands,
        mark=voice.text(f"replay-{settled.fate}", by=str(settled.overridden_by)) if settled.fate else "",
        colour=palette.of_figure(roll.who.id) if roll else 0,
        has_dice=any(isinstance(event, ev.MoveMade | ev.DiceRolled | ev.Hit | ev.Healed) for event in events),
        outcome=roll.outcome if roll else None,
        total=sums.number(ev.total(roll.parts)) if roll and roll.outcome else "",
    )


def _is_advice(line: Line) -> bool:
    """Which command to type next is of no use to a reader."""
    return any(span.style is Style.CODE for span in line)
