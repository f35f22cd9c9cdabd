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

from adapters.table.contract.misconfigured import Misconfigured
from adapters.table.contract.platform import PlatformError
from adapters.table.patience import Backoff
from adapters.telegram import wire
from adapters.telegram.backlog import Backlog
from adapters.telegram.client import Client, Contested, Garbled, Unauthorized
from adapters.telegram.intake import Intake, is_finished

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
        self._in_hand: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        while True:
            offset = self._offset()
            await self._backlog.drop_finished()
            batch = await self._fetch(offset)
            if offset is not None:
                self._in_hand = {number: task for number, task in self._in_hand.items() if number >= offset}
            news = {number: update for number, update in batch.items() if number not in self._in_hand}
            self._in_hand |= {number: self._intake.take(update) for number, update in news.items()}
            if news:
                await asyncio.wait(self._in_hand.values(), timeout=_PATIENCE)
            else:
                await asyncio.sleep(_EMPTY_PAUSE)  # a server may answer a long poll at once
            if len(batch) >= PollingLimit.MAX_LIMIT and 0 < self._intake.busy_chats <= _FEW_CHATS:
                await self._backlog.add({self._in_hand[each]: batch[each] for each in self._unsafe() if each in batch})
            if offset is not None and offset in self._unsafe():
                await asyncio.wait([self._in_hand[offset]], timeout=_REPEAT_PAUSE)

    def _unsafe(self) -> list[int]:
        """The updates that would be lost if they were confirmed now."""
        return [number for number, task in self._in_hand.items() if not (is_finished(task) or task in self._backlog)]

    def _offset(self) -> int | None:
        return min(self._unsafe(), default=max(self._in_hand) + 1) if self._in_hand else None

    async def _fetch(self, offset: int | None) -> dict[int, Any]:
        backoff, seconds = Backoff(), _LONG_POLL if offset is None and not self._backlog else _SHORT_POLL
        while True:
            try:
                return _by_id(await self._client.updates(offset, seconds))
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
