"""The short "previously" that a room is told on one of the occasions in `adapters.campaign.occasions`."""

from collections.abc import Callable, Sequence

from adapters.campaign.model import Campaign
from adapters.campaign.records import Arrived, EveningBegun, PlayerSaved
from adapters.history.story import MOST_READ, events_of, story_of
from adapters.history.story_lines import SHORT, story_lines
from adapters.history.timeline import Moment, RecordMoment, Timeline
from adapters.platform.views import Line
from adapters.render.boundaries import boundary_lines
from adapters.render.quotations import Quoter
from adapters.render.voice import Voice
from engine.events import SessionEnded
from engine.ids import PlayerId


def occasion_in(moment: RecordMoment) -> EveningBegun | Arrived | None:
    return next((each for each in moment.record.campaign_events if isinstance(each, EveningBegun | Arrived)), None)


async def previously(timeline: Timeline, campaign: Campaign, voice: Voice, moment: RecordMoment) -> list[Line]:
    """A newcomer is also shown the table's lines and veils, which are never folded away."""
    occasion, origin, seat = occasion_in(moment), moment.record.origin, timeline.audience.seat
    is_here = origin is not None and seat.is_of(origin.room)
    if not (occasion == EveningBegun(recapped=True) or (isinstance(occasion, Arrived) and is_here)):
        return []
    story = await _story_so_far(timeline, campaign, voice, moment)
    if isinstance(occasion, Arrived) and occasion.is_new and campaign.boundaries:
        return [*boundary_lines(voice, campaign.boundaries), *([(), *story] if story else ())]
    return story


async def _story_so_far(timeline: Timeline, campaign: Campaign, voice: Voice, moment: RecordMoment) -> list[Line]:
    """Nothing, if nothing happened that is worth a message."""
    occasion, seat = occasion_in(moment), timeline.audience.seat
    moments = await timeline.between(moment.position - MOST_READ, moment.position - 1, MOST_READ)
    if isinstance(occasion, Arrived):
        player = campaign.player(occasion.player)
        key, name = "previously-new" if occasion.is_new else "previously-back", player.name if player else ""
        heading = voice.heading(key, name=name)
        start = 0 if occasion.is_new else _start_of_absence(moments, occasion.player)
        # The move that brought them back is no news to them.
        moments = [each for each in moments if not (isinstance(each, RecordMoment) and _is_with(each, moment))]
    else:
        *earlier, end = _places_after(moments, _ends_evening) or [0]
        heading, start, moments = voice.heading("previously-evening"), max(earlier, default=0), moments[:end]
    story = await story_of(timeline, moments, start)
    has_enough_scenes = len(story.scenes) > (1 if isinstance(occasion, Arrived) else 0)
    if not (story.is_eventful or has_enough_scenes):
        return []
    return story_lines(Quoter(voice, seat, campaign.options.reminders.zone), heading, story, SHORT, campaign.game)


def _is_with(one: RecordMoment, other: RecordMoment) -> bool:
    return (one.record.origin, one.record.at) == (other.record.origin, other.record.at) and bool(
        one.record.origin and one.record.origin.message
    )


def _ends_evening(moment: Moment) -> bool:
    return any(isinstance(event, SessionEnded) for event in events_of(moment))


def _places_after(moments: Sequence[Moment], fits: Callable[[Moment], bool]) -> list[int]:
    return [place for place, moment in enumerate(moments, 1) if fits(moment)]


def _start_of_absence(moments: Sequence[Moment], player: PlayerId) -> int:
    """The last time that they were saved is their return. They left before all of these, if it is the only time."""
    saved = [
        (place, event.player.away)
        for place, moment in enumerate(moments, 1)
        for event in (moment.record.campaign_events if isinstance(moment, RecordMoment) else ())
        if isinstance(event, PlayerSaved) and event.player.id == player
    ][:-1]
    start = len(moments) if saved else 0
    while saved and saved[-1][1]:
        start, _ = saved.pop()
    return start
