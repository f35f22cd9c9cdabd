"""Time the whole bot beside a bare echo bot: `python -m tools.benchmarks.bot_speed [speed|growth|memory]`.

Both are real processes on the Bot API stand-in, and ghostdice is on a Redis with `appendfsync always`. What is
compared is measured in alternating rounds, so that a busy machine slows both sides alike.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from adapters.campaign.codec import FORMAT, encode
from adapters.campaign.repository import Repository
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.ids import RoomId
from adapters.store.base import Commit
from adapters.store.redis.store import RedisStore
from tools.benchmarks.options import Small
from tools.benchmarks.stage import GhostdiceStage, Stage, echo_stage, ghostdice_stage

NAMED = ["근거리 공격 +근"]
PROSE = {
    "Korean prose": [
        f"{lead}경비원의 {part}을 주먹으로 후려{ending}"
        for lead in ("", "한 걸음 다가서서 ", "이를 악물고 ")
        for part in ("턱", "얼굴", "가슴")
        for ending in ("친다", "칩니다", "칠게요")
    ],
    "English prose": [
        f"I {lead}{verb} the guard in the {part}."
        for lead in ("", "step in and ", "grit my teeth and ")
        for verb in ("punch", "kick", "elbow")
        for part in ("jaw", "face", "ribs")
    ],
}


Measure = Callable[[], Awaitable[float]]


class Experiment(StrEnum):
    SPEED = auto()
    GROWTH = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Size:
    rounds: int = 7
    busy_rooms: int = 100
    campaigns: int = 1000
    log_length: int = 100_000


SMALL = Size(rounds=1, busy_rooms=3, campaigns=12, log_length=200)


async def side_by_side(size: Size, *measures: Measure) -> list[float]:
    """The median, over the rounds, of each measure. The first round only warms up."""
    rounds = [[await measure() for measure in measures] for _ in range(size.rounds + 1)]
    return [median(column) for column in zip(*rounds[1:], strict=True)]


def latency(stage: Stage, texts: Sequence[str] = NAMED, room: int = 0) -> Measure:
    async def measure() -> float:
        return 1000 * median(await stage.latencies(texts, 40, room))

    return measure


def rate(stage: Stage, texts: Sequence[str] = NAMED) -> Measure:
    return lambda: stage.rate(texts, 5)


async def speed(folder: Path, size: Size) -> None:
    async with echo_stage(1) as echo, echo_stage(4) as eager_echo, ghostdice_stage(folder) as bot:
        for stage in (echo, eager_echo, bot):
            await stage.grow_to(size.busy_rooms)
        kinds = {"named move": NAMED, **PROSE}
        base, *times = await side_by_side(size, latency(echo), *(latency(bot, texts) for texts in kinds.values()))
        print(f"declaration to reply, median: echo {base:.2f} ms")
        for kind, time in zip(kinds, times, strict=True):
            print(f"  {kind}: {time:.2f} ms, {time / base:.2f} x")
        measures = (rate(echo), rate(eager_echo), *(rate(bot, texts) for texts in kinds.values()))
        one, four, *rates = await side_by_side(size, *measures)
        print(f"declarations a second over {size.busy_rooms} rooms: echo {one:.0f}, or {four:.0f} with four at once")
        for kind, each in zip(kinds, rates, strict=True):
            print(f"  {kind}: {each:.0f}, {each / one:.2f} x and {each / four:.2f} x")


async def lengthen_log(stage: GhostdiceStage, room: int, length: int) -> None:
    """Fill a campaign's log with copies of its last result, as though its room had been sent them all."""
    await stage.bot.stop()
    store = await RedisStore.connect(stage.redis.url)
    seated = await Repository(store).seated(RoomId(stage.rooms[room].room))
    assert seated
    loaded, seat = seated
    campaign, position = loaded.campaign.id, loaded.position
    [record] = await store.read_log(campaign, position - 1, 1)
    while position < length:
        records = [record] * min(1000, length - position)
        await store.commit(campaign, Commit(f"filler {position}", loaded.version, records=records))
        position += len(records)
    await store.write_notes(campaign, {cursor_key(seat): encode(Cursor(FORMAT, position, loaded.last_talk))})
    await store.close()
    await stage.bot.start()


async def growth(folder: Path, size: Size) -> None:
    async with ghostdice_stage(folder / "few") as few, ghostdice_stage(folder / "many") as many:
        await few.grow_to(10)
        await many.grow_to(size.campaigns)
        for room in (0, 1):
            await few.latencies(NAMED, 95, room)
        await lengthen_log(few, 1, size.log_length)
        short, long, crowded = await side_by_side(size, latency(few), latency(few, room=1), latency(many))
        print(f"a message with about 100 records in the log and 10 campaigns in the store: {short:.2f} ms")
        print(f"  with {size.log_length:,} records: {long:.2f} ms, {long / short:.2f} x")
        print(f"  with {size.campaigns:,} campaigns: {crowded:.2f} ms, {crowded / short:.2f} x")


async def memory(folder: Path, size: Size) -> None:
    texts = [*NAMED * 27, *(text for each in PROSE.values() for text in each)]
    async with echo_stage(1) as echo, ghostdice_stage(folder) as bot:
        await echo.grow_to(size.campaigns)
        await bot.grow_to(size.campaigns)
        stored, messages = bot.stored_bytes(), 0
        print(f"{size.campaigns:,} campaigns: echo {echo.megabytes():.0f} MB, ghostdice {bot.megabytes():.0f} MB")
        print(f"  Redis holds {stored / 1e6:.0f} MB")
        for _ in range(10):
            await bot.rate(texts, 10)
            messages += 10 * size.campaigns
            print(f"  after {messages:,} messages: {bot.megabytes():.0f} MB", flush=True)
        print(f"  Redis grew by {(bot.stored_bytes() - stored) / messages:.0f} B a message")


def main(experiments: Annotated[list[Experiment] | None, typer.Argument()] = None, small: Small = False) -> None:
    runs = {Experiment.SPEED: speed, Experiment.GROWTH: growth, Experiment.MEMORY: memory}
    for experiment in experiments or Experiment:
        with TemporaryDirectory() as folder:
            asyncio.run(runs[experiment](Path(folder), SMALL if small else Size()))


if __name__ == "__main__":
    typer.run(main)
