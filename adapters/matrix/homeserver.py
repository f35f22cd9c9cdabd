"""Requests to the homeserver, with every failure as a `PlatformError`.

nio's own request methods retry without end, keep no HTTP status and log whole responses, a new token among them. So
only its connection is used here.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Iterator
from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
import msgspec
import nio

from adapters.matrix.account import Account
from adapters.matrix.events import Json, dig, text_at
from adapters.table.platform import PlatformError, Rejected, TryLater

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT = 60
_STRIKES = 8


class Refusal(Rejected):
    def __init__(self, cause: str, status: int) -> None:
        super().__init__(cause)
        self.status = status

    @property
    def forbidden(self) -> bool:
        return self.status == HTTPStatus.FORBIDDEN


class SignedOut(TryLater):
    """The homeserver does not take our token."""


class Throttled(TryLater):
    """The account is over its rate limit."""


class Stranger(TryLater):
    """It was a proxy or a web server that answered, so its 403 or 404 says nothing of our request."""


def pauses() -> Iterator[float]:
    pause = 0.25
    while True:
        yield pause
        pause = min(pause * 2, 15)


class Homeserver:
    def __init__(self, account: Account) -> None:
        self._password = account.password
        self._client = nio.AsyncClient(account.homeserver)
        self.token: str | None = None

    async def close(self) -> None:
        await self._client.close()

    async def speaks_matrix(self) -> bool:
        """False if something else answers at the address. Raises `TryLater` if nothing does."""
        try:
            return bool(dig(await self._request("GET", "/_matrix/client/versions", None, None), "versions"))
        except (Refusal, Stranger, SignedOut):
            return False

    async def call(self, method: str, *path: str, body: Json | None = None, **query: str | int | None) -> Any:
        url = "/_matrix/client/v3/" + "/".join(quote(part, safe="") for part in path)
        if given := {name: value for name, value in query.items() if value is not None}:
            url += f"?{urlencode(given)}"
        return await self._request(method, url, body, self.token)

    async def get(self, shape: type[T], *path: str, **query: str | int | None) -> T:
        try:
            return msgspec.convert(await self.call("GET", *path, body=None, **query), shape)
        except msgspec.ValidationError as error:
            raise TryLater(f"the homeserver's answer is malformed: {error}") from None

    async def patiently(self, request: Callable[[], Awaitable[T]]) -> T:
        """Outlast any outage. But a request that keeps failing on a healthy server is given up, as `Rejected`."""
        strikes, waits = 0, pauses()
        while True:
            try:
                return await request()
            except TryLater as error:
                if not isinstance(error, SignedOut | Throttled) and await self._is_up():
                    strikes += 1
                if strikes == _STRIKES:
                    raise Rejected(str(error)) from None
                log.warning("Matrix: trying again: %s", error)
                await asyncio.sleep(error.seconds or next(waits))

    async def _is_up(self) -> bool:
        try:
            return await self.speaks_matrix()
        except TryLater:
            return False

    async def _request(self, method: str, url: str, body: Json | None, token: str | None) -> Any:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body)
        try:
            async with await self._client.send(method, url, data, headers, timeout=TIMEOUT) as response:
                raw = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            # The original holds the request, headers and all.
            raise TryLater(self._scrub(f"{type(error).__name__} {error}".strip())) from None
        try:
            answer = json.loads(raw)
        except ValueError:
            answer = None
        if response.status == HTTPStatus.OK and answer is not None:
            return answer
        raise self._failure(response.status, answer, response.headers.get("Retry-After", ""))

    def _failure(self, status: int, answer: object, retry_after: str) -> PlatformError:
        code = text_at(answer, "errcode")
        cause = self._scrub(f"HTTP {status} {code} {text_at(answer, 'error')}".strip())
        if status == HTTPStatus.TOO_MANY_REQUESTS or code == "M_LIMIT_EXCEEDED":
            milliseconds = dig(answer, "retry_after_ms")
            if isinstance(milliseconds, int):
                return Throttled(cause, milliseconds / 1000)
            return Throttled(cause, int(retry_after) if retry_after.isdecimal() else None)
        if status == HTTPStatus.UNAUTHORIZED:
            return SignedOut(cause)
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return TryLater(cause)
        return Refusal(cause, status) if code or status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE else Stranger(cause)

    def _scrub(self, text: str) -> str:
        for secret in filter(None, (self.token, self._password)):
            text = text.replace(secret, "***")
        return " ".join(text.split())[:300]
