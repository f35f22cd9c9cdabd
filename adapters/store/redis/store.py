"""The store of a real deployment: one Redis server, or a cluster. `docs/storage.md` lists the keys."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import aclosing, suppress
from secrets import token_hex
from typing import Any, Self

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
    Stream,
)
from adapters.store.redis.admin import RedisAdmin
from adapters.store.redis.connection import Argument, RedisLink, counted, milliseconds, term
from adapters.store.redis.format import FormatMarker
from adapters.store.redis.keys import TALK_PARTS, bot_key, campaign_key, data_keys, room_key, value_key

_WAKEUP_CHANNEL = "ghostdice:wakeups"
_RESUBSCRIBE_SECONDS = 0.5
_NO_VERSION = -1
"""No campaign has it, so a commit that expects it is a conflict unless it has landed before."""


class RedisStore(RedisAdmin, Store):
    def __init__(self, link: RedisLink) -> None:
        self.link = link
        self._marker = FormatMarker(link)
        self._sender = token_hex(8)

    @classmethod
    async def connect(cls, url: str) -> Self:
        link = RedisLink(url)
        store = cls(link)
        try:
            await link.open()
            await store._marker.check()
        except BaseException:
            await link.close()
            raise
        link.is_established = True
        return store

    @property
    def epoch(self) -> int:
        return self.link.epoch

    async def close(self) -> None:
        await self.link.close()

    async def load(self, campaign: CampaignId) -> Snapshot | None:
        version, position, talk, data = await self.link.call(
            "HMGET", campaign_key(campaign, "head"), "version", "position", "story", "snapshot"
        )
        return None if data is None else Snapshot(int(version), int(position), int(talk or 0), data)

    async def commit(self, campaign: CampaignId, commit: Commit) -> CommitResult:
        await self._marker.raise_format()
        change = commit.term_change.name if commit.term_change else ""

        def arguments() -> list[Argument]:
            version = commit.expected_version if commit.epoch in (None, self.epoch) else _NO_VERSION
            lists: list[Sequence[Argument]] = [
                (version, commit.token, milliseconds(SEEN_SECONDS)),
                () if commit.snapshot is None else (commit.snapshot,),
                (commit.talk.key, commit.talk.data) if commit.talk else (),
                (term(commit.talk_seconds), change) if commit.talk or change else (),
                commit.records,
                [part for key, value in commit.notes.items() for part in (key, value)],
            ]
            return counted(lists)

        keys = [*data_keys(campaign), campaign_key(campaign, f"seen:{commit.seen}")]
        result = await self.link.run_marked(("talk", "lists", "commit"), keys, arguments)
        return CommitResult[result.decode()]

    async def read_log(self, campaign: CampaignId, after: int, limit: int) -> list[bytes]:
        entries = await self.link.call("XRANGE", campaign_key(campaign, "log"), after + 1, "+", "COUNT", limit)
        return [fields[b"record"] for _, fields in entries or ()]

    async def read_log_at(self, campaign: CampaignId, positions: Sequence[int]) -> dict[int, bytes]:
        return dict(await self.link.run(("read_log_at",), [campaign_key(campaign, "log")], *positions))

    async def read_talk(self, campaign: CampaignId, after: int, limit: int) -> list[StoredTalk]:
        return _talk_lines(await self._run_on_talk("read_talk", campaign, after, limit))

    async def read_talk_at(self, campaign: CampaignId, sequences: Sequence[int]) -> list[StoredTalk]:
        return _talk_lines(await self._run_on_talk("read_talk_at", campaign, *sequences))

    async def find_talk(self, campaign: CampaignId, key: str) -> StoredTalk | None:
        return next(iter(_talk_lines(await self._run_on_talk("find_talk", campaign, key))), None)

    async def revise_talk(self, campaign: CampaignId, key: str, data: bytes | None) -> None:
        await self._run_on_talk("revise_talk", campaign, key, *(() if data is None else (data,)))

    async def read_notes(self, campaign: CampaignId, keys: Sequence[str]) -> list[bytes | None]:
        return list(await self.link.call("HMGET", campaign_key(campaign, "notes"), *keys)) if keys else []

    async def write_notes(
        self, campaign: CampaignId, notes: Mapping[str, bytes | None], fence: FencingToken | None = None
    ) -> None:
        removed = [key for key, value in notes.items() if value is None]
        written = [part for key, value in notes.items() if value is not None for part in (key, value)]
        keys = [campaign_key(campaign, "head"), campaign_key(campaign, "notes")]
        writer: list[Argument] = [f"shift:{fence.bot}", fence.number] if fence else []
        await self.link.run(("lists", "write_notes"), keys, *counted([writer, removed, written]))

    async def read_segments(
        self, campaign: CampaignId, stream: Stream, count: int, shard: int
    ) -> Sequence[bytes | None]:
        fields = [f"{stream} {segment} {shard}" for segment in range(count)]
        return list(await self.link.call("HMGET", campaign_key(campaign, "index"), *fields)) if fields else []

    async def claim_segment(self, campaign: CampaignId, stream: Stream, segment: int, token: str) -> None:
        await self._marker.raise_format()
        await self._run_on_talk("claim_segment", campaign, f"{stream} {segment}", token)

    async def write_segment(
        self, campaign: CampaignId, stream: Stream, segment: int, token: str, shards: Sequence[bytes]
    ) -> None:
        await self._run_on_talk("write_segment", campaign, f"{stream} {segment}", token, *shards)

    async def campaign_of(self, room: RoomId) -> CampaignId | None:
        campaign = await self.link.call("GET", room_key(room))
        return None if campaign is None else CampaignId(campaign.decode())

    async def bind(self, room: RoomId, campaign: CampaignId) -> CampaignId:
        return CampaignId((await self.link.run(("claim",), [room_key(room)], campaign)).decode())

    async def unbind(self, room: RoomId, campaign: CampaignId) -> None:
        await self.link.run(("release",), [room_key(room)], campaign)

    async def register(self, bot: BotId, room: RoomId) -> None:
        await self.link.call("SADD", bot_key(bot), room)

    async def unregister(self, bot: BotId, room: RoomId) -> None:
        await self.link.call("SREM", bot_key(bot), room)

    async def rooms_of(self, bot: BotId) -> list[RoomId]:
        return sorted(RoomId(room.decode()) for room in await self.link.call("SMEMBERS", bot_key(bot)))

    async def get(self, key: str) -> bytes | None:
        value: bytes | None = await self.link.call("GET", value_key(key))
        return value

    async def put(self, key: str, value: bytes, seconds: float | None = None) -> None:
        expiry = () if seconds is None else ("PX", milliseconds(seconds))
        await self.link.call("SET", value_key(key), value, *expiry)

    async def hold(self, key: str, holder: str, seconds: float) -> bool:
        await self._marker.raise_format()
        return bool(await self.link.run(("hold",), [value_key(key)], holder, milliseconds(seconds)))

    async def release(self, key: str, holder: str) -> None:
        await self.link.run(("release",), [value_key(key)], holder)

    async def wake(self, campaign: CampaignId) -> None:
        with suppress(StoreError):
            await self.publish_wakeup(campaign)

    async def publish_wakeup(self, campaign: str) -> None:
        await self.link.call("PUBLISH", _WAKEUP_CHANNEL, f"{self._sender} {campaign}")

    async def wakeups(self) -> AsyncIterator[CampaignId]:
        while not self.link.closed:
            try:
                async with aclosing(self.link.listen(_WAKEUP_CHANNEL)) as hints:
                    async for hint in hints:
                        sender, _, campaign = hint.decode(errors="replace").partition(" ")
                        if campaign and sender != self._sender:
                            yield CampaignId(campaign)
            except StoreError:
                await asyncio.sleep(_RESUBSCRIBE_SECONDS)

    async def _run_on_talk(self, script: str, campaign: CampaignId, *arguments: Argument) -> Any:
        keys = [campaign_key(campaign, part) for part in TALK_PARTS]
        return await self.link.run(("talk", script), keys, *arguments)


def _talk_lines(reply: list[Any]) -> list[StoredTalk]:
    return [
        StoredTalk(number, follows, key.decode(), data, added / 1000) for number, follows, key, data, added in reply
    ]
