"""Requests to the homeserver, with every failure as a `PlatformError`.

nio's own request methods retry without end, keep no HTTP status and log whole responses, a new token among them. So
only its connection is used here.
"""

import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from io import BytesIO
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
import msgspec
import nio

from adapters.matrix.account import Account
from adapters.matrix.events import Json, dig, text_at
from adapters.platform.downloads import read_at_most
from adapters.platform.protocol import PlatformError, Rejected, TooLarge, TryLater
from adapters.retry import retrying

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT = 60
_STRIKES = 12  # about half a minute
_JSON = "application/json"
_UPLOAD = "/_matrix/media/v3/upload"
_DOWNLOAD = "/_matrix/client/v1/media/download"


class RequestRejected(Rejected):
    def __init__(self, cause: str, status: int) -> None:
        super().__init__(cause)
        self.status = status

    @property
    def forbidden(self) -> bool:
        return self.status == HTTPStatus.FORBIDDEN


class SignedOut(TryLater):
    """The homeserver does not take our token, or asks for more than a token."""

    def __init__(self, cause: str, answer: object) -> None:
        super().__init__(cause)
        self.answer = answer


class Throttled(TryLater):
    """The account is over its rate limit."""


class NotHomeserver(TryLater):
    """It was a proxy or a web server that answered, so its 403 or 404 says nothing of our request."""


class Homeserver:
    def __init__(self, account: Account) -> None:
        self._password = account.password
        self._client = nio.AsyncClient(account.homeserver)
        self._media_client = nio.AsyncClient(account.homeserver)  # slow files must not take every connection
        self.token: str | None = None

    async def close(self) -> None:
        await self._client.close()
        await self._media_client.close()

    async def speaks_matrix(self) -> bool:
        """False if something else answers at the address. Raises `TryLater` if nothing does."""
        try:
            return bool(dig(await self._request("GET", "/_matrix/client/versions", None, None), "versions"))
        except (RequestRejected, NotHomeserver, SignedOut):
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

    async def upload_limit(self) -> int | None:
        try:
            most = dig(await self._request("GET", "/_matrix/client/v1/media/config", None, self.token), "m.upload.size")
        except (RequestRejected, NotHomeserver):
            return None
        return most if isinstance(most, int) else None

    async def upload(self, data: bytes, media_type: str) -> str:
        """Gives the file's `mxc://` address."""
        stream = BytesIO(data)  # aiohttp writes it in pieces, so a large file does not hold up the event loop
        async with self._response("POST", _UPLOAD, stream, media_type, self.token) as response:
            if response.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
                raise TooLarge("the homeserver, or a proxy in front of it, refuses a file of this size")
            return text_at(await self._answer(response), "content_uri")

    async def download(self, origin: str, media: str, most_bytes: int) -> bytes:
        url = f"{_DOWNLOAD}/{quote(origin, safe='')}/{quote(media, safe='')}"
        async with self._response("GET", url, None, _JSON, self.token) as response:
            if response.status != HTTPStatus.OK:
                await self._answer(response)
            return await read_at_most(most_bytes, response.content.iter_any())

    async def with_retry(self, request: Callable[[], Awaitable[T]]) -> T:
        """Outlast any outage. But a request that keeps failing on a healthy server is given up, as `Rejected`."""
        strikes = 0

        async def attempt() -> T:
            nonlocal strikes
            try:
                return await request()
            except TryLater as error:
                if not isinstance(error, SignedOut | Throttled) and await self._is_up():
                    strikes += 1
                if strikes == _STRIKES:
                    raise Rejected(str(error)) from None
                raise

        return await retrying((TryLater,), log, "Matrix: trying again")(attempt)

    async def _is_up(self) -> bool:
        try:
            return await self.speaks_matrix()
        except TryLater:
            return False

    async def _request(self, method: str, url: str, body: Json | None, token: str | None) -> Any:
        data = None if body is None else json.dumps(body)
        async with self._response(method, url, data, _JSON, token) as response:
            return await self._answer(response)

    @asynccontextmanager
    async def _response(
        self, method: str, url: str, data: str | BytesIO | None, media_type: str, token: str | None
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        headers = {"Content-Type": media_type} | ({"Authorization": f"Bearer {token}"} if token else {})
        client = self._media_client if url.startswith((_UPLOAD, _DOWNLOAD)) else self._client
        try:
            async with await client.send(method, url, data, headers, timeout=TIMEOUT) as response:
                yield response
        except (aiohttp.ClientError, OSError) as error:
            # The original holds the request, headers and all.
            raise TryLater(self._scrub(f"{type(error).__name__} {error}".strip())) from None

    async def _answer(self, response: aiohttp.ClientResponse) -> Any:
        """Raises unless it is JSON with a 200."""
        try:
            answer = json.loads(await response.read())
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
            return SignedOut(cause, answer)
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return TryLater(cause)
        return (
            RequestRejected(cause, status)
            if code or status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            else NotHomeserver(cause)
        )

    def _scrub(self, text: str) -> str:
        for secret in filter(None, (self.token, self._password)):
            text = text.replace(secret, "***")
        return " ".join(text.split())[:300]
