"""The HTTP server, its faults, and the world that a test fills."""

import asyncio
import itertools
import json
import re
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable
from http import HTTPStatus
from typing import Any, Literal, Self, cast

from aiohttp import web

from adapters.settings import Settings
from tools.harness.bot_api.chats import Chat
from tools.harness.bot_api.messages import Document, Message, User
from tools.harness.bot_api.methods import Methods
from tools.harness.bot_api.refusal import Refusal, too_many_requests
from tools.harness.bot_api.updates import Updates
from tools.harness.bot_api.wire import Json
from tools.harness.waiting import until

_Method = Callable[[Json], Awaitable[object]]

# In a form, every other parameter is JSON.
_STRINGS = {"callback_query_id", "document", "file_id", "language_code", "parse_mode", "secret_token", "text", "url"}


class BotApi:
    def __init__(self, privacy: bool = False, rate_limits: bool = False) -> None:
        self.privacy, self.rate_limits, self.joins_groups = privacy, rate_limits, True
        self.bot = User(self, 4242, "ghostdice", username="ghostdice_bot", is_bot=True)
        self.token = f"{self.bot.id}:stand-in_token-that-opens-nothing"
        self.most_upload_bytes = 50_000_000
        self.updates = Updates()
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        self.menus: dict[tuple[str, str], list[tuple[str, str]]] = {}
        self.presses: dict[str, User] = {}
        self.answers: dict[str, Json] = {}
        self.on_send: Callable[[Message], None] = lambda _: None
        """Called with each new message of the bot's."""
        self.calls: dict[str, list[Json]] = defaultdict(list)
        """The parameters of each call, by method."""
        self.refusals: list[tuple[str, str]] = []
        """What was refused, apart from injected faults, as (method, description)."""
        self.next_id = itertools.count(5001).__next__
        self._faults: dict[str, deque[Refusal | str]] = defaultdict(deque)
        self._methods = Methods(self)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=2 * self.most_upload_bytes)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._serve_file)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.updates.close()
        await self._runner.cleanup()

    @property
    def environment(self) -> dict[str, str]:
        """What points a bot at this server. The bot keeps to rate limits only if the server has them."""
        return {
            "GHOSTDICE_TELEGRAM_TOKEN": self.token,
            "GHOSTDICE_TELEGRAM_API_URL": self.url,
            "GHOSTDICE_TELEGRAM_RATE_LIMITS": str(self.rate_limits),
        }

    def settings(self, **changes: Any) -> Settings:
        given = {name.removeprefix("GHOSTDICE_").lower(): value for name, value in self.environment.items()}
        return Settings(**{"telegram_webhook_url": None, "telegram_webhook_secret": None, **given, **changes})

    def user(self, name: str, language: str | None = None, username: str | None = None, is_bot: bool = False) -> User:
        user = User(self, self.next_id(), name, language, username, is_bot)
        self.users[user.id] = user
        return user

    def group(
        self, title: str, *members: User, admin: bool = False, supergroup: bool = False, forum: bool = False
    ) -> Chat:
        kind, chat_id = ("supergroup", self.supergroup_id()) if supergroup or forum else ("group", -self.next_id())
        chat = self.open_chat(chat_id, kind, title, members, forum)
        chat.add_bot(admin)
        return chat

    def open_chat(self, chat_id: int, kind: str, title: str, members: Iterable[User], forum: bool = False) -> Chat:
        self.chats[chat_id] = Chat(self, chat_id, kind, title, members, forum)
        return self.chats[chat_id]

    def supergroup_id(self) -> int:
        return -(10**12) - self.next_id()

    def document(self, file_id: str) -> Document | None:
        chat, _, message = file_id.partition("_")
        try:
            return self.chats[int(chat)].history[int(message)].document
        except (KeyError, ValueError):
            return None

    def fail(
        self,
        method: str,
        fault: int | Literal["hang", "lose"],
        times: int = 1,
        description: str | None = None,
        retry_after: int = 1,
    ) -> None:
        """Make the next calls of a method fail.

        `fault` is an HTTP status, "hang" (no answer, until the client gives up), or "lose" (the call takes effect,
        and the connection drops before the answer).
        """
        failure: Refusal | str
        if fault == 429:
            failure = too_many_requests(retry_after)
        elif isinstance(fault, int):
            failure = Refusal(fault, description or HTTPStatus(fault).phrase)
        else:
            failure = fault
        self._faults[method].extend([failure] * times)

    def mend(self) -> None:
        self._faults.clear()

    async def settled(self) -> None:
        await until(lambda: not self.updates.pending, lambda: f"the bot to confirm {self.updates.pending}")

    async def _serve(self, request: web.Request) -> web.Response:
        method, parameters = request.match_info["method"], await _parameters(request)
        self.calls[method].append(parameters)
        fault = self._faults[method].popleft() if self._faults[method] else None
        if isinstance(fault, Refusal):
            return web.json_response(fault.body, status=fault.status)
        if fault == "hang":
            await asyncio.Event().wait()
        try:
            result = await self._find(request.match_info["token"], method)(parameters)
        except Refusal as refusal:
            self.refusals.append((method, str(refusal)))
            return web.json_response(refusal.body, status=refusal.status)
        if fault == "lose" and request.transport:
            request.transport.abort()
        return web.json_response({"ok": True, "result": result})

    async def _serve_file(self, request: web.Request) -> web.Response:
        document = self.document(request.match_info["file_id"])
        if request.match_info["token"] != self.token or not document:
            raise web.HTTPNotFound
        return web.Response(body=document.data)

    def _find(self, token: str, method: str) -> _Method:
        if token != self.token:
            raise Refusal(401, "Unauthorized")
        name = re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", method)
        if name.startswith("_") or not hasattr(self._methods, name):
            raise Refusal(404, "Not Found")
        return cast("_Method", getattr(self._methods, name))


async def _parameters(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    form: Json = {**request.query, **await request.post()}
    return {name: value if name in _STRINGS else json.loads(value) for name, value in form.items()}
