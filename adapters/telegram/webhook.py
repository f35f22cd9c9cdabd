"""Updates that Telegram posts to us. Each is answered after its commit, so that Telegram posts it until then."""

import asyncio
import hmac
import logging
import re
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from adapters.settings import Settings
from adapters.table.contract.misconfigured import Misconfigured
from adapters.table.contract.platform import PlatformError, TryLater
from adapters.table.patience import Backoff
from adapters.telegram.client import UPDATE_KINDS, Client, Unauthorized
from adapters.telegram.intake import Intake

log = logging.getLogger(__name__)

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str = field(repr=False)
    host: str
    port: int
    secret: str = field(repr=False)

    @classmethod
    def of(cls, settings: Settings) -> "Webhook | None":
        if not settings.telegram_webhook_url or not settings.telegram_token:
            return None
        address = re.fullmatch(r"\[?(.+?)\]?:([0-9]{1,5})", settings.telegram_webhook_listen)
        if not address or int(address[2]) > 65535:
            raise Misconfigured("telegram-webhook-listen-wrong", listen=settings.telegram_webhook_listen)
        if settings.telegram_webhook_secret:
            secret = settings.telegram_webhook_secret.get_secret_value()
        else:  # derived, so that a restarted process and a standby accept what is already on its way
            secret = hmac.digest(settings.telegram_token.get_secret_value().encode(), b"webhook", "sha256").hex()
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise Misconfigured("telegram-webhook-secret-wrong")
        return cls(settings.telegram_webhook_url, address[1], int(address[2]), secret)

    async def serve(self, client: Client, intake: Intake) -> None:
        app = web.Application()
        # Any path: a proxy may rewrite it, and it is the secret that proves the sender.
        app.router.add_post("/{path:.*}", partial(self._accept, intake))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await self._bind(runner)
            await self._register(client)
            await asyncio.Future()
        finally:
            await runner.cleanup()

    async def _bind(self, runner: web.AppRunner) -> None:
        try:
            await web.TCPSite(runner, self.host, self.port).start()
        except OSError as failure:
            raise Misconfigured("telegram-webhook-cannot-listen", cause=str(failure)) from None

    async def _register(self, client: Client) -> None:
        backoff = Backoff()
        while True:
            try:
                request = client.bot.set_webhook(self.url, allowed_updates=UPDATE_KINDS, secret_token=self.secret)
                await client.call(request)
                return
            except Unauthorized:
                raise Misconfigured("telegram-token-refused") from None
            except TryLater as failure:
                log.warning("Could not register the webhook: %s", failure)
                await backoff.wait(failure)
            except PlatformError as failure:
                raise Misconfigured("telegram-webhook-refused", cause=str(failure)) from None

    async def _accept(self, intake: Intake, request: web.Request) -> web.Response:
        offered = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self.secret.encode()):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except ValueError:
            raise web.HTTPBadRequest from None
        await intake.take(update)
        return web.Response()
