"""Waiting out a store or a platform that is away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import ParamSpec, TypeVar

from adapters.store.base import StoreAway
from adapters.table.platform import TryLater

log = logging.getLogger(__name__)
_Arguments = ParamSpec("_Arguments")
_Answer = TypeVar("_Answer")


def _pauses() -> Iterator[float]:
    yield from (0.05, 0.2, 0.5, 1, 2)
    while True:
        yield 5


async def patiently(
    call: Callable[_Arguments, Awaitable[_Answer]], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> _Answer:
    """Make the very same call until it is answered."""
    pauses = _pauses()
    while True:
        try:
            return await call(*args, **kwargs)
        except (StoreAway, TryLater) as away:
            pause = (away.seconds if isinstance(away, TryLater) else None) or next(pauses)
            log.warning("trying %s again in %g s: %s", call.__name__, pause, away)
            await asyncio.sleep(pause)
