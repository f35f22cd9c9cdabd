"""The account's rate limit, which all its rooms share."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from adapters.matrix.homeserver import Throttled
from adapters.platform.protocol import Pace

_GRACE = 1  # how long a room's turn is kept for it
_LOOK_AGAIN = 0.25
# A homeserver does not tell its limit, so one that has throttled us is taken to have Synapse's default.
_BURST = 10
_SECONDS_AN_EVENT = 5
_RESERVE = 4  # events that are kept for results


class RateLimit:
    """While the homeserver throttles the account, rooms take turns, so that a busy one cannot starve the rest."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._line: dict[str, float] = {}
        """The rooms that wait, in order, each with the time at which it was told to try again."""
        self._opens_at = float("-inf")
        self._full_at: float | None = None
        """When the whole burst will be back. None while no limit is known."""

    @property
    def pace(self) -> Pace:
        if self._full_at is None:
            return Pace()
        now, spare_at = self._clock(), self._full_at - (_BURST - _RESERVE - 1) * _SECONDS_AN_EVENT
        return Pace(True, max(0, self._opens_at - now), max(0, spare_at - now))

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
            self._full_at = self._opens_at + (_BURST - 1) * _SECONDS_AN_EVENT
            raise
        self._line.pop(room, None)
        self._spend()

    def _spend(self) -> None:
        """A homeserver that has taken a whole burst more than we thought it would has a higher limit, or none."""
        if self._full_at is not None:
            now = self._clock()
            self._full_at = max(self._full_at, now) + _SECONDS_AN_EVENT
            if self._full_at - now > 2 * _BURST * _SECONDS_AN_EVENT:
                self._full_at = None
