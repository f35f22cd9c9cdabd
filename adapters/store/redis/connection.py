"""The connection to a Redis server or cluster. No error of redis-py gets past it, and no password."""

import asyncio
import math
import re
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.resources import files
from secrets import token_hex
from typing import Any
from urllib.parse import urlsplit

from redis import exceptions as errors
from redis.asyncio import Redis, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.commands.core import AsyncScript

from adapters.store.base import StoreAway, StoreError
from adapters.store.redis.errors import FAILURES, has_lost_primary, is_forbidden, is_login_refused, is_passing

Argument = bytes | str | int

OLDEST_VERSION = (6, 2)

_TIMEOUT_SECONDS = 5.0
_PAGE = 500
_CALLS_AT_ONCE = 64  # Below the 100 connections at which redis-py raises where it might wait.

_MALFORMED_URL = (
    "The Redis URL is malformed. Write it as redis://[user:password@]host[:port][/database], "
    "rediss://… for TLS or unix:///path, and percent-encode any / ? # @ in the password"
)


class RedisLink:
    def __init__(self, url: str) -> None:
        self.address, self._password = _read_url(url)
        self._url = url
        self._slots = asyncio.Semaphore(_CALLS_AT_ONCE)
        self._client: Redis | RedisCluster = self._new_client(Redis)
        self._mark = token_hex(8)
        self._scripts: dict[tuple[tuple[str, ...], str], AsyncScript] = {}
        self.closed = False
        self.epoch = 0
        """Rises whenever the server may be another one, or have restarted."""
        self.is_established = False
        """Once the settings have worked, a refused password or command is the server's doing, and is waited out."""

    async def open(self) -> None:
        """Greet the server, and if it is one node of a cluster, speak to the whole cluster from then on."""
        greeting = await self._greet()
        if greeting[b"mode"] == b"cluster":
            await self._client.aclose()
            self._client = self._new_client(RedisCluster)
            async with self._connected() as cluster:
                await cluster.initialize()

    async def close(self) -> None:
        self.closed = True
        await self._client.aclose()

    async def call(self, *command: Argument) -> Any:
        async with self._slots, self._connected() as client:
            return await client.execute_command(*command)

    async def run(self, scripts: tuple[str, ...], keys: Sequence[str], *arguments: Argument) -> Any:
        """Run these files of `lua/` as one script."""
        async with self._slots, self._connected() as client:
            return await self._script(client, scripts)(keys, arguments, client)

    async def run_marked(
        self, scripts: tuple[str, ...], keys: Sequence[str], arguments: Callable[[], Sequence[Argument]]
    ) -> Any:
        """As `run`, but a server that is new to this link raises the `epoch` before `arguments` is asked for them.

        redis-py reconnects unseen. A server forgets its scripts when it stops and does not pass them to replicas,
        so a script that no other process sends finds such a server out, at no cost. It is sent with EVAL, because
        the SCRIPT LOAD with which redis-py recovers would hide that, and would teach it to other servers.
        """
        async with self._slots, self._connected() as client:
            script = self._script(client, scripts, self._mark)
            try:
                return await client.evalsha(script.sha, len(keys), *keys, *arguments())
            except errors.NoScriptError:
                self.epoch += 1
                return await client.eval(script.script, len(keys), *keys, *arguments())

    async def scan(self, pattern: str) -> list[str]:
        """The keys that match, on every node. It goes by the page, so the server is never held up."""
        async with self._connected() as client:
            return sorted({key.decode() async for key in client.scan_iter(pattern, count=_PAGE)})

    async def call_for_each(self, command: str, keys: Sequence[str]) -> list[Any]:
        """The same command for keys that may lie in different slots."""
        replies = []
        for start in range(0, len(keys), _PAGE):
            async with self._slots, self._connected() as client, client.pipeline(transaction=False) as pipeline:
                for key in keys[start : start + _PAGE]:
                    pipeline.execute_command(command, key)
                replies += await pipeline.execute()
        return replies

    async def listen(self, channel: str) -> AsyncGenerator[bytes, None]:
        """It ends when the connections are dropped, since a server that was left behind just falls silent."""
        async with self._connected() as client, client.pubsub() as subscription:
            with _cancellable():
                await subscription.subscribe(channel)
            while not self.closed and client is self._client:
                with _cancellable():
                    message = await subscription.get_message(ignore_subscribe_messages=True, timeout=1)
                if message:
                    yield message["data"]

    async def ask_each_server(self, *command: Argument) -> dict[str, dict[str, Any]]:
        """The fields of each server's answer, by its address. One that will not say gives none."""
        answers: dict[str, dict[str, Any]] = {}
        async with self._connected() as client:
            if isinstance(client, Redis):
                with suppress(errors.ResponseError):
                    return {self.address: await client.execute_command(*command)}  # type: ignore[no-untyped-call]
                return {self.address: {}}
            for node in client.get_nodes():
                answers[node.name] = {}
                # A cluster plays on without a replica, so one that is down is not waited for.
                with suppress(*(FAILURES if node.server_type == "replica" else (errors.ResponseError,))):
                    answers[node.name] = await client.execute_command(*command, target_nodes=node)
        return answers

    def _script(self, client: Any, names: tuple[str, ...], mark: str = "") -> AsyncScript:
        if (names, mark) not in self._scripts:
            sources = [(files(__package__) / "lua" / f"{name}.lua").read_bytes() for name in names]
            self._scripts[names, mark] = client.register_script(b"\n".join([*sources, f"-- {mark}".encode()]))
        return self._scripts[names, mark]

    async def _greet(self) -> dict[bytes, Any]:
        async with self._connected() as client:
            try:
                reply = await client.execute_command("HELLO")
            except TypeError:  # An option in the URL is first looked at when a connection is made.
                raise StoreError("The Redis URL has an option that redis-py does not know") from None
            except errors.ResponseError as error:
                if re.match("unknown command .HELLO|wrong number of arguments", str(error), re.IGNORECASE):
                    raise self._too_old("does not know HELLO") from None
                raise
        greeting = dict(zip(reply[::2], reply[1::2], strict=True))
        version = greeting[b"version"].decode()
        if tuple(map(int, re.findall("[0-9]+", version))) < OLDEST_VERSION:
            raise self._too_old(f"is version {version}")
        return greeting

    def _too_old(self, sign: str) -> StoreError:
        oldest = ".".join(map(str, OLDEST_VERSION))
        return StoreError(f"Redis at {self.address} {sign}, and ghostdice needs Redis {oldest} or newer")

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

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Any]:
        """The client, with its errors translated."""
        if self.closed:
            raise StoreError(f"The connection to Redis at {self.address} has been closed")
        client = self._client
        try:
            with _cancellable():
                yield client
        except FAILURES as error:
            if has_lost_primary(error) and client is self._client:
                self._drop_connections()
            # Not chained: a traceback would print the original, which may quote the password.
            raise self._translate(error) from None
        finally:
            if client is not self._client and isinstance(client, Redis):
                with suppress(*FAILURES):  # Each call that is still under way closes its own.
                    await client.connection_pool.disconnect(inuse_connections=False)

    def _drop_connections(self) -> None:
        """After a failover behind one address, all of a pool leads to the old server. A cluster redirects by itself."""
        self.epoch += 1
        if isinstance(self._client, Redis) and not self.closed:
            self._client = self._new_client(Redis)

    def _translate(self, error: Exception) -> StoreError:
        cause, refusal = self._cause(error), StoreAway if self.is_established else StoreError
        if is_login_refused(error):
            return refusal(f"Redis at {self.address} refused the user name or password: {cause}")
        if is_forbidden(error):
            return refusal(f"Redis at {self.address} does not give this user a right that it needs: {cause}")
        if is_passing(error):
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
