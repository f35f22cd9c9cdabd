"""The queue of updates, and its two ways out: long polls and a webhook."""

import asyncio
import contextlib
import time

import aiohttp

from tools.harness.bot_api.refusal import Refusal
from tools.harness.bot_api.wire import Json

_PRESS_SECONDS = 150
_UPDATE_SECONDS = 24 * 3600


class Updates:
    def __init__(self) -> None:
        self.next_id = 1000
        """Set it while nothing is pending, as Telegram does after an idle week."""
        self.pending: list[Json] = []
        self.history: list[Json] = []
        self.allowed: list[str] = []
        self.webhook: Json = {}
        self.webhook_error: str | None = None
        self._bell = asyncio.Event()
        self._last_poll: tuple[int, float] | None = None
        self._dispatcher: asyncio.Task[None] | None = None

    def push(self, kind: str, payload: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        update = {"update_id": self.next_id, kind: payload}
        self.next_id += 1
        self.history.append(update)
        self.pending.append(update)
        self._ring()

    def wait_out(self, seconds: float) -> None:
        """As if the bot had been away for this long: Telegram forgets what it has kept past its term."""
        self.pending = [
            update
            for update in self.pending
            if seconds < (_PRESS_SECONDS if "callback_query" in update else _UPDATE_SECONDS)
        ]

    def repeat(self, count: int = 1) -> None:
        """Deliver the latest updates again under their old ids, whatever the bot has confirmed."""
        self.pending += [update | {"repeated": True} for update in self.history[-count:]]
        self._ring()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        previous = self._last_poll
        this = self._last_poll = (offset, time.monotonic())
        if previous and previous[0] == offset and this[1] < previous[1] + 0.5 and self.pending:
            limit = 1  # a client that polls in a loop must not count on a full batch
        self._ring()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self._confirm(offset) and self._last_poll is this:
                    await self._bell.wait()
        if self._last_poll is not this:
            raise Refusal(409, "Conflict: terminated by other getUpdates request")
        batch = self.pending[:limit]
        for update in batch:
            update.pop("repeated", None)
        return batch

    def set_webhook(self, webhook: Json) -> None:
        if self._dispatcher:
            self._dispatcher.cancel()
        self.webhook = webhook
        self._dispatcher = asyncio.create_task(self._call_webhook()) if webhook else None

    async def close(self) -> None:
        dispatcher = self._dispatcher
        self.set_webhook({})
        if dispatcher:
            await asyncio.wait([dispatcher])

    def _confirm(self, offset: int) -> list[Json]:
        self.pending = [update for update in self.pending if update["update_id"] >= offset or "repeated" in update]
        return self.pending

    def _ring(self) -> None:
        self._bell.set()
        self._bell = asyncio.Event()

    async def _call_webhook(self) -> None:
        secret = self.webhook.get("secret_token")
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.ClientSession(headers=headers, raise_for_status=True) as session:
            while True:
                while not self.pending:
                    await self._bell.wait()
                self.pending[0].pop("repeated", None)
                try:
                    async with session.post(self.webhook["url"], json=self.pending[0], allow_redirects=False):
                        del self.pending[0]
                except aiohttp.ClientError as error:
                    self.webhook_error = f"Wrong response from the webhook: {type(error).__name__}"
                    await asyncio.sleep(0.1)
