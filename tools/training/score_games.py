"""Play labelled games through the real table, and print how the players' lines fared.

python -m tools.training.score_games tools/training/games/held_out/en_b16.tsv [--no-encoder]
"""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import typer

from adapters.console.game import ConsoleGame, throwaway_game
from adapters.encoders import encoders_for
from adapters.settings import Settings
from engine import events as ev
from engine.prompts import Prompt, Topic
from engine.rules.choices import NONE
from parser.prose.scorers import MOVES
from parser.prose.scorers.encoder import Encoders
from tools.training.player_lines import rows_of

Row = dict[str, str]
_STURDY_SHEET = "12 12 12 12 12 12 base 900 d6"


async def _say(game: ConsoleGame, line: str) -> tuple[bool, list[ev.Event]]:
    """Whether the bot replied, and what the line did."""
    before = len(await game.entries())
    exchange = await game.enter(line)
    return bool(exchange.sent), [event for entry in (await game.entries())[before:] for event in entry.events]


def _asked(events: Sequence[ev.Event], *topics: Topic) -> list[Prompt]:
    return [each.prompt for each in events if isinstance(each, ev.Asked) and each.prompt.topic in topics]


def _marks(row: Row, events: Sequence[ev.Event], *, has_replied: bool) -> Iterator[tuple[str, bool]]:
    right = set(row["detail"].split(","))
    made = {each.attempt.move for each in events if isinstance(each, ev.MoveMade)}
    made |= {each.details["move"] for each in _asked(events, Topic.STAT, Topic.TARGET) if "move" in each.details}
    offered = {choice.id for prompt in _asked(events, Topic.DOUBT) for choice in prompt.choices} & set(MOVES)
    if made:
        yield "wrong acts", made.isdisjoint(right)
    if offered:
        yield "useful asks", not offered.isdisjoint(right)
    if row["expect"] == "quiet":
        yield "interruptions", has_replied
    elif row["expect"] != "may":
        yield "caught", not right.isdisjoint(made | offered)
    if row["expect"] == "roll":
        yield "hands-free", not right.isdisjoint(made)


async def _answer(game: ConsoleGame, row: Row, events: list[ev.Event]) -> None:
    """As a GM who agrees with the labels would, and players who roll when they are called on."""
    for prompt in _asked(events, Topic.DOUBT, Topic.PROPOSAL):
        wanted = {"roll": row["detail"], "ask": row["detail"], "quiet": "", "may": ""}.get(row["expect"], "yes")
        choice = next((each.id for each in prompt.choices if each.id in wanted.split(",")), NONE)
        events += (await _say(game, f"gm: [{choice}]"))[1]
    for call in _asked(events, Topic.CALL):
        await game.enter(f"{call.who}: [roll]")


async def _play(rows: Sequence[Row], encoders: Encoders) -> list[tuple[str, bool]]:
    marks: list[tuple[str, bool]] = []
    async with throwaway_game(encoders=encoders) as game:
        await game.enter(f"gm: /start {rows[0]['game'][:2]}")
        for name in sorted({row["who"] for row in rows} - {"gm"}):
            await game.enter(f'{name}: /join "{name}" {_STURDY_SHEET}')
        for row in rows:
            has_replied, events = await _say(game, f"{row['who']}: {row['text']}")
            if row["who"] != "gm" and row["expect"] != "skip":
                marks += _marks(row, events, has_replied=has_replied)
            await _answer(game, row, events)
    return marks


def score(files: list[Path], *, encoder: bool = True) -> None:
    encoders = encoders_for(Settings(encoder=encoder))
    games = (list(rows) for path in files for _, rows in groupby(rows_of(path), lambda row: row["game"]))
    tally = Counter(mark for rows in games for mark in asyncio.run(_play(rows, encoders)))
    for figure in sorted({figure for figure, _ in tally}):
        counted = tally[figure, True] + tally[figure, False]
        typer.echo(f"{figure}: {tally[figure, True] / counted:.1%} of {counted}")


if __name__ == "__main__":
    typer.run(score)
