"""Whole campaigns in Redis. These calls are rare, so they scan, and play pays for no index."""

import re
import time
from collections.abc import AsyncIterator, Sequence

from adapters.ids import BotId, CampaignId, RoomId
from adapters.store.base import Admin, Batch, RoomIndex, Snapshot, Values
from adapters.store.redis.connection import Argument, RedisLink, counted, milliseconds, term
from adapters.store.redis.format import FormatMarker
from adapters.store.redis.keys import PENDING_DELETIONS_KEY, bot_key, campaign_key, data_keys, room_key, value_key

_NOTES_AT_ONCE = 500


class RedisAdmin(Admin, RoomIndex, Values):
    link: RedisLink
    _marker: FormatMarker

    async def campaigns(self) -> list[CampaignId]:
        found = await self._names(campaign_key("*", "head"))
        return [CampaignId(each) for each in found if await self._exists(each)]

    async def rooms_bound_to(self, campaign: CampaignId) -> dict[RoomId, list[BotId]]:
        bots = [BotId(bot) for bot in await self._names(bot_key("*"))]
        return {
            RoomId(room): [bot for bot in bots if await self.link.call("SISMEMBER", bot_key(bot), room)]
            for room in await self._naming(room_key("*"), campaign)
        }

    async def all_notes(self, campaign: CampaignId) -> AsyncIterator[tuple[str, bytes]]:
        notes, cursor = campaign_key(campaign, "notes"), 0
        while True:
            cursor, page = await self.link.call("HSCAN", notes, cursor, "COUNT", _NOTES_AT_ONCE)
            for key, value in page.items():
                yield key.decode(), value
            if not cursor:
                return

    async def seen_ids(self, campaign: CampaignId) -> dict[str, float]:
        keys = await self._seen_keys(campaign)
        prefix, now = campaign_key(campaign, "seen:"), time.time()
        terms = zip(keys, await self.link.call_for_each("PTTL", keys), strict=True)
        return {key.removeprefix(prefix): now + left / 1000 for key, left in terms if left > 0}

    async def begin_import(self, campaign: CampaignId, token: str) -> bool:
        await self._marker.raise_format()
        if not await self.link.run(("begin_import",), data_keys(campaign), token):
            return False
        await self.link.call_for_each("UNLINK", await self._seen_keys(campaign))
        return True

    async def stage(self, campaign: CampaignId, token: str, batch: Batch) -> bool:
        talk = ((line.sequence, line.follows, line.key, line.data, milliseconds(line.added)) for line in batch.talk)
        lists: list[Sequence[Argument]] = [
            (token,),
            [part for record in batch.records.items() for part in record],
            [part for line in talk for part in line],
            [part for note in batch.notes.items() for part in note],
            [milliseconds(expiry) for expiry in batch.seen.values()],
        ]
        keys = [*data_keys(campaign), *(campaign_key(campaign, f"seen:{message}") for message in batch.seen)]
        return bool(await self.link.run(("talk", "lists", "stage"), keys, *counted(lists)))

    async def publish(self, campaign: CampaignId, token: str, snapshot: Snapshot, talk_seconds: float | None) -> bool:
        head = snapshot.version, snapshot.position, snapshot.last_talk, snapshot.data, term(talk_seconds)
        return bool(await self.link.run(("talk", "publish"), data_keys(campaign), token, *head))

    async def mark_for_deletion(self, campaign: CampaignId) -> None:
        await self.link.call("SADD", PENDING_DELETIONS_KEY, campaign)

    async def pending_deletions(self) -> list[CampaignId]:
        return sorted(CampaignId(each.decode()) for each in await self.link.call("SMEMBERS", PENDING_DELETIONS_KEY))

    async def erase(self, campaign: CampaignId) -> None:
        await self.link.call("UNLINK", *data_keys(campaign))  # First: from here on, nothing can be written to it.
        await self.link.call_for_each("UNLINK", await self._seen_keys(campaign))
        for key in await self._naming(value_key("*"), campaign):
            await self.release(key, campaign)
        for room, bots in (await self.rooms_bound_to(campaign)).items():
            for bot in bots:
                await self.unregister(bot, room)
            await self.unbind(room, campaign)
            if await self.campaign_of(room):  # A new campaign has begun there meanwhile.
                for bot in bots:
                    await self.register(bot, room)
        await self.link.call("SREM", PENDING_DELETIONS_KEY, campaign)

    async def _exists(self, campaign: str) -> bool:
        return bool(await self.link.call("HEXISTS", campaign_key(campaign, "head"), "snapshot"))

    async def _seen_keys(self, campaign: CampaignId) -> list[str]:
        return await self.link.scan(campaign_key(re.sub(r"[*?[\]\\]", r"\\\g<0>", campaign), "seen:*"))

    async def _names(self, pattern: str) -> list[str]:
        """What the pattern's one star stands for, in each key that matches."""
        before, _, after = pattern.partition("*")
        return [key.removeprefix(before).removesuffix(after) for key in await self.link.scan(pattern)]

    async def _naming(self, pattern: str, campaign: CampaignId) -> list[str]:
        """The `_names` of the keys whose value is this campaign's id."""
        names = await self._names(pattern)
        values = await self.link.call_for_each("GET", [pattern.replace("*", name) for name in names])
        return [name for name, value in zip(names, values, strict=True) if value == campaign.encode()]
