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
        self._full_at = float("-inf")
        """When the whole burst will be back."""
        self._last_message_at = float("-inf")
        self._is_limited: bool | None = None
        """None until the homeserver has shown it, one way or the other."""

    @property
    def pace(self) -> Pace:
        now = self._clock()
        if self._is_limited is None:  # one prompt's reactions could take the whole burst, so they wait for a lull
            return Pace(offer_wait=max(0, self._last_message_at + _SECONDS_AN_EVENT - now))
        if not self._is_limited:
            return Pace()
        spare_at = self._full_at - (_BURST - _RESERVE - 1) * _SECONDS_AN_EVENT
        return Pace(True, max(0, self._opens_at - now), max(0, spare_at - now))

    @contextmanager
    def tx(self, room: str, *, is_reaction: bool = False) -> Iterator[None]:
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
            self._is_limited = True
            raise
        self._line.pop(room, None)
        self._spend()
        if not is_reaction:
            self._last_message_at = self._clock()

    def _spend(self) -> None:
        """A homeserver that takes more than the default has a higher limit, or none.

        One that has throttled us must take a second burst to show it, since it may merely refill a little faster.
        """
        now = self._clock()
        self._full_at = max(self._full_at, now) + _SECONDS_AN_EVENT
        if (self._full_at - now) / _SECONDS_AN_EVENT > (2 * _BURST if self._is_limited else _BURST + 1):
            self._is_limited = False
