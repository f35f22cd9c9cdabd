"""Time `/find` in long campaigns: `python -m tools.benchmarks.search_speed [--redis-url URL]`.

The baseline is the same query run over the whole timeline, with no index. The talk is that of the training games, over
and over, with a record for every fourth line. Without a URL the store is a SQLite file. Give only an empty server.
"""

import asyncio
import csv
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, time
from typing import Annotated
from uuid import uuid4

import typer

from adapters.campaign.codec import FORMAT, encode
from adapters.campaign.records import Talk
from adapters.campaign.repository import Loaded, Repository
from adapters.console.platform import ConsolePlatform
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.history.search_index import SearchIndex
from adapters.history.timeline import Audience, Bookmark, TalkMoment, Timeline
from adapters.ids import AccountId, MessageId, RoomId
from adapters.platform.events import Message, Room, Sender
from adapters.runtime.bot import Bot
from adapters.store.base import Batch, Snapshot, Store, StoredTalk, Stream
from adapters.store.opening import open_store
from adapters.table.environment import Environment
from engine.pack import bundled_pack
from parser.recall import read_query, searchable
from tools.benchmarks.options import Small

GAMES = Path(__file__).parents[1] / "training" / "games"
SIZES = (10_000, 100_000)
ROUNDS = 7
PLANTED = "Madam Seo sells tickets, and 최 경감 pays for them."
QUERIES = {
    "a rare name": "madam seo",
    "a rare name, Korean": "최 경감이",
    "an NPC, often on stage": "guard",
    "a common verb, Korean": "봤다",
    "two common words": "you see",
    "nothing": "zeppelin",
}
SCENE = ("/scene The docks", "/npc guard hp 9", "discern", "/damage guard 9", *["/roll 2d6"] * 26)
_BATCH = 500


class Table:
    """One room of a bot, in which the GM also plays."""

    def __init__(self, bot: Bot, name: str) -> None:
        self._bot = bot
        self.room, self.gm = Room(RoomId(f"console:{name}")), Sender(AccountId("console:gm"), "gm")

    async def say(self, text: str) -> float:
        """Gives the milliseconds until the message was committed and its answer handed over."""
        started = perf_counter()
        receipt = await self._bot.table.receive(Message(self.room, MessageId(uuid4().hex), self.gm, text))
        if receipt.refused:
            raise RuntimeError(f"{text!r} was refused")
        return 1000 * (perf_counter() - started)

    async def begin(self, repository: Repository) -> Loaded:
        for text in ("/start en", "/join Ada str 13 con 10 dex 16 int 9 wis 12 cha 8", *SCENE):
            await self.say(text)
        await self._bot.dispatcher.drain()
        return await self.loaded(repository)

    async def loaded(self, repository: Repository) -> Loaded:
        seated = await repository.seated(self.room.id)
        assert seated is not None
        return seated[0]


def game_lines() -> Iterator[tuple[str, str]]:
    for file in sorted(GAMES.glob("*.tsv")):
        with file.open(encoding="utf-8") as rows:
            yield from (
                (row["who"], row["text"]) for row in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE)
            )


async def lengthen(store: Store, loaded: Loaded, size: int) -> None:
    """Store the campaign again as an import would, with `size` lines of talk and its last scene over and over."""
    campaign, seat = loaded.campaign, loaded.campaign.seats[0]
    log = await store.read_log(campaign.id, 0, loaded.position)
    log += islice(cycle(log[-len(SCENE) :]), size // 4)
    notes = {key: value async for key, value in store.all_notes(campaign.id)}
    notes[cursor_key(seat)] = encode(Cursor.at(Bookmark(len(log), size)))
    talk = []
    for number, (who, said) in enumerate(islice(cycle(game_lines()), size), 1):
        text = PLANTED if number % (size // 5) == 100 else said
        line = Talk(FORMAT, int(time()), seat.room, AccountId(f"console:{who}"), who, text, is_gm=who == "gm")
        talk.append(StoredTalk(number, loaded.position + number // 4, f"{seat.room} t{number}", encode(line), time()))
    await store.erase(campaign.id)
    await store.begin_import(campaign.id, "token")
    for start in range(0, size, _BATCH):
        records = dict(enumerate(log[start : start + _BATCH], start + 1))
        await store.stage(campaign.id, "token", Batch(records, talk[start : start + _BATCH], {} if start else notes))
    await store.publish(campaign.id, "token", Snapshot(loaded.version + 1, len(log), size, encode(campaign)), None)
    await store.bind(seat.room, campaign.id)


async def scan(repository: Repository, loaded: Loaded, words: str) -> float:
    """The baseline, in milliseconds."""
    timeline, query = Timeline(repository, loaded, Audience(loaded.campaign.seats[0])), read_query(words)
    started, bookmark, found = perf_counter(), Bookmark(), 0
    while not timeline.is_at_end(bookmark):
        moments, bookmark = await timeline.page(bookmark)
        talk = (each.talk for each in moments if isinstance(each, TalkMoment))
        found += sum(query.matches(searchable(each.text, each.formatting)) for each in talk)
    assert found == 5
    return 1000 * (perf_counter() - started)


async def rolls_during(other: Table, work: "asyncio.Future[None]") -> str:
    waits = []
    while not work.done():
        due = perf_counter() + 0.02
        await asyncio.sleep(0.02)
        await other.say("/roll d6")
        waits.append(1000 * (perf_counter() - due))
    await work
    return f"median {median(waits):.0f} ms, worst {max(waits):.0f} ms"


async def measure(store: Store, size: int) -> None:
    founder = Bot(Repository(store), ConsolePlatform(), bundled_pack(), Environment())
    short = await Table(founder, f"long{size}").begin(Repository(store))
    await founder.dispatcher.stop()
    await lengthen(store, short, size)
    repository = Repository(store)
    bot = Bot(repository, ConsolePlatform(), bundled_pack(), Environment())
    table, other = Table(bot, f"long{size}"), Table(bot, f"other{size}")
    await other.begin(repository)
    loaded = await table.loaded(repository)
    print(f"{loaded.last_talk} lines of talk and {loaded.position} records")
    started = process_time()
    for stream in Stream:
        await SearchIndex(repository, loaded, stream).build_missing(size)
    print(f"  building the whole index, once: {process_time() - started:.1f} s of CPU")
    started = process_time()
    baseline = await scan(repository, loaded, QUERIES["a rare name"])
    print(f"  baseline, reading everything: {baseline:.0f} ms, {1000 * (process_time() - started):.0f} ms of CPU")
    for name, words in QUERIES.items():
        read_query(words)  # a dictionary is loaded once in a bot's life
        started = process_time()
        times = [await table.say(f"/find {words}") for _ in range(ROUNDS)]
        spent = 1000 * (process_time() - started) / ROUNDS
        print(f"  {name}: median {median(times):.0f} ms, worst {max(times):.0f} ms, {spent:.0f} ms of CPU")

    async def search_on() -> None:
        for words in [*QUERIES.values()] * 3:
            await table.say(f"/find {words}")

    print(f"  another table's roll at rest: {await rolls_during(other, asyncio.ensure_future(asyncio.sleep(1)))}")
    print(f"  and during searches: {await rolls_during(other, asyncio.ensure_future(search_on()))}")
    await bot.dispatcher.drain()
    await bot.dispatcher.stop()
    for each in (table, other):
        await store.erase((await each.loaded(repository)).campaign.id)


async def run(redis_url: str | None, folder: Path, sizes: Iterable[int]) -> None:
    store = await open_store(redis_url, folder)
    try:
        for size in sizes:
            await measure(store, size)
    finally:
        await store.close()


def main(
    redis_url: Annotated[str | None, typer.Option(help="A Redis server or cluster to use.")] = None,
    small: Small = False,
) -> None:
    with TemporaryDirectory() as folder:
        asyncio.run(run(redis_url, Path(folder), [1_000] if small else SIZES))


if __name__ == "__main__":
    typer.run(main)
