"""Waiting out a store or a platform that is away."""

import logging
from collections.abc import Awaitable, Callable
from typing import ParamSpec, TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from adapters.platform.protocol import TryLater
from adapters.store.base import StoreAway

log = logging.getLogger(__name__)
_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")
_Errors = tuple[type[Exception], ...]
_PAUSES = (0.05, 0.2, 0.5, 1, 2, 5)


def retrying(errors: _Errors, logger: logging.Logger, warning: str, *, unless: _Errors = ()) -> AsyncRetrying:
    """A policy that calls an `async def` function until it stops raising these errors, and logs each failure."""
    return AsyncRetrying(
        retry=retry_if_exception(lambda error: isinstance(error, errors) and not isinstance(error, unless)),
        wait=_pause,
        before_sleep=lambda state: logger.warning("%s: %s", warning, _failure(state)),
    )


async def with_retry(
    call: Callable[_Arguments, Awaitable[_Answer]], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> _Answer:
    """Make the very same call until it is answered."""

    async def attempt() -> _Answer:  # tenacity would not await a plain function that returns an awaitable
        return await call(*args, **kwargs)

    name = getattr(call, "__name__", "a call")
    return await retrying((StoreAway, TryLater), log, f"trying {name} again")(attempt)


def _pause(state: RetryCallState) -> float:
    """As long as the other side asks, or else longer each time."""
    failure = _failure(state)
    asked = failure.seconds if isinstance(failure, TryLater) else None
    return asked or _PAUSES[min(state.attempt_number, len(_PAUSES)) - 1]


def _failure(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None
