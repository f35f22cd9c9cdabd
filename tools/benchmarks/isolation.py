"""What one table's worst does to another: `python -m tools.benchmarks.isolation [CASE ...]`.

While one table does each thing, another alternates a line of prose and `/odds`, which between them need the event
loop, the line reader and a worker. The baseline is that same play beside a table that does nothing.

A wait is given by the clock, and as the CPU time that the process spent meanwhile. On a busy machine the second is
the better guide.
"""

import asyncio
import gc
import json
import os
import random
import string
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from time import perf_counter, process_time
from typing import Annotated

import typer

from adapters.platform.events import Attachment
from adapters.platform.protocol import Receipt
from adapters.table.commands.verify import MOST_CHECKS
from engine.pack import bundled_pack
from parser import prose
from tools.benchmarks.options import Small
from tools.harness.table import Den, Venue

CHANCE = random.Random(1)
STATS = list(bundled_pack().stats)


@dataclass(frozen=True)
class Size:
    moves: int = 45
    aliases: int = 200
    pack_changes: int = 12
    lessons: int = 200
    post_length: int = 50_000
    records: int = 5_000


SMALL = Size(moves=2, aliases=2, pack_changes=2, lessons=2, post_length=500, records=20)
Case = Callable[[Den, Size], Awaitable[None]]


def word(length: int = 7) -> str:
    return "".join(CHANCE.choices(string.ascii_lowercase, k=length))


def korean(length: int = 3) -> str:
    return "".join(chr(CHANCE.randrange(0xAC00, 0xD7A4)) for _ in range(length))


def moves(number: int, own: Callable[[], Mapping[str, object]]) -> dict[str, object]:
    shared = {"trigger": "When it happens", "strong": {"rule": "Yes"}, "weak": {"rule": "Yes, but"}}
    return {"moves": {f"m{place}": {"name": word(), **shared, **own()} for place in range(number)}}


async def say(room: Den, name: str, text: str, attachment: Attachment | None = None) -> Receipt:
    """Unlike `Den.say`, it waits for no other room's sends."""
    return await room.venue.table.receive(room.message(name, text, attachment=attachment))


async def load(room: Den, changes: Mapping[str, object], *, is_valid: bool = True) -> None:
    file = json.dumps({"extends": "gits", **changes}, ensure_ascii=False)
    receipt = await say(room, "gm", "/pack", attachment=Attachment("rules.yaml", file))
    assert receipt.refused != is_valid


async def nothing(room: Den, size: Size) -> None:
    await asyncio.sleep(1.5)


async def aliases(room: Den, size: Size) -> None:
    await load(room, moves(size.moves, lambda: {"aliases": [word(12) for _ in range(size.aliases)]}))
    for name, line in (("Ada", "I shoot the guard"), ("Ada", "/odds hack"), ("gm", "Ada takes 1 damage")):
        await say(room, name, line)


async def stat_aliases(room: Den, size: Size) -> None:
    await load(room, {"stats": {stat: {"aliases": [word(12) for _ in range(size.aliases)]} for stat in STATS}})
    await say(room, "Ada", "I shoot the guard")
    await say(room, "Ada", ("I creep past the guard and listen. " * 1_400)[: size.post_length])


async def pack_changes(room: Den, size: Size) -> None:
    for _ in range(size.pack_changes):
        await load(room, moves(size.moves, lambda: {"aliases": [word(12) for _ in range(size.aliases)]}))
        await say(room, "Ada", "I wait by the door")


async def flawed_pack(room: Den, size: Size) -> None:
    items = {word(40): {"name": word()} for _ in range(150)}
    kits = {f"k{place}": [word(40) for _ in range(150)] for place in range(40)}
    trade = {"name": "Broker", "base_hp": 6, "damage": "d6", "favours": STATS, "kits": kits}
    await load(room, {"items": items, "classes": {"broker": trade}}, is_valid=False)


async def examples(room: Den, size: Size) -> None:
    def phrases() -> dict[str, list[str]]:
        return {"examples": [" ".join(make() for _ in range(15)) for make in (word, korean) for _ in range(10)]}

    await load(room, moves(size.moves, phrases))
    await say(room, "Ada", "I run, " * 140)
    await say(room, "Ada", "드론을 쏜다. " * 120)


async def lessons(room: Den, size: Size) -> None:
    for _ in range(size.lessons):
        await say(room, "gm", f"/teach {word()} {word()} = hack")
    assert len((await room.loaded()).campaign.lessons) == size.lessons
    await say(room, "Ada", "I shoot the guard")


async def pages(room: Den, size: Size) -> None:
    await load(room, moves(size.moves, lambda: {"dice": "2d60", "stats": STATS}))
    for line in ("/odds", "/rules", "/help amend", "/pack"):
        await say(room, "Ada", line)


async def long_posts(room: Den, size: Size) -> None:
    for name, sentence in (("Ada", "I creep past the {} and listen. "), ("gm", "The {} takes 3 damage. ")):
        await say(room, name, "".join(sentence.format(word()) for _ in range(2_000))[: size.post_length])


async def replays(room: Den, size: Size) -> None:
    await asyncio.gather(*(say(room, "Ada", "/replay") for _ in range(3)))


async def proofs(room: Den, size: Size) -> None:
    for _ in range(MOST_CHECKS):
        await say(room, "Ada", "/verify")


CASES: tuple[Case, ...] = (
    nothing,
    aliases,
    stat_aliases,
    pack_changes,
    flawed_pack,
    examples,
    lessons,
    pages,
    long_posts,
    replays,
    proofs,
)


async def long_campaign(venue: Venue, records: int) -> Den:
    room = await venue.game("long")
    for _ in range(records):
        await say(room, "Ada", "/roll 10d6")
        venue.platform.forget()
    await venue.table.dispatcher.drain()
    return room


def megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def worst_waits(other: Den, work: asyncio.Task[None]) -> tuple[float, float]:
    """By the clock, and in CPU time."""
    lines = cycle(("I wait at gate {}", "/odds hack", "{}번 문 앞에서 기다린다"))
    waits: list[tuple[float, float]] = []
    while not work.done():
        clock, cpu = perf_counter(), process_time()
        await asyncio.sleep(0.02)
        await say(other, "Ada", next(lines).format(len(waits)))
        waits.append((perf_counter() - clock - 0.02, process_time() - cpu))
    await work
    return max(clock for clock, _ in waits), max(cpu for _, cpu in waits)


async def measure(case: Case, size: Size, room: Den, other: Den) -> str:
    async def work() -> None:
        await case(room, size)
        await room.venue.table.dispatcher.drain()

    before, started = megabytes(), process_time()
    clock, cpu = await worst_waits(other, asyncio.create_task(work()))
    spent, platform = process_time() - started, room.venue.platform
    platform.forget()
    platform.files.clear()
    return f"{case.__name__:14}{spent:8.1f}{1000 * clock:12.0f}{1000 * cpu:12.0f}{megabytes() - before:+10.1f}"


async def run(cases: Sequence[Case], size: Size) -> None:
    prose.warm_up()
    async with Venue() as venue:
        other = await venue.game("other")
        long = await long_campaign(venue, size.records if {replays, proofs} & set(cases) else 0)
        await measure(nothing, size, other, other)  # the first reading of each kind builds its grammar
        print(f"{'':14}{'CPU, s':>8}{'wait, ms':>12}{'as CPU, ms':>12}{'kept, MB':>10}")
        for case in cases:
            room = long if case in (replays, proofs) else await venue.game(case.__name__)
            print(await measure(case, size, room, other))


def main(names: Annotated[list[str] | None, typer.Argument()] = None, small: Small = False) -> None:
    by_name = {case.__name__: case for case in CASES}
    if unknown := sorted(set(names or ()) - by_name.keys()):
        raise typer.BadParameter(f"{unknown[0]} is not one of: {', '.join(by_name)}")
    cases = [nothing, *(by_name[name] for name in names)] if names else CASES
    asyncio.run(run(cases, SMALL if small else Size()))


if __name__ == "__main__":
    typer.run(main)
