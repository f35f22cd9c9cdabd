"""The recap of a scene, an evening or a number of days."""

from enum import auto
from typing import NamedTuple

from adapters.campaign.repository import Loaded, Repository
from adapters.history.search import Search
from adapters.history.story import MOST_READ, events_of, story_of
from adapters.history.story_lines import FULL, story_lines
from adapters.history.timeline import Audience, Moment, RecordMoment, TalkMoment
from adapters.platform.views import Line
from adapters.render.quotations import Quoter
from adapters.render.voice import Voice, yes_no
from engine import events as ev
from engine.errors import Problem, Refused
from engine.text import folded
from parser.commands.builders.recap import Period, Unit

_DAY_SECONDS = 24 * 3600


class RecapProblem(Problem):
    NO_SUCH_SCENE = auto()
    NO_SUCH_EVENING = auto()


class _Stretch(NamedTuple):
    number: int
    first: int
    last: int
    """The positions of its first record and its last."""
    title: str = ""


async def recap_of(
    repository: Repository, loaded: Loaded, audience: Audience, voice: Voice, period: Period, now: int
) -> list[Line]:
    """`loaded` must be fresh from the store, as for a search."""
    search = Search(repository, loaded, audience)
    timeline, end, landmarks = search.timeline, loaded.position, await search.landmarks()
    scenes, since = _scenes(landmarks, end), 0
    if period.unit is Unit.DAYS:
        since = now - (period.number or 1) * _DAY_SECONDS
        stretch = _Stretch(period.number or 1, await timeline.position_at(since), end)
    elif period.unit is Unit.SCENE:
        stretch = _scene(scenes, period, end)
    else:
        stretch = _evening(_evenings(landmarks, loaded), period, is_resting=loaded.campaign.resting_since is not None)
    first = max(stretch.first, stretch.last - MOST_READ)
    moments = [each for each in await timeline.between(first, stretch.last, MOST_READ) if _is_since(each, since)]
    begun = moments[0].order if moments else (first, 0)
    earlier = [each for each in landmarks if each.order < begun]
    story = await story_of(timeline, [*earlier, *moments], len(earlier))
    heading = voice.heading(f"recap-{period.unit}", number=stretch.number, numbered=yes_no(stretch.number))
    if first > max(stretch.first, audience.start.position):
        heading += voice.aside("recap-cut")
    quoter = Quoter(voice, audience.seat, loaded.campaign.options.reminders.zone)
    is_latest = stretch.last == end or (period.unit is Unit.EVENING and period.number is None)
    return story_lines(quoter, heading, story, FULL, loaded.campaign.game if is_latest else None)


def _is_since(moment: Moment, time: int) -> bool:
    if isinstance(moment, TalkMoment):
        return moment.talk.at >= time
    return not isinstance(moment, RecordMoment) or moment.record.at >= time


def _scenes(landmarks: list[RecordMoment], end: int) -> list[_Stretch]:
    """Numbered as the chapters of the same audience's replay are."""
    starts = [(each.position, e.new) for each in landmarks for e in events_of(each) if isinstance(e, ev.SceneChanged)]
    lasts = [*(position - 1 for position, _ in starts[1:]), end]
    return [_Stretch(at + 1, first, lasts[at], title) for at, (first, title) in enumerate(starts)]


def _scene(scenes: list[_Stretch], period: Period, end: int) -> _Stretch:
    if period.title:
        found = [each for each in scenes if folded(period.title) in folded(each.title)]
    elif period.number is not None:
        found = [each for each in scenes if each.number == period.number]
    else:
        found = scenes[:-1] if period.is_previous else scenes or [_Stretch(0, 0, end)]
    if not found:
        raise Refused(RecapProblem.NO_SUCH_SCENE, count=len(scenes))
    return found[-1]


def _evenings(landmarks: list[RecordMoment], loaded: Loaded) -> list[_Stretch]:
    """The last of them has not ended, and may not have begun."""
    ends = [(e.number, each.position) for each in landmarks for e in events_of(each) if isinstance(e, ev.SessionEnded)]
    ends.append((loaded.campaign.game.sessions + 1, loaded.position))
    return [_Stretch(number, ends[at - 1][1] + 1 if at else 0, last) for at, (number, last) in enumerate(ends)]


def _evening(evenings: list[_Stretch], period: Period, *, is_resting: bool) -> _Stretch:
    if period.number is not None:
        found = [each for each in evenings if each.number == period.number]
    else:
        found = evenings[:-1] if period.is_previous or (is_resting and len(evenings) > 1) else evenings
    if not found:
        raise Refused(RecapProblem.NO_SUCH_EVENING, first=evenings[0].number, last=evenings[-1].number)
    return found[-1]
