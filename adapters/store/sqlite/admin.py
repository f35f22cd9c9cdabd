"""Whole campaigns in SQLite."""

import time
from collections.abc import AsyncIterator, Callable
from sqlite3 import Connection

from adapters.ids import BotId, CampaignId, RoomId
from adapters.store.base import Admin, Batch, Snapshot
from adapters.store.sqlite.database import SqliteFile, raise_format, transaction

_ROWS_AT_ONCE = 500
_IMPORTING = "campaign = ? AND version = 0 AND snapshot = ?"
_BULK_TABLES = {"log": "position", "story": "sequence", "notes": "key", "seen": "message", "search_index": "rowid"}
"""The tables that hold a campaign's bulk, and the column that tells its rows apart in each."""


class SqliteAdmin(Admin):
    _file: SqliteFile

    async def campaigns(self) -> list[CampaignId]:
        rows = await self._file.select("SELECT campaign FROM campaigns WHERE version > 0 ORDER BY campaign")
        return [campaign for (campaign,) in rows]

    async def rooms_bound_to(self, campaign: CampaignId) -> dict[RoomId, list[BotId]]:
        query = "SELECT room, bot FROM bindings LEFT JOIN bot_rooms USING (room) WHERE campaign = ? ORDER BY room, bot"
        rows = await self._file.select(query, campaign)
        return {room: [bot for served, bot in rows if bot and served == room] for room, _ in rows}

    async def all_notes(self, campaign: CampaignId) -> AsyncIterator[tuple[str, bytes]]:
        query, after = "SELECT key, value FROM notes WHERE campaign = ? AND key > ? ORDER BY key LIMIT ?", ""
        while page := await self._file.select(query, campaign, after, _ROWS_AT_ONCE):
            for note in page:
                yield note
            after = page[-1][0]

    async def seen_ids(self, campaign: CampaignId) -> dict[str, float]:
        query = "SELECT message, expires FROM seen WHERE campaign = ? AND expires > ?"
        return dict(await self._file.select(query, campaign, time.time()))

    async def begin_import(self, campaign: CampaignId, token: str) -> bool:
        def begin(db: Connection) -> bool:
            if db.execute("SELECT 1 FROM campaigns WHERE campaign = ? AND version > 0", (campaign,)).fetchone():
                return False
            raise_format(db)
            for table in _BULK_TABLES:
                db.execute(f"DELETE FROM {table} WHERE campaign = ?", (campaign,))
            db.execute("REPLACE INTO campaigns VALUES (?, 0, 0, 0, NULL, ?)", (campaign, token.encode()))
            return True

        return await self._transact(begin)

    async def stage(self, campaign: CampaignId, token: str, batch: Batch) -> bool:
        def stage(db: Connection) -> bool:
            if not db.execute(f"SELECT 1 FROM campaigns WHERE {_IMPORTING}", (campaign, token.encode())).fetchone():
                return False
            talk = [(campaign, each.sequence, each.follows, each.key, each.added, each.data) for each in batch.talk]
            seen = [(campaign, message, token, expires) for message, expires in batch.seen.items()]
            db.executemany("INSERT INTO log VALUES (?, ?, ?)", [(campaign, *each) for each in batch.records.items()])
            db.executemany("REPLACE INTO story VALUES (?, ?, ?, ?, ?, ?)", talk)
            db.executemany("REPLACE INTO notes VALUES (?, ?, ?)", [(campaign, *each) for each in batch.notes.items()])
            db.executemany("REPLACE INTO seen VALUES (?, ?, ?, ?)", seen)
            return True

        return await self._transact(stage)

    async def publish(self, campaign: CampaignId, token: str, snapshot: Snapshot, talk_seconds: float | None) -> bool:
        statement = f"""
            UPDATE campaigns SET version = ?, position = ?, story = ?, snapshot = ?, story_seconds = ?
            WHERE {_IMPORTING}
        """
        head = snapshot.version, snapshot.position, snapshot.last_talk, snapshot.data, talk_seconds
        return await self._execute(statement, *head, campaign, token.encode())

    async def mark_for_deletion(self, campaign: CampaignId) -> None:
        await self._execute("INSERT OR IGNORE INTO condemned VALUES (?)", campaign)

    async def pending_deletions(self) -> list[CampaignId]:
        return [campaign for (campaign,) in await self._file.select("SELECT campaign FROM condemned ORDER BY 1")]

    async def erase(self, campaign: CampaignId) -> None:
        def unlist(db: Connection) -> bool:
            raise_format(db)
            return db.execute("DELETE FROM campaigns WHERE campaign = ?", (campaign,)).rowcount > 0

        def untie(db: Connection) -> bool:
            db.execute("DELETE FROM bot_rooms WHERE room IN (SELECT room FROM bindings WHERE campaign = ?)", [campaign])
            db.execute("DELETE FROM loose_values WHERE value = ?", (campaign.encode(),))
            for table in ("bindings", "wakeups", "condemned"):
                db.execute(f"DELETE FROM {table} WHERE campaign = ?", (campaign,))
            return True

        # First: from here on, nothing can be written to it. The rest goes by the page, so that other tables play on.
        await self._transact(unlist)
        for table, key in _BULK_TABLES.items():
            page = f"SELECT {key} FROM {table} WHERE campaign = ? LIMIT {_ROWS_AT_ONCE}"
            delete_page = f"DELETE FROM {table} WHERE campaign = ? AND {key} IN ({page})"
            while await self._execute(delete_page, campaign, campaign):
                pass
        await self._transact(untie)
        await self._file.select("PRAGMA wal_checkpoint(TRUNCATE)")  # Or its words would linger in the write-ahead log.

    async def _execute(self, statement: str, *arguments: object) -> bool:
        """Whether it changed any row."""
        return await self._transact(lambda db: db.execute(statement, arguments).rowcount > 0)

    async def _transact(self, work: Callable[[Connection], bool]) -> bool:
        def write(db: Connection) -> bool:
            with transaction(db):
                return work(db)

        return await self._file.run(write)
