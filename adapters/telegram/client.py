"""The library's `Bot`, with its failures in the table's terms and its token kept out of them and of the log."""

import asyncio
import logging
import re
import ssl
from collections.abc import Awaitable
from datetime import timedelta
from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
import msgspec
from telegram import Bot, User, error
from telegram.request import HTTPXRequest

from adapters.platform.downloads import read_at_most
from adapters.platform.protocol import PlatformError, Rejected, RoomGone, RoomMoved, TooLarge, TryLater
from adapters.runtime.misconfigured import Misconfigured
from adapters.settings import Settings
from adapters.telegram import wire
from adapters.telegram.addresses import Address

log = logging.getLogger(__name__)

Result = TypeVar("Result")

UPDATE_KINDS = ("message", "edited_message", "callback_query", "my_chat_member")

FILE_SECONDS = 60.0
_TIMEOUT = 10.0
_TOKEN = re.compile(r"[A-Za-z0-9_:.-]+")
_TOKEN_IN_URL = re.compile(r"(?<=/bot)[\w:.%-]+")
_LOGGERS_OF_URLS = ("httpx", "telegram.Bot", "telegram.request.BaseRequest")
# Telegram gives these as a mere 400, and only their wording tells them from a faulty message.
_CANNOT_WRITE = re.compile(
    "chat not found|thread not found|topic_closed|topic_deleted|rights to send|no write access"
    "|chat_write_forbidden|chat_send_plain_forbidden|chat_restricted",
    re.IGNORECASE,
)
_TOO_LARGE = re.compile("file is too big|entity too large", re.IGNORECASE)


class Unauthorized(TryLater):
    """The token is wrong or revoked. What could not be sent is worth keeping for the next token."""


class NotFound(TryLater):
    """The server lacks the method, or a proxy in front of it has lost its way."""


class Contested(TryLater):
    """A webhook or another poller takes this bot's updates."""


class Garbled(Rejected):
    """The answer cannot be read. The call may well have worked, so it is not made again."""


class Client:
    def __init__(self, settings: Settings) -> None:
        self._token = settings.telegram_token.get_secret_value().strip() if settings.telegram_token else ""
        if not _TOKEN.fullmatch(self._token):
            raise Misconfigured("telegram-token-malformed")
        origin = settings.telegram_api_url.rstrip("/")
        if not re.fullmatch(r"https?://[^\s{}]+", origin):
            raise Misconfigured("telegram-api-url-wrong")
        for name in _LOGGERS_OF_URLS:
            logging.getLogger(name).addFilter(_hide_token)
        self._files = f"{origin}/file/bot{self._token}"
        # Files have connections of their own, so that slow ones leave messages theirs. Loading certificates is slow.
        certificates = httpx.create_ssl_context()
        self._pools = requests, polls, uploads = [_connections(count, certificates) for count in (64, 1, 64)]
        self._downloads = httpx.AsyncClient(timeout=None, headers={"Accept-Encoding": "identity"}, verify=certificates)
        # Bot.initialize() is never called: it adds nothing to get_me() but an error that quotes the token.
        self.bot = Bot(self._token, f"{origin}/bot", request=requests, get_updates_request=polls)
        self.uploader = Bot(self._token, f"{origin}/bot", request=uploads, get_updates_request=polls)

    async def aclose(self) -> None:
        for pool in self._pools:
            await pool.shutdown()
        await self._downloads.aclose()

    async def call(self, request: Awaitable[Result]) -> Result:
        try:
            return await request
        except error.TelegramError as failure:
            raise self._translate(failure) from None
        except (AttributeError, KeyError, TypeError, ValueError) as failure:
            raise Garbled(self.redact(f"unreadable answer: {failure!r}")) from None

    async def identify(self) -> User:
        try:
            return await self.call(self.bot.get_me())
        except Unauthorized:
            raise Misconfigured("telegram-token-refused") from None
        except (NotFound, Rejected, RoomGone) as failure:
            raise Misconfigured("telegram-no-such-bot", cause=str(failure)) from None

    async def updates(self, offset: int | None, seconds: int) -> Any:
        """Undecoded, because `Bot.get_updates` fails a whole batch, again and again, over one odd update."""
        parameters = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        # This spelling reaches getUpdates without the library's warning that it has a method of that name.
        return await self.call(self.bot.do_api_request("get_Updates", parameters, read_timeout=seconds + _TIMEOUT))

    async def member(self, chat: int, user: int) -> wire.Member:
        """The library would refuse an answer that lacks any one of the many rights that it knows."""
        found = await self.call(self.bot.do_api_request("get_Chat_Member", {"chat_id": chat, "user_id": user}))
        try:
            return msgspec.convert(found, wire.Member)
        except ValueError as failure:
            raise Garbled(f"unreadable member: {failure}") from None

    async def has_member(self, chat: int, user: int) -> bool:
        member = await self.standing(chat, user)
        return member is not None and member.is_present

    async def standing(self, chat: int, user: int) -> wire.Member | None:
        """None if Telegram will not say."""
        try:
            return await self.member(chat, user)
        except RoomMoved as moved:
            return await self.standing(Address.of(moved.successor).chat, user)
        except (NotFound, Rejected, RoomGone) as failure:
            log.info("Could not tell whether %s is in %s: %s", user, chat, failure)
            return None

    async def download(self, file_id: str, most_bytes: int) -> bytes:
        """The library would read the whole file first, or open a path on this machine that the server names."""
        found = await self.call(self.bot.do_api_request("get_File", {"file_id": file_id}))
        if not (isinstance(found, dict) and isinstance(path := found.get("file_path"), str)):
            raise Garbled("the file has no path")
        try:
            async with (
                asyncio.timeout(FILE_SECONDS),
                self._downloads.stream("GET", f"{self._files}/{quote(path)}") as response,
            ):
                if response.status_code == HTTPStatus.OK:
                    return await read_at_most(most_bytes, response.aiter_raw())
                failure = TryLater if response.is_server_error else Rejected
                raise failure(f"HTTP {response.status_code} for a file")
        except (httpx.HTTPError, OSError) as outage:
            raise TryLater(self.redact(f"{type(outage).__name__} {outage}")) from None

    def redact(self, text: str) -> str:
        return _TOKEN_IN_URL.sub("…", text).replace(self._token, "…")

    def _translate(self, failure: error.TelegramError) -> PlatformError:
        cause = self.redact(failure.message)
        match failure:
            case error.RetryAfter(retry_after=wait):
                return TryLater(cause, wait.total_seconds() if isinstance(wait, timedelta) else wait)
            case error.ChatMigrated():
                return RoomMoved(Address(failure.new_chat_id).room)
            case error.Forbidden():
                return RoomGone(cause)
            case error.NetworkError() if _TOO_LARGE.search(cause):
                return TooLarge(cause)
            case error.BadRequest():
                return RoomGone(cause) if _CANNOT_WRITE.search(cause) else Rejected(cause)
            case error.Conflict():
                return Contested(cause)
            case error.InvalidToken():  # both 401 and 404; a raw request keeps the server's words in its cause
                cause = self.redact(str(failure.__cause__ or failure))
                return Unauthorized(cause) if "unauthorized" in cause.lower() else NotFound(cause)
        return TryLater(cause)


def _connections(count: int, certificates: ssl.SSLContext) -> HTTPXRequest:
    return HTTPXRequest(
        count,
        read_timeout=_TIMEOUT,
        write_timeout=_TIMEOUT,
        connect_timeout=_TIMEOUT,
        pool_timeout=_TIMEOUT,
        httpx_kwargs={"verify": certificates},
    )


def _hide_token(record: logging.LogRecord) -> bool:
    record.msg, record.args = _TOKEN_IN_URL.sub("…", record.getMessage()), None
    return True
