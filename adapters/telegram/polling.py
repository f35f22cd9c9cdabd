"""Long polling that never confirms an update before the store has it, or its effect.

Telegram has one offset for all chats. It stays at the oldest update still in hand, and the polls go on: each gives
that update again, which is passed over, and those behind it, which are started. But a poll gives only a hundred. When
a few slow chats are all that keeps the rest out of sight, their updates go to the `backlog`, and the offset moves on.
"""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import msgspec
from telegram.constants import PollingLimit

from adapters.platform.protocol import PlatformError, TryLater
from adapters.retry import retrying
from adapters.runtime.misconfigured import Misconfigured
from adapters.telegram import wire
from adapters.telegram.backlog import Backlog, chats_of
from adapters.telegram.client import Client, Contested, Garbled, Unauthorized
from adapters.telegram.intake import Intake

log = logging.getLogger(__name__)

_LONG_POLL = 25
# An offset is sent in a short poll, and then dropped: ids may start afresh below it, and it would confirm them unseen.
_SHORT_POLL = 1
_PATIENCE = 0.1
# A poll that repeats its offset is answered at once, and the server may ration those that come faster than this.
_REPEAT_PAUSE = 0.6
_EMPTY_PAUSE = 0.05
# With more chats than this at work, the process is busy, and reading further ahead would help nobody.
_FEW_CHATS = 10


class Poller:
    def __init__(self, client: Client, intake: Intake, backlog: Backlog) -> None:
        self._client = client
        self._intake = intake
        self._backlog = backlog
        self._in_hand: dict[int, asyncio.Task[None] | None] = {}
        """Each unconfirmed update's task, or None if the backlog has it."""

    async def run(self) -> None:
        resumed = set(self._backlog.latest)
        while True:
            offset = self._offset()
            batch = await self._fetch(offset)
            if offset is not None:
                self._in_hand = {number: task for number, task in self._in_hand.items() if number >= offset}
            self._in_hand |= dict.fromkeys(resumed.intersection(batch))
            resumed.clear()
            news = {number: update for number, update in batch.items() if number not in self._in_hand}
            self._in_hand |= {number: self._start(update) for number, update in news.items()}
            await self._backlog.save()
            if not news:
                await asyncio.sleep(_EMPTY_PAUSE)  # a server may answer a long poll at once
            elif unsafe := self._unsafe():
                await asyncio.wait(unsafe.values(), timeout=_PATIENCE)
            if len(batch) >= PollingLimit.MAX_LIMIT:
                await self._set_aside(batch)
            if offset is not None and (oldest := self._unsafe().get(offset)):
                await asyncio.wait([oldest], timeout=_REPEAT_PAUSE)

    def _start(self, update: Any) -> asyncio.Task[None] | None:
        if not self._backlog.is_behind(update):
            return self._intake.take(update)
        self._backlog.put(update)
        return None

    async def _set_aside(self, batch: dict[int, Any]) -> None:
        slow = {number: task for number, task in self._unsafe().items() if number in batch}
        if len({chats_of(batch[number]) for number in slow}) <= _FEW_CHATS:
            for number, task in slow.items():
                self._backlog.put(batch[number], task)
            await self._backlog.save()
            self._in_hand |= dict.fromkeys(slow)

    def _unsafe(self) -> dict[int, asyncio.Task[None]]:
        """The updates that would be lost if they were confirmed now."""
        return {
            number: task for number, task in self._in_hand.items() if task and (task.cancelled() or not task.done())
        }

    def _offset(self) -> int | None:
        return min(self._unsafe(), default=max(self._in_hand) + 1) if self._in_hand else None

    async def _fetch(self, offset: int | None) -> dict[int, Any]:
        policy = retrying((PlatformError,), log, "Could not fetch updates", unless=(Unauthorized,))
        try:
            return await policy(self._poll, offset)
        except Unauthorized:
            raise Misconfigured("telegram-token-refused") from None

    async def _poll(self, offset: int | None) -> dict[int, Any]:
        try:
            return _by_id(await self._client.updates(offset, _LONG_POLL if offset is None else _SHORT_POLL))
        except Contested as failure:
            with suppress(PlatformError):
                await self._client.call(self._client.bot.delete_webhook())
            raise TryLater(f"A webhook or another program takes this bot's updates: {failure}") from None


def _by_id(batch: Any) -> dict[int, Any]:
    if not isinstance(batch, list):
        raise Garbled("the answer is no list of updates")
    numbered = {}
    for update in batch:
        with suppress(ValueError):  # with no id it cannot be confirmed, other than by a later update
            numbered[msgspec.convert(update, wire.Numbered).update_id] = update
    return numbered
