"""The connection to a Redis server or cluster. No error of redis-py gets past it, and no password."""

import asyncio
import math
import re
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit

from redis import exceptions as errors
from redis.asyncio import Redis, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from adapters.store.base import StoreAway, StoreError

Argument = bytes | str | int

_TIMEOUT_SECONDS = 5.0
_PAGE = 500
_CALLS_AT_ONCE = 64  # Below the 100 connections at which redis-py raises where it might wait.

_REFUSALS = (errors.AuthenticationError, errors.AuthorizationError)
_PASSING_FAULTS = (
    OSError,
    errors.AskError,
    errors.ClusterError,
    errors.ConnectionError,
    errors.OutOfMemoryError,
    errors.ReadOnlyError,
    errors.RedisClusterException,
    errors.TimeoutError,
    errors.TryAgainError,
)
_PASSING_REPLIES = ("BUSY ", "MISCONF ", "NOREPLICAS ")  # These have no class of their own.

_MALFORMED_URL = (
    "The Redis URL is malformed. Write it as redis://[user:password@]host[:port][/database], "
    "rediss://… for TLS or unix:///path, and percent-encode any / ? # @ in the password"
)


class RedisLink:
    def __init__(self, url: str) -> None:
        self.address, self._password = _read_url(url)
        self._url = url
        self._turns = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._client: Redis | RedisCluster = self._new_client(Redis)
        self.closed = False

    async def open(self) -> None:
        """Greet the server, and if it is one node of a cluster, speak to the whole cluster from then on."""
        try:
            greeting = await self.call("HELLO")
        except TypeError:  # An option in the URL is first looked at when a connection is made.
            raise StoreError("The Redis URL has an option that redis-py does not know") from None
        if greeting[greeting.index(b"mode") + 1] == b"cluster":
            await self._client.aclose()
            self._client = self._new_client(RedisCluster)
            with self._translating():
                await self._client.initialize()

    async def close(self) -> None:
        self.closed = True
        await self._client.aclose()

    async def call(self, *command: Argument) -> Any:
        with self._translating():
            return await self._send(*command)

    async def run(self, scripts: tuple[str, ...], keys: Sequence[str], *arguments: Argument) -> Any:
        """Run these files of `lua/` as one script."""
        source, digest = _script(scripts)
        with self._translating():
            try:
                return await self._send("EVALSHA", digest, len(keys), *keys, *arguments)
            except errors.NoScriptError:
                return await self._send("EVAL", source, len(keys), *keys, *arguments)

    async def scan(self, pattern: str) -> list[str]:
        """The keys that match, on every node. It goes by the page, so the server is never held up."""
        with self._translating():
            return sorted({key.decode() async for key in self._client.scan_iter(pattern, count=_PAGE)})

    async def call_for_each(self, command: str, keys: Sequence[str]) -> list[Any]:
        """The same command for keys that may lie in different slots."""
        replies = []
        with self._translating():
            for start in range(0, len(keys), _PAGE):
                async with self._turns, self._client.pipeline(transaction=False) as pipeline:
                    for key in keys[start : start + _PAGE]:
                        pipeline.execute_command(command, key)
                    replies += await pipeline.execute()
        return replies

    async def listen(self, channel: str) -> AsyncGenerator[bytes, None]:
        with self._translating():
            async with self._client.pubsub() as subscription:
                with _cancellable():
                    await subscription.subscribe(channel)
                while not self.closed:
                    with _cancellable():
                        message = await subscription.get_message(ignore_subscribe_messages=True, timeout=1)
                    if message:
                        yield message["data"]

    async def settings(self, names: Sequence[str]) -> dict[str, dict[Any, Any]]:
        """What CONFIG GET says of these, by the address of each server."""
        with self._translating():
            if isinstance(self._client, Redis):
                return {self.address: await self._client.config_get(*names)}
            return {
                node.name: await self._client.config_get(*names, target_nodes=node) for node in self._client.get_nodes()
            }

    async def _send(self, *command: Argument) -> Any:
        async with self._turns:
            return await self._client.execute_command(*command)

    def _new_client(self, kind: type[Redis] | type[RedisCluster]) -> Redis | RedisCluster:
        try:
            return kind.from_url(
                self._url,
                protocol=2,
                socket_timeout=_TIMEOUT_SECONDS,
                socket_connect_timeout=_TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 1),  # Enough for a connection gone stale. Waiting is the caller's job.
            )
        except (errors.RedisError, errors.RedisClusterException, TypeError, ValueError) as error:
            raise StoreError(f"The URL does not suit Redis at {self.address}: {self._cause(error)}") from None

    @contextmanager
    def _translating(self) -> Iterator[None]:
        if self.closed:
            raise StoreError(f"The connection to Redis at {self.address} has been closed")
        try:
            with _cancellable():
                yield
        except (errors.RedisError, errors.RedisClusterException, OSError) as error:
            # Not chained: a traceback would print the original, which may quote the password.
            raise self._translate(error) from None

    def _translate(self, error: Exception) -> StoreError:
        cause = self._cause(error)
        if isinstance(error, _REFUSALS) or isinstance(error.__cause__, _REFUSALS):
            return StoreError(f"Redis at {self.address} refused the user name or password: {cause}")
        if isinstance(error, _PASSING_FAULTS) or str(error).startswith(_PASSING_REPLIES):
            return StoreAway(f"Redis at {self.address} cannot be used just now: {cause}")
        return StoreError(f"Redis at {self.address} cannot be used: {cause}")

    def _cause(self, error: Exception) -> str:
        cause = str(error) or type(error).__name__
        return cause.replace(self._password, "***") if self._password else cause


@contextmanager
def _cancellable() -> Iterator[None]:
    """redis-py writes under `asyncio.wait_for`, which on Python 3.11 drops a cancellation that comes as it ends."""
    task = asyncio.current_task()
    assert task is not None
    before = task.cancelling()
    try:
        yield
    except Exception:
        if task.cancelling() <= before:
            raise
    if task.cancelling() > before:
        raise asyncio.CancelledError


def milliseconds(seconds: float) -> int:
    return max(1, math.ceil(seconds * 1000))  # Redis refuses an expiry of 0.


def term(seconds: float | None) -> Argument:
    return "" if seconds is None else int(seconds * 1000)


def counted(lists: Sequence[Sequence[Argument]]) -> list[Argument]:
    """Lists as `lua/lists.lua` reads them."""
    return [argument for each in lists for argument in (len(each), *each)]


def _read_url(url: str) -> tuple[str, str | None]:
    """The address to show and the password to hide. Stricter than redis-py, which guesses at what it cannot read."""
    try:
        parts, options = urlsplit(url), parse_url(url)
    except ValueError:
        raise StoreError(_MALFORMED_URL) from None
    if "decode_responses" in options or "protocol" in options:
        raise StoreError("The Redis URL must not set decode_responses or protocol")
    if parts.scheme == "unix" and parts.path:
        return parts.path, options.get("password")
    # An @ further on means that a character of the password cut the host short.
    if not parts.hostname or not re.fullmatch(r"/?\d*", parts.path) or "@" in parts.query + parts.fragment:
        raise StoreError(_MALFORMED_URL)
    return parts.netloc.rpartition("@")[2], options.get("password")


@cache
def _script(names: tuple[str, ...]) -> tuple[bytes, str]:
    source = b"\n".join((files(__package__) / "lua" / f"{name}.lua").read_bytes() for name in names)
    return source, sha1(source, usedforsecurity=False).hexdigest()
