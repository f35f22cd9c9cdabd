"""Where a replay's parts and chapters begin: at each evening, and at each scene."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from adapters.campaign.occasions import REST_SECONDS
from adapters.campaign.records import EveningBegun
from adapters.history.story import events_of
from adapters.history.timeline import Moment, RecordMoment, TalkMoment
from engine import events as ev


@dataclass(slots=True)
class Section:
    evening: int
    """0 throughout, if no evening has ever been ended."""
    scene: int
    """0 for what comes before the first scene."""
    title: str
    is_continued: bool = False
    """Whether its scene began on an earlier evening."""
    moments: list[Moment] = field(default_factory=list)


def time_of(moment: Moment) -> int:
    return (
        moment.talk.at
        if isinstance(moment, TalkMoment)
        else moment.record.at
        if isinstance(moment, RecordMoment)
        else 0
    )


def sections(moments: Sequence[Moment]) -> list[Section]:
    evenings = _evenings(moments)
    found = [Section(evenings.pop(0, 0), 0, "")]
    for place, moment in enumerate(moments):
        last = found[-1]
        if place in evenings:
            found.append(last := Section(evenings[place], last.scene, last.title, is_continued=True))
        last.moments.append(moment)
        for event in events_of(moment):
            if isinstance(event, ev.SceneChanged):
                found.append(Section(last.evening, found[-1].scene + 1, event.new))
    return found


def _evenings(moments: Sequence[Moment]) -> dict[int, int]:
    """Their numbers, by the place where each begins. Farewells and level-ups stay with the evening that has ended."""
    starts: dict[int, int] = {}
    ended, after_rest = 0, 0
    for place, moment in enumerate(moments):
        if ended and time_of(moment) - time_of(moments[place - 1]) >= REST_SECONDS:
            after_rest = place
        end = next((event for event in events_of(moment) if isinstance(event, ev.SessionEnded)), None)
        if ended and (end or _is_play(moment)):
            starts[after_rest or _with_its_cause(moments, place)], ended = ended + 1, 0
        if end:
            starts.setdefault(0, end.number)
            ended, after_rest = end.number, 0
    return starts | ({after_rest: ended + 1} if ended and after_rest else {})


def _is_play(moment: Moment) -> bool:
    if isinstance(moment, RecordMoment) and EveningBegun(recapped=True) in moment.record.campaign_events:
        return True
    return any(isinstance(event, ev.SceneChanged | ev.MoveMade) for event in events_of(moment))


def _with_its_cause(moments: Sequence[Moment], place: int) -> int:
    """The place of the words that led to the record at this place, or else its own."""
    before, moment = moments[place - 1], moments[place]
    origin = moment.record.origin if isinstance(moment, RecordMoment) else None
    return place - 1 if origin and isinstance(before, TalkMoment) and before.message == origin.message else place
