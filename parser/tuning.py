"""How a GM's answers change which questions their table is asked.

Each answer shifts the log odds of the move that the question put first and, since tables differ most in how often they
roll at all, those of every move. The steps are such that the shift comes to rest where about two questions in three
are confirmed.
"""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import Struct

from parser.reading import Action, Reading, Reason

ANY_MOVE = ""
TUNED = (Reason.PARAPHRASE, Reason.UNCLEAR_ACT, Reason.UNCLEAR_TRIGGER, Reason.WHICH_MOVE)
_CONFIRMATIONS_BEFORE_OFFER = 6
_UP, _DOWN = 0.11, -0.2
_LOWEST, _HIGHEST = -1.6, 0.2
"""Never so low that no question comes, since only an answer can raise it again."""
_NOTICEABLE = -0.7
_LIKELY = 0.5


class Leaning(Struct, frozen=True, omit_defaults=True):
    shift: float = 0
    confirmed: int = 0
    """How many of the latest questions in a row."""
    is_hands_free: bool = False

    @property
    def asks_less(self) -> bool:
        return self.shift <= _NOTICEABLE

    @property
    def has_earned_trust(self) -> bool:
        """Whether this is the moment to offer hands-free."""
        return self.confirmed == _CONFIRMATIONS_BEFORE_OFFER and not self.is_hands_free

    def after(self, *, is_confirmed: bool) -> "Leaning":
        shift = max(_LOWEST, min(_HIGHEST, self.shift + (_UP if is_confirmed else _DOWN)))
        return Leaning(round(shift, 2), self.confirmed + 1 if is_confirmed else 0, self.is_hands_free)


Leanings = Mapping[str, Leaning]
"""By move, and for `ANY_MOVE`."""


def after_ruling(leanings: Leanings, move: str, *, is_confirmed: bool) -> dict[str, Leaning]:
    changed = {each: leanings.get(each, Leaning()).after(is_confirmed=is_confirmed) for each in (ANY_MOVE, move)}
    return {**leanings, **changed}


def shifts_of(leanings: Leanings) -> tuple[tuple[str, float], ...]:
    return tuple((move, leaning.shift) for move, leaning in leanings.items())


def tuned(reading: Reading, leanings: Leanings) -> Reading:
    """Roll what the GM has made hands-free. A reading with no chance was weighed in no context, so no shift met it."""
    if reading.reason not in TUNED or (leaning := leanings.get(reading.candidates[0].move)) is None:
        return reading
    if reading.chance is None and leaning.shift <= _LOWEST and reading.reason is Reason.PARAPHRASE:
        return Reading(Action.QUIET, stops=reading.stops)
    if leaning.is_hands_free and (reading.chance or _LIKELY) >= _LIKELY:
        return replace(reading, action=Action.ROLL, reason=None, candidates=reading.candidates[:1])
    return reading
