"""The GM's lines of labelled games, each with the table as it would stand if the bot had followed the labels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from random import Random

from engine.game import Character, Game, Npc
from engine.ids import FigureId, PlayerId
from engine.pack import bundled_pack
from engine.pack.model import Outcome
from parser.context import REMARKS_KEPT, Context, Remark
from parser.narration.post import take_apart
from parser.narration.scorer import Scorer
from parser.narration.situation import Situation
from tools.training.player_lines import rows_of

GAMES = Path(__file__).parent / "games"
PACK = bundled_pack()

_CAUGHT = {"roll": 0.8, "ask": 0.6, "may": 0.3}
"""How often the reader of players' prose takes a line with each label for its move."""
_LINES_ON_STAGE = 25
"""The labels do not say when an enemy leaves."""


@dataclass(frozen=True)
class GmLine:
    game: str
    expect: str
    detail: str
    text: str
    situation: Situation

    @property
    def people(self) -> set[FigureId]:
        return {each.id for each in _named(self.detail, self.situation.game.characters)}

    @property
    def what(self) -> str:
        """The moves, the amount or the enemy's noun."""
        return self.detail.rpartition(":")[2]

    def is_enemy(self, name: str) -> bool:
        noun = self.detail.split()[-1].rstrip("sS들").casefold()
        return noun in name.casefold() or (len(name) > 1 and name.casefold() in noun)

    def is_amount(self, formula: object) -> bool:
        return str(formula).removeprefix("1d").lstrip("d") == self.what.removeprefix("1d").lstrip("d")


def _named(detail: str, characters: Sequence[Character]) -> list[Character]:
    names = detail.partition(":")[0].split("+")
    return [each for each in characters if each.name in names or names == ["all"]]


def gm_lines(paths: Iterable[Path]) -> Iterator[GmLine]:
    for path in paths:
        for game, own in groupby(rows_of(path), lambda row: row["game"]):
            yield from _replayed(game, list(own))


def _replayed(name: str, rows: Sequence[dict[str, str]]) -> Iterator[GmLine]:
    chance = Random(name)
    players = dict.fromkeys(row["who"] for row in rows if row["who"] != "gm")
    characters = [_character(number, player) for number, player in enumerate(players, 1)]
    remarks: list[Remark] = []
    arrivals: dict[str, int] = {}
    for place, row in enumerate(rows):
        who, expect, detail, text = row["who"], row["expect"], row["detail"], row["text"]
        if who != "gm":
            is_caught = chance.random() < _CAUGHT.get(expect, 0)
            outcome = chance.choice(list(Outcome)) if is_caught and expect != "may" else None
            remarks.append(Remark(who, text, tuple(detail.split(",")) if is_caught else (), outcome))
            continue
        npcs = [_npc(100 + at, noun) for noun, at in arrivals.items() if place - at < _LINES_ON_STAGE]
        game, context = Game(figures=[*characters, *npcs]), Context(tuple(remarks[-REMARKS_KEPT:]))
        yield GmLine(
            name, expect, detail, text, Situation(take_apart(text, PACK, game), PACK, game, context, Scorer({}))
        )
        remarks.append(Remark(None, text))
        if expect == "enter":
            arrivals[detail] = place
        elif expect == "call":
            move = detail.rpartition(":")[2].split(",")[0].replace("any", "defy_danger")
            remarks += [
                Remark(each.name, "", (move,), chance.choice(list(Outcome))) for each in _named(detail, characters)
            ]


def _character(number: int, name: str) -> Character:
    scores = dict.fromkeys(PACK.stats, 12)
    return Character(
        id=FigureId(number), name=name, player=PlayerId(number), scores=scores, base_hp=8, hp=20, max_hp=20
    )


def _npc(number: int, name: str) -> Npc:
    return Npc(id=FigureId(number), name=name, hp=6, max_hp=6)
