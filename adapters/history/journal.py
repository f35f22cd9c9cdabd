"""The pages of the journal that write themselves, from a run of moments.

The moments may be the whole of `Audience.corrected`, or only those that bear on one page. Either way they have passed
the audience's filter, so a page holds nothing that its reader may not see. Notes come from `Timeline.notes`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from adapters.history.timeline import Moment, RecordMoment, TalkMoment
from engine import events as ev
from engine.pack.model import Outcome
from engine.text import Text, folded
from parser.recall import may_be_answer, name_query, searchable
from parser.text import segment

LORE_MOVES = ("discern", "spout_lore")
ANSWER_WITHIN = 12
"""How many lines of talk the GM's answer is waited for."""
_NUMBERING = re.compile(r"(?<=\D)-?\d+$")


class NpcState(StrEnum):
    PRESENT = auto()
    DOWN = auto()
    GONE = auto()
    """Left the scene without having been taken down."""


@dataclass(frozen=True, slots=True)
class Appearance:
    position: int
    at: int
    scene: str


@dataclass(slots=True)
class NpcPage:
    name: str
    appearances: list[Appearance] = field(default_factory=list)
    state: NpcState = NpcState.PRESENT
    description: TalkMoment | None = None
    """The GM's first words about them."""


@dataclass(slots=True)
class Discovery:
    """A hit on Discern or Spout Lore, with what was asked and what the GM answered."""

    position: int
    at: int
    scene: str
    result: int | None
    move: str
    who: str
    declaration: TalkMoment | None = None
    """The words that made the roll."""
    questions: list[Text | TalkMoment] = field(default_factory=list)
    """Each was picked from the move's list, or asked in the player's own words."""
    answers: list[TalkMoment] = field(default_factory=list)


def scene_begun(entry: ev.Entry) -> str | None:
    """The title that the scene has after this entry, if the entry changes it."""
    return next((each.new for each in reversed(entry.all_events) if isinstance(each, ev.SceneChanged)), None)


def lore_rolls(entry: ev.Entry) -> list[ev.MoveMade]:
    rolls = (each for each in entry.events if isinstance(each, ev.MoveMade))
    return [roll for roll in rolls if roll.attempt.move in LORE_MOVES and roll.outcome is not Outcome.MISS]


def npc_states(entry: ev.Entry) -> Iterator[tuple[str, NpcState, bool]]:
    """Each NPC's name and state, and whether they have just appeared. It takes only what a whole room is told."""
    for event in entry.events:
        match event:
            case ev.Noted(note=ev.Note.APPEARED, who=names):
                yield from ((name, NpcState.PRESENT, True) for name in names.split(", "))
            case ev.Noted(note=ev.Note.DEPARTED, who=names):
                yield from ((name, NpcState.GONE, False) for name in names.split(", "))
            case (
                ev.Hit(who=who, after=ev.Condition(bar=0, hp=None) as condition)
                | ev.Healed(who=who, after=ev.Condition(hp=None) as condition)
                | ev.Shown(who=who, condition=ev.Condition(hp=None) as condition)
            ) if who:
                yield who.name, NpcState.PRESENT if condition.bar else NpcState.DOWN, False


def npc_pages(moments: Sequence[Moment]) -> list[NpcPage]:
    """In the order of their first appearances."""
    pages: dict[str, NpcPage] = {}
    for moment, entry, scene in standing(moments):
        if not (entry and isinstance(moment, RecordMoment)):
            continue
        if any(isinstance(event, ev.SceneChanged) for event in entry.events):  # even one who was renamed has left
            for present in (page for page in pages.values() if page.state is NpcState.PRESENT):
                present.state = NpcState.GONE
        for name, state, appears in npc_states(entry):
            page = pages.setdefault(folded(name), NpcPage(name)) if appears else pages.get(folded(name))
            if page and appears:
                page.appearances.append(Appearance(moment.position, moment.record.at, scene))
            if page and not (state is NpcState.GONE and page.state is NpcState.DOWN):
                page.state = state
    told = (each for each in moments if isinstance(each, TalkMoment) and each.talk.is_gm)
    narration = [(each, searchable(each.talk.text, each.talk.formatting)) for each in told] if pages else []
    for page in pages.values():
        page.description = _first_mention(_NUMBERING.sub("", page.name), narration)
    return list(pages.values())


def _first_mention(name: str, narration: Iterable[tuple[TalkMoment, str]]) -> TalkMoment | None:
    query = name_query(name)
    opening = query.words[0].spellings[0][:2] if query.words else ""  # far quicker to look for than the pattern
    found = (line for line, text in narration if opening in text and query.is_phrase_in(text))
    return next((line for line in found if not segment(line.talk.text, line.talk.formatting).is_aside), None)


def discoveries(moments: Sequence[Moment]) -> list[Discovery]:
    """Oldest first, answered or not. The answer is what the GM says next, one message for each question at most."""
    found: list[Discovery] = []
    waiting: list[tuple[Discovery, int]] = []
    """Each with the number of lines that had been said before it."""
    lines, last_line = 0, None
    for moment, entry, scene in standing(moments):
        if isinstance(moment, TalkMoment):
            lines, last_line = lines + 1, moment
            waiting = [(each, since) for each, since in waiting if lines - since <= ANSWER_WITHIN]
            waiting = [(each, since) for each, since in waiting if not _has_moved_on(each, moment)]
            _take_line([each for each, _ in waiting], moment)
        elif entry and isinstance(moment, RecordMoment):
            begun = [_discovery(moment, roll, scene, last_line) for roll in lore_rolls(entry)]
            found += begun
            waiting = [*(waiting if scene_begun(entry) is None else ()), *((each, lines) for each in begun)]
            for discovery in (each for each, _ in waiting if each.result == entry.number):
                discovery.questions += (each.name for each in entry.events if isinstance(each, ev.Chose))
    return found


def _discovery(moment: RecordMoment, roll: ev.MoveMade, scene: str, last_line: TalkMoment | None) -> Discovery:
    record = moment.record
    cause = last_line if last_line and record.origin and last_line.message == record.origin.message else None
    number = record.entry.number if record.entry else None
    return Discovery(moment.position, record.at, scene, number, roll.attempt.move, roll.who.name, cause)


def _has_moved_on(discovery: Discovery, line: TalkMoment) -> bool:
    """Once it has an answer, a player's line that is no further question of the roller's ends it."""
    return bool(discovery.answers) and not line.talk.is_gm and not _is_question_of(discovery, line)


def _is_question_of(discovery: Discovery, line: TalkMoment) -> bool:
    return line.talk.character == discovery.who and line.talk.text.rstrip().endswith("?")


def _take_line(waiting: Sequence[Discovery], line: TalkMoment) -> None:
    if not (waiting and line.talk.is_gm):
        for discovery in waiting:
            if _is_question_of(discovery, line) and len(discovery.answers) < _most_questions(discovery):
                discovery.questions.append(line)
        return
    if not may_be_answer(line.talk.text, line.talk.formatting):
        return
    owed = [each for each in waiting if len(each.answers) < max(1, len(each.questions))]
    text = searchable(line.talk.text, line.talk.formatting)
    named = [each for each in owed if name_query(each.who).is_phrase_in(text)]
    for discovery in named or sorted(owed, key=lambda each: bool(each.answers))[:1]:
        discovery.answers.append(line)


def _most_questions(discovery: Discovery) -> int:
    return 3 if discovery.move == "discern" else 1


def standing(moments: Sequence[Moment]) -> Iterator[tuple[Moment, ev.Entry | None, str]]:
    """Each moment with its entry and its scene, less the results that were taken back."""
    records = [each for each in moments if isinstance(each, RecordMoment)]
    rewinds = ((each.record.entry.rewind, each.position) for each in records if each.record.entry)
    rewound_at = {rewind.result: position for rewind, position in rewinds if rewind}
    scene = ""
    for moment in moments:
        entry = moment.record.entry if isinstance(moment, RecordMoment) else None
        if isinstance(moment, RecordMoment) and not moment.standing.stands:
            continue
        if entry and moment.position < rewound_at.get(entry.number or 0, 0):
            continue
        if entry and (title := scene_begun(entry)) is not None:
            scene = title
        yield moment, entry, scene
