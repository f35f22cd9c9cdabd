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
from itertools import cycle
from pathlib import Path
from time import perf_counter, process_time
from typing import Annotated

import typer

from adapters.platform.events import Attachment
from adapters.table.commands.verify import MOST_CHECKS
from engine.pack import bundled_pack
from parser import prose
from tests.support.table import Venue

RECORDS = 5_000
PACK_CHANGES = 12
CHANCE = random.Random(1)
STATS = list(bundled_pack().stats)


def word(length=7):
    return "".join(CHANCE.choices(string.ascii_lowercase, k=length))


def korean(length=3):
    return "".join(chr(CHANCE.randrange(0xAC00, 0xD7A4)) for _ in range(length))


def moves(number, own):
    shared = {"trigger": "When it happens", "strong": {"rule": "Yes"}, "weak": {"rule": "Yes, but"}}
    return {"moves": {f"m{place}": {"name": word(), **shared, **own()} for place in range(number)}}


async def say(room, name, text, **details):
    """Unlike `Den.say`, it waits for no other room's sends."""
    return await room.venue.table.receive(room.message(name, text, **details))


async def load(room, changes, *, is_valid=True):
    file = json.dumps({"extends": "gits", **changes}, ensure_ascii=False)
    receipt = await say(room, "gm", "/pack", attachment=Attachment("rules.yaml", file))
    assert receipt.refused != is_valid


async def nothing(room):
    await asyncio.sleep(1.5)


async def aliases(room):
    await load(room, moves(45, lambda: {"aliases": [word(12) for _ in range(200)]}))
    for name, line in (("Ada", "I shoot the guard"), ("Ada", "/odds hack"), ("gm", "Ada takes 1 damage")):
        await say(room, name, line)


async def stat_aliases(room):
    await load(room, {"stats": {stat: {"aliases": [word(12) for _ in range(200)]} for stat in STATS}})
    await say(room, "Ada", "I shoot the guard")
    await say(room, "Ada", "I creep past the guard and listen. " * 1_400)


async def pack_changes(room):
    for _ in range(PACK_CHANGES):
        await load(room, moves(45, lambda: {"aliases": [word(12) for _ in range(200)]}))
        await say(room, "Ada", "I wait by the door")


async def flawed_pack(room):
    items = {word(40): {"name": word()} for _ in range(150)}
    kits = {f"k{place}": [word(40) for _ in range(150)] for place in range(40)}
    trade = {"name": "Broker", "base_hp": 6, "damage": "d6", "favours": STATS, "kits": kits}
    await load(room, {"items": items, "classes": {"broker": trade}}, is_valid=False)


async def examples(room):
    def phrases():
        return {"examples": [" ".join(make() for _ in range(15)) for make in (word, korean) for _ in range(10)]}

    await load(room, moves(45, phrases))
    await say(room, "Ada", "I run, " * 140)
    await say(room, "Ada", "드론을 쏜다. " * 120)


async def lessons(room):
    for _ in range(200):
        await say(room, "gm", f"/teach {word()} {word()} = hack")
    assert len((await room.loaded()).campaign.lessons) == 200
    await say(room, "Ada", "I shoot the guard")


async def pages(room):
    await load(room, moves(45, lambda: {"dice": "2d60", "stats": STATS}))
    for line in ("/odds", "/rules", "/help amend", "/pack"):
        await say(room, "Ada", line)


async def long_posts(room):
    for name, sentence in (("Ada", "I creep past the {} and listen. "), ("gm", "The {} takes 3 damage. ")):
        await say(room, name, "".join(sentence.format(word()) for _ in range(2_000))[:50_000])


async def replays(room):
    await asyncio.gather(*(say(room, "Ada", "/replay") for _ in range(3)))


async def proofs(room):
    for _ in range(MOST_CHECKS):
        await say(room, "Ada", "/verify")


CASES = (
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


async def long_campaign(venue):
    room = await venue.game("long")
    for _ in range(RECORDS):
        await say(room, "Ada", "/roll 10d6")
        venue.platform.posted.clear()
    await venue.table.dispatcher.drain()
    return room


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def worst_waits(other, work):
    lines, waits = cycle(("I wait at gate {}", "/odds hack", "{}번 문 앞에서 기다린다")), []
    while not work.done():
        clock, cpu = perf_counter(), process_time()
        await asyncio.sleep(0.02)
        await say(other, "Ada", next(lines).format(len(waits)))
        waits.append((perf_counter() - clock - 0.02, process_time() - cpu))
    await work
    return map(max, zip(*waits, strict=True))


async def measure(case, room, other):
    async def work():
        await case(room)
        await room.venue.table.dispatcher.drain()

    before, started = megabytes(), process_time()
    clock, cpu = await worst_waits(other, asyncio.create_task(work()))
    spent, platform = process_time() - started, room.venue.platform
    platform.posted.clear()
    platform.files.clear()
    return f"{case.__name__:14}{spent:8.1f}{1000 * clock:12.0f}{1000 * cpu:12.0f}{megabytes() - before:+10.1f}"


async def run(cases):
    prose.warm_up()
    async with Venue() as venue:
        other = await venue.game("other")
        long = await long_campaign(venue) if {replays, proofs} & set(cases) else None
        await measure(nothing, other, other)  # the first reading of each kind builds its grammar
        typer.echo(f"{'':14}{'CPU, s':>8}{'wait, ms':>12}{'as CPU, ms':>12}{'kept, MB':>10}")
        for case in cases:
            room = long if case in (replays, proofs) else await venue.game(case.__name__)
            typer.echo(await measure(case, room, other))


def main(names: Annotated[list[str] | None, typer.Argument()] = None):
    by_name = {case.__name__: case for case in CASES}
    asyncio.run(run([nothing, *(by_name[name] for name in names)] if names else CASES))


if __name__ == "__main__":
    typer.run(main)
