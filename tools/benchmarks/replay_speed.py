"""Time a long campaign's replay, and another table's rolls meanwhile: `python -m tools.benchmarks.replay_speed`.

The baseline for the replay is wording the same log as chat messages. For the other table, it is the same rolls with
no replay in the making.
"""

import asyncio
from collections.abc import Callable
from itertools import cycle
from statistics import median
from time import perf_counter, process_time

import typer

from adapters.campaign.repository import Loaded
from adapters.render.news import record_card
from adapters.render.voice import Voice
from tools.benchmarks.options import Small
from tools.harness.table import Den, Venue

RECORDS = 10_000
ROUND = (
    ("gm", "Rain hammers the containers, and somewhere below the pier an engine coughs into life."),
    ("Ada", "spout lore"),
    ("gm", "Bo takes 3 damage"),
    ("Bo", "((back in five))"),
    ("Bo", "hack"),
    ("gm", "/heal Bo 3"),
    ("gm", "/roll 2d6 patrol"),
    ("gm", "/undo"),
)


async def long_campaign(venue: Venue, records: int) -> Den:
    room = await venue.game()
    lines = cycle(ROUND)
    while (position := (await room.loaded()).position) < records:
        await room.say("gm", f"/scene Scene at {position}")
        for _ in range(25 * len(ROUND)):
            await room.say(*next(lines))
        venue.platform.forget()
    return room


async def wording_alone(venue: Venue, loaded: Loaded) -> tuple[float, int]:
    voice = Voice(loaded.pack, "en", "test", venue.platform.traits)
    started = process_time()
    records = await venue.repository.records(loaded.campaign.id, 0, loaded.position)
    for record in records:
        record_card(voice, loaded.campaign, record)
    return process_time() - started, sum(len(record.entry.events) for record in records if record.entry)


async def rolls_until(done: Callable[[list[float]], object], room: Den) -> str:
    """How long each takes, from when it was due to its result being sent."""
    platform, waits = room.venue.platform, list[float]()
    while not done(waits):
        due = perf_counter() + 0.02
        await asyncio.sleep(0.02)
        platform.forget()
        await room.venue.table.receive(room.message("Ada", "/roll d6"))
        while not room.posted:  # noqa: ASYNC110 - draining would wait for the replay too
            await asyncio.sleep(0.001)
        waits.append(1000 * (perf_counter() - due))
    return f"median {median(waits):.0f} ms, worst {max(waits):.0f} ms, over {len(waits)} rolls"


async def run(records: int) -> None:
    async with Venue() as venue:
        room, other, files = await long_campaign(venue, records), await venue.game("other"), venue.platform.files
        loaded = await room.loaded()
        baseline, events = await wording_alone(venue, loaded)
        print(f"{loaded.position} records with {events} events, and {loaded.last_talk} story lines")
        print(f"reading and wording the log alone: {baseline:.1f} s of CPU")
        print(f"another table, at rest: {await rolls_until(lambda waits: len(waits) == 100, other)}")
        for command in ("/replay", "/replay markdown"):
            started, clock = process_time(), perf_counter()
            await room.say("Ada", command)
            spent, size = process_time() - started, len(files.pop().data)
            print(f"{command}: {perf_counter() - clock:.1f} s, {spent:.1f} s of CPU, {size / 1e6:.1f} MB")
            await venue.table.receive(room.message("Ada", command))
            print(f"another table, meanwhile: {await rolls_until(lambda _: files, other)}")
            await venue.table.dispatcher.drain()
            files.clear()


def main(small: Small = False) -> None:
    asyncio.run(run(100 if small else RECORDS))


if __name__ == "__main__":
    typer.run(main)
