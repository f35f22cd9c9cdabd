"""Updates that Telegram posts to us. Each is answered after its commit, so that Telegram posts it until then."""

import asyncio
import hmac
import logging
from functools import partial

from aiohttp import web

from adapters.platform.protocol import PlatformError, TryLater
from adapters.retry import retrying
from adapters.runtime.misconfigured import Misconfigured
from adapters.telegram.client import UPDATE_KINDS, Client, Unauthorized
from adapters.telegram.intake import Intake
from adapters.telegram.webhook import Webhook

log = logging.getLogger(__name__)

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


async def serve(webhook: Webhook, client: Client, intake: Intake) -> None:
    app = web.Application()
    # Any path: a proxy may rewrite it, and it is the secret that proves the sender.
    app.router.add_post("/{path:.*}", partial(_accept, webhook, intake))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await _bind(webhook, runner)
        await _register(webhook, client)
        await asyncio.Future()
    finally:
        await runner.cleanup()


async def _bind(webhook: Webhook, runner: web.AppRunner) -> None:
    try:
        await web.TCPSite(runner, webhook.host, webhook.port).start()
    except OSError as failure:
        raise Misconfigured("telegram-webhook-cannot-listen", cause=str(failure)) from None


async def _register(webhook: Webhook, client: Client) -> None:
    async def attempt() -> None:
        request = client.bot.set_webhook(webhook.url, allowed_updates=UPDATE_KINDS, secret_token=webhook.secret)
        await client.call(request)

    try:
        await retrying((TryLater,), log, "Could not register the webhook", unless=(Unauthorized,))(attempt)
    except Unauthorized:
        raise Misconfigured("telegram-token-refused") from None
    except PlatformError as failure:
        raise Misconfigured("telegram-webhook-refused", cause=str(failure)) from None


async def _accept(webhook: Webhook, intake: Intake, request: web.Request) -> web.Response:
    offered = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
    if not hmac.compare_digest(offered, webhook.secret.encode()):
        raise web.HTTPForbidden
    try:
        update = await request.json()
    except ValueError:
        raise web.HTTPBadRequest from None
    await intake.take(update)
    return web.Response()
