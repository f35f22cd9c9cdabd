"""The search index in SQLite. The triggers in `format_2.sql` drop a segment whose lines have changed."""

from collections.abc import Sequence
from sqlite3 import Connection

from adapters.ids import CampaignId
from adapters.store.base import Indexes, Stream
from adapters.store.sqlite.database import SqliteFile, is_current, raise_format, transaction, unsynced

_CLAIM = -1
_SHARD = "SELECT data FROM search_index WHERE campaign = ? AND stream = ? AND segment = ? AND shard = ?"


class SqliteIndexes(Indexes):
    _file: SqliteFile

    async def read_segments(
        self, campaign: CampaignId, stream: Stream, count: int, shard: int
    ) -> Sequence[bytes | None]:
        def read(db: Connection) -> Sequence[bytes | None]:
            if not is_current(db):
                return [None] * count
            query = """
                SELECT segment, data FROM search_index WHERE campaign = ? AND stream = ? AND segment < ? AND shard = ?
            """
            found = dict(db.execute(query, (campaign, stream, count, shard)).fetchall())
            return [found.get(segment) for segment in range(count)]

        return await self._file.run(read)

    async def claim_segment(self, campaign: CampaignId, stream: Stream, segment: int, token: str) -> None:
        def claim(db: Connection) -> None:
            statement = """
                REPLACE INTO search_index SELECT campaign, ?, ?, ?, ? FROM campaigns WHERE campaign = ? AND version > 0
            """
            with unsynced(db), transaction(db):
                raise_format(db)
                db.execute(statement, (stream, segment, _CLAIM, token.encode(), campaign))

        await self._file.run(claim)

    async def write_segment(
        self, campaign: CampaignId, stream: Stream, segment: int, token: str, shards: Sequence[bytes]
    ) -> None:
        def write(db: Connection) -> None:
            with unsynced(db), transaction(db):
                if db.execute(_SHARD, (campaign, stream, segment, _CLAIM)).fetchone() == (token.encode(),):
                    rows = [(campaign, stream, segment, *shard) for shard in enumerate(shards)]
                    db.executemany("REPLACE INTO search_index VALUES (?, ?, ?, ?, ?)", rows)

        await self._file.run(write)
