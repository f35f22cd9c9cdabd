"""How a replay's cost grows with its campaign: `python -m tools.benchmarks.replay_scale`.

One evening is played for real, and then stored again and again under new numbers and with a new NPC. Each replay is
made by a fresh process from a SQLite file, so that its memory is the replay's alone. Linux only.
"""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
from tempfile import TemporaryDirectory
from typing import NamedTuple

import typer
from msgspec.structs import replace

from adapters.campaign.codec import decode, encode
from adapters.campaign.records import Record
from adapters.history.replay.job import ReplayJob
from adapters.history.timeline import Audience, Timeline
from adapters.render.voice import Voice
from adapters.store.base import Commit, NewTalk
from adapters.store.sqlite.store import SqliteStore
from tools.benchmarks.options import Small
from tools.benchmarks.replay_speed import ROUND
from tools.harness.table import Venue

SIZES = (5_000, 50_000)
_NPC = b"Xavier"
_ROUNDS_AN_EVENING = 25


class Cost(NamedTuple):
    cpu: float
    size: int
    before: int
    peak: int
    after: int
    """These three are the megabytes that the process holds."""
    writer: int
    """The most that the process which wrote the page held."""


def _renumbered(data: bytes, by: int) -> bytes:
    record = decode(data, Record)
    if (entry := record.entry) is None:
        return data
    rewind = entry.rewind and replace(entry.rewind, result=entry.rewind.result + by)
    return encode(replace(record, entry=replace(entry, number=entry.number and entry.number + by, rewind=rewind)))


async def _write_campaign(path: Path, results: int) -> None:
    async with Venue(SqliteStore(path)) as venue:
        await venue.game("small")
        room, store = await venue.game(), venue.store
        start = await room.loaded()
        opening = [("gm", "/scene The pier"), ("gm", "/npc Xavier hp 9"), ("gm", "Xavier waits under the lamp.")]
        for speaker, words in (*opening, *ROUND * _ROUNDS_AN_EVENING, ("gm", "/endsession")):
            await room.say(speaker, words)
        await venue.table.dispatcher.stop()
        end = await room.loaded()
        campaign, version, snapshot = end.campaign.id, end.version, encode(end.campaign)
        records = await store.read_log(campaign, start.position, end.position - start.position)
        talk = await store.read_talk(campaign, start.last_talk, end.last_talk - start.last_talk)
        an_evening = end.campaign.game.results - start.campaign.game.results
        for evening in range(1, round(results / an_evening)):
            name = bytes(b"abcdefghij"[int(digit)] for digit in f"{evening:05}"[::-1]).title()
            copies, done = [_renumbered(each, evening * an_evening).replace(_NPC, name) for each in records], 0
            for line in [*talk, None]:
                upto = line.follows - start.position if line else len(copies)
                if upto > done:
                    await store.commit(campaign, Commit(f"{evening} {upto}", version, snapshot, copies[done:upto]))
                    version, done = version + 1, upto
                if line:
                    key = f"{line.key} {evening}"
                    await store.commit(campaign, Commit(key, version, talk=NewTalk(key, line.data.replace(_NPC, name))))


def _cpu() -> float:
    return sum(each.ru_utime + each.ru_stime for each in map(getrusage, (RUSAGE_SELF, RUSAGE_CHILDREN)))


def _megabytes(field: str) -> int:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) // 1024


async def _make_replay(venue: Venue, room: str) -> int:
    """As `/replay` does, but with no delivery of the log, which the room has never been sent."""
    seated = await venue.repository.seated(venue.room(room).room.id)
    assert seated
    loaded, seat = seated
    voice = Voice(loaded.pack, "en", "test", venue.platform.traits)
    job = ReplayJob(Timeline(venue.repository, loaded, Audience(seat)), loaded.campaign, voice, int(venue.now))
    return len((await job.make()).data)


async def _measure(path: Path) -> Cost:
    async with Venue(SqliteStore(path)) as venue:
        await _make_replay(venue, "small")  # loads the templates and catalogues
        before, started = _megabytes("VmRSS"), _cpu()
        size = await _make_replay(venue, "den")
        spent = _cpu() - started
        await asyncio.sleep(0.5)
        return Cost(
            spent, size, before, _megabytes("VmHWM"), _megabytes("VmRSS"), getrusage(RUSAGE_CHILDREN).ru_maxrss // 1024
        )


def measure(path: Path) -> Cost:
    return asyncio.run(_measure(path))


def main(small: Small = False) -> None:
    costs = []
    for results in (100, 300) if small else SIZES:
        # In memory, or the campaign would take far longer to write than its replay.
        with TemporaryDirectory(dir="/dev/shm") as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
            asyncio.run(_write_campaign(path := Path(folder) / "campaign.db", results))
            costs.append(cost := process.submit(measure, path).result())
        print(
            f"{results} results: {cost.cpu:.1f} s of CPU for {cost.size / 1e6:.1f} MB of page; "
            f"memory {cost.before} MB before, {cost.peak} MB at most, {cost.after} MB after; "
            f"{cost.writer} MB in the writing process",
            flush=True,
        )
    print(f"the larger took {costs[1].cpu / costs[0].cpu:.1f} times the CPU")


if __name__ == "__main__":
    typer.run(main)
