"""Long polling that never confirms an update before the table has committed it.

Telegram has one offset for all chats. It stays at the oldest update still in hand, and the polls go on: each gives
that update again, which is passed over, and those behind it, which are started. So a slow chat delays the others by
one pause at most, as long as they are within the hundred updates that a poll can give.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import msgspec

from adapters.table.platform import PlatformError
from adapters.telegram import wire
from adapters.telegram.client import Backoff, Client, Contested, Garbled, Misconfigured, Unauthorized
from adapters.telegram.intake import Intake

log = logging.getLogger(__name__)

_LONG_POLL = 25
# An offset is sent in a short poll, and then dropped: ids may start afresh below it, and it would confirm them unseen.
_CONFIRMING_POLL = 1
_PATIENCE = 0.1
# A poll that repeats its offset is answered at once, and the server may ration those that come faster than this.
_REPEAT_PAUSE = 0.6
_EMPTY_PAUSE = 0.05


class Poller:
    def __init__(self, client: Client, intake: Intake) -> None:
        self._client = client
        self._intake = intake
        self._in_hand: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        while True:
            offset = self._offset()
            batch = await self._fetch(offset)
            if offset is not None:
                self._in_hand = {number: task for number, task in self._in_hand.items() if number >= offset}
            news = {number: update for number, update in batch.items() if number not in self._in_hand}
            self._in_hand |= {number: self._intake.take(update) for number, update in news.items()}
            if news:
                await asyncio.wait(self._in_hand.values(), timeout=_PATIENCE)
            else:
                await asyncio.sleep(_EMPTY_PAUSE)  # a server may answer a long poll at once
            if offset in self._in_hand:
                await asyncio.wait([self._in_hand[offset]], timeout=_REPEAT_PAUSE)

    def _offset(self) -> int | None:
        if not self._in_hand:
            return None
        unfinished = (number for number, task in self._in_hand.items() if not task.done() or task.cancelled())
        return min(unfinished, default=max(self._in_hand) + 1)

    async def _fetch(self, offset: int | None) -> dict[int, Any]:
        backoff = Backoff()
        while True:
            try:
                return _by_id(await self._client.updates(offset, _LONG_POLL if offset is None else _CONFIRMING_POLL))
            except Unauthorized:
                raise Misconfigured("telegram-token-refused") from None
            except Contested as failure:
                log.warning("A webhook or another program takes this bot's updates: %s", failure)
                with suppress(PlatformError):
                    await self._client.call(self._client.bot.delete_webhook())
                await backoff.wait(failure)
            except PlatformError as failure:
                log.warning("Could not fetch updates: %s", failure)
                await backoff.wait(failure)


def _by_id(batch: Any) -> dict[int, Any]:
    if not isinstance(batch, list):
        raise Garbled("the answer is no list of updates")
    numbered = {}
    for update in batch:
        with suppress(ValueError):  # with no id it cannot be confirmed, other than by a later update
            numbered[msgspec.convert(update, wire.Numbered).update_id] = update
    return numbered
