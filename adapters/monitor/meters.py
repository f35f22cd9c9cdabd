"""A store and a platform that count what passes through them. With monitoring off, neither is in the way."""

import time
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from functools import partial, wraps
from inspect import iscoroutinefunction
from typing import Any, ParamSpec, TypeVar, cast

from prometheus_client import Counter

from adapters.ids import CampaignId, platform_of
from adapters.monitor.metrics import Metrics, PlatformState
from adapters.platform.events import Inbound
from adapters.platform.protocol import Inbox, Memory, Platform, Receipt, Rejected, RoomGone, RoomMoved, TryLater
from adapters.store.base import Commit, CommitResult, Store, StoreAway

_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")
_OUTCOMES = {StoreAway: "retry", TryLater: "retry", Rejected: "rejected", RoomGone: "gone", RoomMoved: "moved"}
_verdict: ContextVar[str] = ContextVar("what the last commit made of the event in hand")


def metered_store(store: Store, metrics: Metrics) -> Store:
    return cast(Store, _MeteredStore(store, metrics))


def metered_platform(platform: Platform, metrics: Metrics) -> Platform:
    return cast(Platform, _MeteredPlatform(platform, metrics))


class _Metered:
    """Stands for another object, and counts how each call of its coroutine methods ends."""

    def __init__(self, target: object, counter: Callable[[str, str], Counter]) -> None:
        self._target, self._counter = target, counter

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._target, name)
        if iscoroutinefunction(found):
            found = vars(self)[name] = self._counted(found)
        return found

    def _counted(self, call: Callable[_Arguments, Awaitable[_Answer]]) -> Callable[_Arguments, Awaitable[_Answer]]:
        successes = self._counter(call.__name__, "ok")

        @wraps(call)
        async def counted(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Answer:
            try:
                answer = await call(*args, **kwargs)
            except Exception as error:
                outcome = next((word for kind, word in _OUTCOMES.items() if isinstance(error, kind)), "failed")
                self._counter(call.__name__, outcome).inc()
                raise
            successes.inc()
            return answer

        return counted


class _MeteredStore(_Metered):
    def __init__(self, store: Store, metrics: Metrics) -> None:
        super().__init__(store, metrics.store_calls.labels)
        self._commit, self._seconds = self._counted(store.commit), metrics.commit_seconds

    async def commit(self, campaign: CampaignId, commit: Commit) -> CommitResult:
        with self._seconds.time():
            verdict = await self._commit(campaign, commit)
        if verdict is CommitResult.COMMITTED:
            _verdict.set("played" if commit.records else "quiet")
        elif verdict is CommitResult.DUPLICATE:
            _verdict.set("duplicate")
        return verdict


class _MeteredPlatform(_Metered):
    def __init__(self, platform: Platform, metrics: Metrics) -> None:
        self._platform, self._metrics, self._name = platform, metrics, platform_of(platform.bot)
        super().__init__(platform, partial(metrics.platform_calls.labels, self._name))
        self._enter = partial(metrics.enter, self._name)
        self._enter(PlatformState.STANDING_BY)  # only the holder of the lease connects

    async def connect(self, memory: Memory) -> None:
        self._enter(PlatformState.CONNECTING)
        await self._counted(self._platform.connect)(memory)
        self._enter(PlatformState.CONNECTED)

    async def listen(self, inbox: Inbox) -> None:
        self._enter(PlatformState.LISTENING)
        await self._platform.listen(_MeteredInbox(inbox, self._metrics, self._name))

    async def close(self) -> None:
        self._enter(PlatformState.STANDING_BY)
        await self._platform.close()


class _MeteredInbox:
    def __init__(self, inbox: Inbox, metrics: Metrics, platform: str) -> None:
        self._inbox = inbox
        self._events = partial(metrics.events.labels, platform)
        self._seconds = metrics.event_seconds.labels(platform)

    async def receive(self, event: Inbound) -> Receipt:
        _verdict.set("other")
        began = time.perf_counter()
        receipt = await self._inbox.receive(event)
        self._seconds.observe(time.perf_counter() - began)
        self._events(type(event).__name__.lower(), "refused" if receipt.refused else _verdict.get()).inc()
        return receipt
