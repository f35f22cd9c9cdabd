"""How long another table waits while a long post is read: `python -m tools.benchmarks.long_posts`."""

import asyncio
from time import perf_counter

import typer

from parser.prose import warm_up
from tools.benchmarks.options import Small
from tools.harness.table import Den, Venue

LENGTH = 50_000
POSTS = {
    "the GM's narration": ("gm", "Bo waits by the door. "),
    "a player's English": ("Ada", "I walk past the guard in the rain. "),
    "a player's Korean": ("Ada", "비를 맞으며 골목을 걷는다. "),
    "nothing but markup": ("Ada", "||a~~b `c"),
}


async def reply_time(room: Den, number: int) -> float:
    started = perf_counter()
    await asyncio.sleep(0)
    await room.venue.table.receive(room.message("Bo", f"I look at window number {number}."))
    return 1000 * (perf_counter() - started)


async def run(length: int) -> None:
    warm_up()
    async with Venue() as venue:
        busy, other = await venue.game("busy"), await venue.game("other")
        idle = [await reply_time(other, number) for number in range(20)]
        print(f"nothing else to read: slowest reply {max(idle[1:]):.0f} ms")
        for name, (speaker, filler) in POSTS.items():
            started, waits = perf_counter(), list[float]()
            reading = asyncio.create_task(busy.say(speaker, (filler * length)[:length]))
            while not reading.done():
                waits.append(await reply_time(other, len(waits)))
            print(f"{name}: read in {perf_counter() - started:.1f} s, slowest reply {max(waits):.0f} ms")


def main(small: Small = False) -> None:
    asyncio.run(run(2_000 if small else LENGTH))


if __name__ == "__main__":
    typer.run(main)
