"""A cache for what is built from a campaign's own words, which may be of any size."""

from collections.abc import Callable, Hashable, Sized
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache, cached

_Key = TypeVar("_Key", bound=Hashable)
_Built = TypeVar("_Built", bound=Sized)
_OVERHEAD = 100
"""What even an empty result counts for, since its key is kept too."""


def cached_by_size(capacity: int) -> Callable[[Callable[[_Key], _Built]], Callable[[_Key], _Built]]:
    """Keep the latest results whose lengths come to at most `capacity`."""
    return cached(LRUCache(capacity, getsizeof=lambda built: len(built) + _OVERHEAD), lock=Lock())
