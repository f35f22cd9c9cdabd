"""A stretch of a campaign in brief: its scenes, the results that turned them, and the clues that were found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from heapq import nlargest

from adapters.campaign.journal_notes import JournalNote
from adapters.campaign.records import NoteKept
from adapters.history import journal
from adapters.history.timeline import DamagedMoment, Moment, RecordMoment, TalkMoment, Timeline
from engine import events as ev
from engine.assets import Debility, Debt
from engine.pack.effects import Status
from engine.pack.model import Outcome
from parser.text import segment
from parser.text.table_talk import is_narration

MOST_READ = 3_000
"""In records, and in lines of talk. Of a longer stretch, the end is told."""


@dataclass(slots=True)
class Scene:
    title: str
    """Empty if the audience never saw it begin."""
    results: list[ev.Entry] = field(default_factory=list)
    """Those that stand, and have some `weight`."""
    gm_lines: list[TalkMoment] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Story:
    scenes: list[Scene]
    notes: list[JournalNote]
    discoveries: list[journal.Discovery]
    is_damaged: bool

    @property
    def is_eventful(self) -> bool:
        return bool(self.notes or self.discoveries or any(scene.results for scene in self.scenes))


def events_of(moment: Moment) -> tuple[ev.Event, ...]:
    """Those that stand, and that a whole room saw."""
    is_standing = isinstance(moment, RecordMoment) and moment.standing.stands
    entry = moment.record.entry if isinstance(moment, RecordMoment) and is_standing else None
    return entry.seen_by().events if entry else ()


def weight(event: ev.Event) -> int:
    """How much an event changes the story. A roll alone counts least."""
    match event:
        case ev.Replaced(trait="status", new=Status.OUT | Status.ACTIVE):
            return 4
        case ev.Replaced(trait="status" | "career") | ev.Gained(asset=Debt()):
            return 5
        case ev.ClockChanged(new=clock) if clock and clock.filled == clock.size:
            return 5
        case ev.Noted(note=ev.Note.LEVELLED_UP | ev.Note.RESOLVED) | ev.Gained(asset=Debility()):
            return 3
        case ev.MoveMade(outcome=outcome) if outcome:
            return 1 if outcome is Outcome.WEAK else 2
    return 0


def turning_results(scenes: Iterable[Scene], most: int) -> set[int | None]:
    """The numbers of the weightiest results. Of equal ones, the later are taken."""
    ranked = ((max(map(weight, each.events)), each.number or 0) for scene in scenes for each in scene.results)
    return {number for _, number in nlargest(most, ranked)}


def first_narration(lines: Iterable[TalkMoment]) -> TalkMoment | None:
    return next((each for each in lines if is_narration(segment(each.talk.text, each.talk.formatting))), None)


async def story_of(timeline: Timeline, moments: Sequence[Moment], start: int = 0) -> Story:
    """Of corrected moments, from the place `start`. Those before it only give the first scene its title."""
    titles = (each.new for moment in moments[:start] for each in events_of(moment) if isinstance(each, ev.SceneChanged))
    scenes, kept = [Scene(["", *titles][-1])], list[int]()
    for moment in moments[start:]:
        events = events_of(moment)
        scenes += (Scene(each.new) for each in events if isinstance(each, ev.SceneChanged))
        if isinstance(moment, TalkMoment) and moment.talk.is_gm:
            scenes[-1].gm_lines.append(moment)
        elif isinstance(moment, RecordMoment):
            kept += (each.number for each in moment.record.campaign_events if isinstance(each, NoteKept))
            if moment.record.entry and any(map(weight, events)):
                scenes[-1].results.append(ev.Entry(events, moment.record.entry.number))
    if not (scenes[0].results or first_narration(scenes[0].gm_lines)):
        del scenes[0]
    answered = [each for each in journal.discoveries(moments[start:]) if each.answers]
    is_damaged = any(isinstance(moment, DamagedMoment) for moment in moments)
    return Story(scenes, await timeline.notes(kept), answered, is_damaged)
