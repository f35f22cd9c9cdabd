"""A cache for what is built from a campaign's own words, which may be of any size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sized
from threading import Lock
from typing import Generic, TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Built = TypeVar("_Built", bound=Sized)


class SizedCache(Generic[_Key, _Built]):
    """Keeps the latest results whose lengths come to at most `capacity`, and always the very latest."""

    def __init__(self, build: Callable[[_Key], _Built], capacity: int) -> None:
        self._build = build
        self._room = capacity
        self._kept: OrderedDict[_Key, _Built] = OrderedDict()
        self._lock = Lock()

    def __call__(self, key: _Key) -> _Built:
        with self._lock:
            if (built := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
                return built
        built = self._build(key)
        with self._lock:
            if self._kept.setdefault(key, built) is built:
                self._room -= len(built) + 1
            while self._room < 0 and len(self._kept) > 1:
                self._room += len(self._kept.popitem(last=False)[1]) + 1
        return built
