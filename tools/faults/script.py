"""Seeded play, a round at a time, with a record of all that the platforms accepted."""

import asyncio
import itertools
import random
from collections.abc import Callable
from typing import NamedTuple

from tools.faults.checker import Kind, Line
from tools.faults.stage import AnySide, Stage
from tools.harness.bot_api.messages import Message, User
from tools.harness.matrix_user import MatrixUser, Post
from tools.harness.waiting import until

_MOVES = {"telegram": "위험 돌파 +민", "matrix": "defy danger +dex"}
_CHOICE = {"telegram": "상황 파악", "matrix": "Discern"}


class _Speech(NamedTuple):
    user: User | MatrixUser
    text: str
    kind: Kind = Kind.ACT


class Script:
    def __init__(self, stage: Stage, chance: random.Random) -> None:
        self.lines: list[Line] = []
        self._stage, self._chance = stage, chance
        self._tags = itertools.count(1)
        self._question: tuple[Message, Post] | None = None
        self._read_to = 0
        self._answered: set[tuple[str, str | None]] = set()

    async def ask_the_gms(self) -> None:
        """Put a question to both GMs, which they will answer at once in the next burst."""
        stage, tag = self._stage, f"n{next(self._tags)}"
        await self._say(stage.telegram, stage.telegram.gm, f"/scene {tag}")  # closes what earlier answers opened
        await self.committed()
        await self._say(stage.matrix, stage.matrix.player, f"Can I check the door {tag}?", Kind.QUESTION)
        on_telegram, on_matrix = [await side.room.expect("❓", f" {tag}?") for side in stage.sides]
        self._question = on_telegram, on_matrix

    def burst(self) -> asyncio.Future[list[None]]:
        """Start a few lines in both rooms at once. The last in each is a roll, so nothing comes after its result."""
        parts = [self._speak(side, self._lines_for(side)) for side in self._stage.sides]
        if question := self._question:
            self._question = None
            parts.append(self._press_at_once(*question, lag=self._chance.uniform(0, 0.03)))
        return asyncio.gather(*parts)

    async def uncommitted(self) -> list[Line]:
        records = await self._stage.records(self._read_to)
        self._read_to += len(records)
        self._answered |= {(each.origin.room, each.origin.message) for each in records if each.origin}
        return [line for line in self.lines if line.kind is not Kind.TALK and line.origin not in self._answered]

    async def committed(self) -> None:
        missing: list[Line] = []

        async def is_all_in() -> bool:
            missing[:] = await self.uncommitted()
            return not missing

        await until(is_all_in, lambda: f"the effects of {missing}")

    def _lines_for(self, side: AnySide) -> list[tuple[float, _Speech]]:
        chance, move = self._chance, _MOVES[side.room.id.partition(":")[0]]

        def talk() -> _Speech:
            return _Speech(side.gm, f"The rain falls on pier n{next(self._tags)}.", Kind.TALK)

        choices: list[Callable[[], list[_Speech]]] = [
            lambda: [_Speech(side.player, move)],
            lambda: [talk()],
            lambda: [talk(), talk()],
            lambda: [_Speech(side.gm, "!damage Ren 1"), _Speech(side.gm, "!heal Ren 1")],
        ]
        lines = [*chance.choice(choices)(), _Speech(side.player, f"!roll 3d100 n{next(self._tags)}")]
        return [(chance.uniform(0, 0.04), line) for line in lines]

    async def _speak(self, side: AnySide, lines: list[tuple[float, _Speech]]) -> None:
        for pause, line in lines:
            await asyncio.sleep(pause)
            await self._say(side, *line)

    async def _say(self, side: AnySide, user: User | MatrixUser, text: str, kind: Kind = Kind.ACT) -> None:
        said = await side.room.say(user, text)
        self.lines.append(Line(side.room.id, str(getattr(said, "id", said)), text, kind))

    async def _press_at_once(self, on_telegram: Message, on_matrix: Post, lag: float) -> None:
        """The reaction has the longer way to go, so the button follows it by a moment."""
        telegram, matrix = self._stage.sides
        await matrix.room.choose(matrix.gm, on_matrix, _CHOICE["matrix"])
        await asyncio.sleep(lag)
        shown = on_telegram.versions[0]  # the other GM's answer may have taken the buttons away by now
        data = next(key["callback_data"] for row in shown.rows for key in row if _CHOICE["telegram"] in key["text"])
        on_telegram.tap(telegram.gm, data=data)
