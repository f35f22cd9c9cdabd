"""The embedded store: every campaign in one SQLite file, which several processes may share."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from sqlite3 import Connection
from typing import TypeVar

from adapters.ids import BotId, CampaignId, RoomId
from adapters.store.base import (
    SEEN_SECONDS,
    Commit,
    CommitResult,
    FencingToken,
    Snapshot,
    Store,
    StoredTalk,
    StoreError,
    TermChange,
)
from adapters.store.sqlite.admin import SqliteAdmin
from adapters.store.sqlite.database import SqliteFile, raise_format, transaction, unsynced
from adapters.store.sqlite.indexes import SqliteIndexes

_SWEEP_SECONDS = 3600
_POLL_SECONDS = 0.1
_WAKEUPS_KEPT = 1000

# The plus keeps SQLite off the index by age, with which it would sort all of the talk to find one page of it.
_KEPT_LINES = """
    SELECT sequence, follows, key, data, added FROM story JOIN campaigns USING (campaign)
    WHERE campaign = ? AND (story_seconds IS NULL OR +added > ? - story_seconds)
"""

T = TypeVar("T")


class SqliteStore(SqliteIndexes, SqliteAdmin, Store):
    """With no path, the games are kept in memory and end with the store."""

    def __init__(self, path: Path | None) -> None:
        self._file = SqliteFile(path)
        self._sender = token_hex(8)
        self._next_sweep = 0.0

    @property
    def epoch(self) -> int:
        return self._file.epoch

    async def open(self) -> None:
        """Find out now, and not at the first call, whether the file can be used."""
        await self._file.select("SELECT 1")

    async def close(self) -> None:
        await self._file.close()

    async def load(self, campaign: CampaignId) -> Snapshot | None:
        rows = await self._file.select(
            "SELECT version, position, story, snapshot FROM campaigns WHERE campaign = ? AND version > 0", campaign
        )
        return Snapshot(*rows[0]) if rows else None

    async def commit(self, campaign: CampaignId, commit: Commit) -> CommitResult:
        def write(db: Connection) -> CommitResult:
            raise_format(db)
            self._file.notice_restore(db)
            return _commit(db, campaign, commit, self.epoch)

        return await self._write(write)

    async def read_log(self, campaign: CampaignId, after: int, limit: int) -> list[bytes]:
        query = "SELECT record FROM log WHERE campaign = ? AND position > ? ORDER BY position LIMIT ?"
        rows = await self._file.select(query, campaign, after, limit)
        return [record for (record,) in rows]

    async def read_log_at(self, campaign: CampaignId, positions: Sequence[int]) -> dict[int, bytes]:
        query = f"SELECT position, record FROM log WHERE campaign = ? AND position IN ({_slots(positions)})"
        return dict(await self._file.select(query, campaign, *positions))

    async def read_talk(self, campaign: CampaignId, after: int, limit: int) -> list[StoredTalk]:
        query = f"{_KEPT_LINES} AND sequence > ? ORDER BY sequence LIMIT ?"
        return [StoredTalk(*row) for row in await self._file.select(query, campaign, time.time(), after, limit)]

    async def read_talk_at(self, campaign: CampaignId, sequences: Sequence[int]) -> list[StoredTalk]:
        query = f"{_KEPT_LINES} AND sequence IN ({_slots(sequences)})"
        found = {row[0]: StoredTalk(*row) for row in await self._file.select(query, campaign, time.time(), *sequences)}
        return [found[sequence] for sequence in sequences if sequence in found]

    async def find_talk(self, campaign: CampaignId, key: str) -> StoredTalk | None:
        rows = await self._file.select(f"{_KEPT_LINES} AND key = ?", campaign, time.time(), key)
        return StoredTalk(*rows[0]) if rows else None

    async def revise_talk(self, campaign: CampaignId, key: str, data: bytes | None) -> None:
        if data is None:
            await self._change("DELETE FROM story WHERE campaign = ? AND key = ?", campaign, key)
        else:
            await self._change("UPDATE story SET data = ? WHERE campaign = ? AND key = ?", data, campaign, key)

    async def read_notes(self, campaign: CampaignId, keys: Sequence[str]) -> list[bytes | None]:
        def read(db: Connection) -> list[bytes | None]:
            query = "SELECT value FROM notes WHERE campaign = ? AND key = ?"
            db.execute("BEGIN")
            with db:
                rows = [db.execute(query, (campaign, key)).fetchone() for key in keys]
            return [row[0] if row else None for row in rows]

        return await self._file.run(read)

    async def write_notes(
        self, campaign: CampaignId, notes: Mapping[str, bytes | None], fence: FencingToken | None = None
    ) -> None:
        def write(db: Connection) -> None:
            if fence is None or _admit(db, fence):
                _write_notes(db, campaign, notes)

        await self._write(write)

    async def campaign_of(self, room: RoomId) -> CampaignId | None:
        rows = await self._file.select("SELECT campaign FROM bindings WHERE room = ?", room)
        return CampaignId(rows[0][0]) if rows else None

    async def bind(self, room: RoomId, campaign: CampaignId) -> CampaignId:
        def bind(db: Connection) -> CampaignId:
            db.execute("INSERT OR IGNORE INTO bindings VALUES (?, ?)", (room, campaign))
            return CampaignId(db.execute("SELECT campaign FROM bindings WHERE room = ?", (room,)).fetchone()[0])

        return await self._write(bind)

    async def unbind(self, room: RoomId, campaign: CampaignId) -> None:
        await self._change("DELETE FROM bindings WHERE room = ? AND campaign = ?", room, campaign)

    async def register(self, bot: BotId, room: RoomId) -> None:
        await self._change("INSERT OR IGNORE INTO bot_rooms VALUES (?, ?)", bot, room)

    async def unregister(self, bot: BotId, room: RoomId) -> None:
        await self._change("DELETE FROM bot_rooms WHERE bot = ? AND room = ?", bot, room)

    async def rooms_of(self, bot: BotId) -> list[RoomId]:
        rows = await self._file.select("SELECT room FROM bot_rooms WHERE bot = ? ORDER BY room", bot)
        return [room for (room,) in rows]

    async def get(self, key: str) -> bytes | None:
        rows = await self._file.select(
            "SELECT value FROM loose_values WHERE key = ? AND (expires IS NULL OR expires > ?)", key, time.time()
        )
        return rows[0][0] if rows else None

    async def put(self, key: str, value: bytes, seconds: float | None = None) -> None:
        expires = None if seconds is None else time.time() + seconds
        await self._change("REPLACE INTO loose_values VALUES (?, ?, ?)", key, value, expires)

    async def hold(self, key: str, holder: str, seconds: float) -> bool:
        statement = """
            INSERT INTO loose_values VALUES (:key, :holder, :now + :seconds) ON CONFLICT (key)
            DO UPDATE SET value = :holder, expires = :now + :seconds WHERE value = :holder OR expires <= :now
        """
        lease = {"key": key, "holder": holder.encode(), "seconds": seconds}

        def hold(db: Connection) -> bool:
            raise_format(db)
            # Only a running bot sweeps: by the time that it holds a lease, it has brought old terms up to date.
            if time.monotonic() >= self._next_sweep:
                self._next_sweep = time.monotonic() + _SWEEP_SECONDS
                _sweep(db)
            return db.execute(statement, lease | {"now": time.time()}).rowcount == 1

        return await self._write(hold)

    async def release(self, key: str, holder: str) -> None:
        await self._change("DELETE FROM loose_values WHERE key = ? AND value = ?", key, holder.encode())

    async def wake(self, campaign: CampaignId) -> None:
        def hint(db: Connection) -> None:
            with unsynced(db), transaction(db):
                db.execute("INSERT INTO wakeups (campaign, sender) VALUES (?, ?)", (campaign, self._sender))
                db.execute("DELETE FROM wakeups WHERE sequence <= last_insert_rowid() - ?", (_WAKEUPS_KEPT,))

        with suppress(StoreError):
            await self._file.run(hint)

    async def wakeups(self) -> AsyncIterator[CampaignId]:
        heard: int | None = None
        while not self._file.closed:
            hints = []
            with suppress(StoreError):
                if heard is None:
                    [(heard,)] = await self._file.select("SELECT coalesce(max(sequence), 0) FROM wakeups")
                hints = await self._file.select("SELECT * FROM wakeups WHERE sequence > ? ORDER BY sequence", heard)
            for sequence, campaign, sender in hints:
                heard = sequence
                if sender != self._sender:
                    yield campaign
            await asyncio.sleep(_POLL_SECONDS)

    async def _change(self, statement: str, *arguments: object) -> None:
        await self._write(lambda db: db.execute(statement, arguments).close())

    async def _write(self, work: Callable[[Connection], T]) -> T:
        def write(db: Connection) -> T:
            with transaction(db):
                return work(db)

        return await self._file.run(write)


def _slots(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def _commit(db: Connection, campaign: CampaignId, commit: Commit, epoch: int) -> CommitResult:
    now = time.time()
    seen = db.execute(
        "SELECT token FROM seen WHERE campaign = ? AND message = ? AND expires > ?", (campaign, commit.seen, now)
    ).fetchone()
    if seen:
        return CommitResult.COMMITTED if seen[0] == commit.token else CommitResult.DUPLICATE
    head = db.execute("SELECT version, position, story FROM campaigns WHERE campaign = ?", (campaign,)).fetchone()
    version, position, talk = head or (0, 0, 0)
    if version != commit.expected_version or commit.epoch not in (None, epoch):
        return CommitResult.CONFLICT

    db.execute("INSERT OR IGNORE INTO campaigns VALUES (?, 0, 0, 0, NULL, NULL)", (campaign,))
    db.execute(
        """UPDATE campaigns SET version = version + ?, position = position + ?, story = story + ?,
        snapshot = coalesce(?, snapshot) WHERE campaign = ?""",
        (commit.snapshot is not None, len(commit.records), commit.talk is not None, commit.snapshot, campaign),
    )
    db.executemany(
        "INSERT INTO log VALUES (?, ?, ?)",
        [(campaign, place, record) for place, record in enumerate(commit.records, position + 1)],
    )
    sets_term = commit.talk or commit.term_change
    if sets_term and commit.term_change is not TermChange.BACKDATED:
        _drop_old_lines(db, campaign)  # A longer term must not bring back what ran out under the old one.
    if commit.term_change is TermChange.BACKDATED:  # It may bring back lines that were passed over.
        db.execute("DELETE FROM search_index WHERE campaign = ?", (campaign,))
    if commit.talk:
        line = (campaign, talk + 1, position, commit.talk.key, now, commit.talk.data)
        db.execute("REPLACE INTO story VALUES (?, ?, ?, ?, ?, ?)", line)
    if sets_term:
        _keep_talk_for(db, campaign, commit.talk_seconds)
    _write_notes(db, campaign, commit.notes)
    db.execute("REPLACE INTO seen VALUES (?, ?, ?, ?)", (campaign, commit.seen, commit.token, now + SEEN_SECONDS))
    return CommitResult.COMMITTED


def _admit(db: Connection, fence: FencingToken) -> bool:
    """Note the token as its bot's newest, unless a later one has written."""
    key = f"newest-shift:{fence.bot}"
    row = db.execute("SELECT value FROM loose_values WHERE key = ?", (key,)).fetchone()
    newest = int(row[0]) if row else 0
    if fence.number > newest:
        db.execute("REPLACE INTO loose_values VALUES (?, ?, NULL)", (key, b"%d" % fence.number))
    return fence.number >= newest


def _write_notes(db: Connection, campaign: CampaignId, notes: Mapping[str, bytes | None]) -> None:
    if not db.execute("SELECT 1 FROM campaigns WHERE campaign = ?", (campaign,)).fetchone():
        return
    for key, value in notes.items():
        if value is None:
            db.execute("DELETE FROM notes WHERE campaign = ? AND key = ?", (campaign, key))
        else:
            db.execute("REPLACE INTO notes VALUES (?, ?, ?)", (campaign, key, value))


def _keep_talk_for(db: Connection, campaign: CampaignId, seconds: float | None) -> None:
    db.execute("UPDATE campaigns SET story_seconds = ? WHERE campaign = ?", (seconds, campaign))
    _drop_old_lines(db, campaign)


def _drop_old_lines(db: Connection, campaign: CampaignId) -> None:
    db.execute(
        """DELETE FROM story WHERE campaign = :campaign
        AND added <= :now - (SELECT story_seconds FROM campaigns WHERE campaign = :campaign)""",
        {"campaign": campaign, "now": time.time()},
    )


def _sweep(db: Connection) -> None:
    """Erase what has run out, in silent campaigns too. Reads never show it, swept or not."""
    db.execute("DELETE FROM seen WHERE expires <= ?", (time.time(),))
    db.execute("DELETE FROM loose_values WHERE expires <= ?", (time.time(),))
    for (campaign,) in db.execute("SELECT campaign FROM campaigns WHERE story_seconds IS NOT NULL").fetchall():
        _drop_old_lines(db, campaign)
