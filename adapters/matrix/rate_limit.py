"""The account's rate limit, which all its rooms share."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from adapters.matrix.homeserver import Throttled

_GRACE = 1  # how long a room's turn is kept for it
_LOOK_AGAIN = 0.25
_REFILL = 50  # Synapse's default burst of 10 events comes back at one in 5 seconds


class RateLimit:
    """While the homeserver throttles the account, rooms take turns, so that a busy one cannot starve the rest."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._line: dict[str, float] = {}
        """The rooms that wait, in order, each with the time at which it was told to try again."""
        self._opens_at = float("-inf")

    @property
    def is_scarce(self) -> bool:
        return self._clock() < self._opens_at + _REFILL

    @contextmanager
    def tx(self, room: str) -> Iterator[None]:
        """Around the sending of one event. Raises `Throttled` while another room is ahead."""
        now = self._clock()
        self._line = {each: due for each, due in self._line.items() if each == room or now < due + _GRACE}
        if next(iter(self._line), room) != room:
            self._line[room] = max(now, self._opens_at) + _LOOK_AGAIN
            raise Throttled("the account is at its rate limit, and another room is next", self._line[room] - now)
        try:
            yield
        except Throttled as error:
            self._line[room] = self._opens_at = self._clock() + (error.seconds or 0)
            raise
        self._line.pop(room, None)
