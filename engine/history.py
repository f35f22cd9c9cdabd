"""The end of the log, and which of its results still stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine import limits
from engine.errors import GhostdiceError, Refused, RuleProblem
from engine.events import Entry, Event, PromptEvent, Rewind


class HistoryNeeded(GhostdiceError):
    """The command reaches further back than the history that it was given. Give it more, and decide again."""


@dataclass(slots=True)
class Result:
    events: list[Event] = field(default_factory=list)
    """All that it has had, over all its entries, but for those of prompts."""
    voided: set[int] = field(default_factory=set)
    overrides: Rewind | None = None
    """What it took back of an earlier result, as a halved blow does of the whole one."""

    @property
    def standing(self) -> dict[int, Event]:
        return {place: event for place, event in enumerate(self.events) if place not in self.voided}


class History:
    def __init__(self, entries: Sequence[Entry] = (), *, whole: bool = False, settled: int = 0) -> None:
        """Results up to `settled` were played under other rules, and are out of reach."""
        self._settled = settled
        self._entries = entries
        self._whole = whole
        self._starts: dict[int, int] = {}
        self._results: defaultdict[int, Result] = defaultdict(Result)
        for place, entry in enumerate(entries):
            if entry.number is not None:
                self._take(place, entry.number, entry)

    def _take(self, place: int, number: int, entry: Entry) -> None:
        result = self._results[number]
        if not entry.continues:
            self._starts[number] = place
        if entry.rewind:
            self._results[entry.rewind.result].voided.update(entry.rewind.voided)
            if entry.rewind.result != number:
                result.overrides = entry.rewind
            elif result.overrides and not result.standing:
                self._results[result.overrides.result].voided.difference_update(result.overrides.voided)
        result.events.extend(event for event in entry.events if not isinstance(event, PromptEvent))

    def result(self, number: int) -> Result:
        if number <= self._settled:
            raise Refused(RuleProblem.RULES_CHANGED)
        if number in self._starts:
            return self._results[number]
        if self._whole:
            raise Refused(RuleProblem.NO_SUCH_RESULT, number=str(number))
        raise HistoryNeeded

    def latest_first(self, latest: int) -> Iterator[tuple[int, Result]]:
        for number in range(latest, max(0, latest - limits.REACH), -1):
            yield number, self.result(number)

    def since(self, number: int) -> Sequence[Entry]:
        """The entries from the one that began this result."""
        self.result(number)
        return self._entries[self._starts[number] :]

    def standing_since(self, number: int) -> Iterator[tuple[int, Event]]:
        """The standing events of the results that began after this one."""
        for later in self._starts:
            if later > number:
                yield from ((later, event) for event in self._results[later].standing.values())

    def overrider_of(self, number: int) -> int | None:
        for later, result in self._results.items():
            if result.overrides and result.overrides.result == number and result.standing:
                return later
        return None
