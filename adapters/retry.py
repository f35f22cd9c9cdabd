"""Waiting out a store or a platform that is away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import chain, repeat
from typing import ParamSpec, TypeVar

from adapters.platform.protocol import TryLater
from adapters.store.base import StoreAway

log = logging.getLogger(__name__)
_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")
_PAUSES = (0.05, 0.2, 0.5, 1, 2, 5)


class Backoff:
    """The pauses in a run of failures: as long as the other side asks, or else longer each time."""

    def __init__(self) -> None:
        self._pauses = chain(_PAUSES, repeat(_PAUSES[-1]))

    async def wait(self, failure: Exception) -> None:
        asked = failure.seconds if isinstance(failure, TryLater) else None
        await asyncio.sleep(asked or next(self._pauses))


async def with_retry(
    call: Callable[_Arguments, Awaitable[_Answer]], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> _Answer:
    """Make the very same call until it is answered."""
    backoff = Backoff()
    while True:
        try:
            return await call(*args, **kwargs)
        except (StoreAway, TryLater) as away:
            log.warning("trying %s again: %s", call.__name__, away)
            await backoff.wait(away)
