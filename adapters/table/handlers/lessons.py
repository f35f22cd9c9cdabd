"""A table's own slang: taught by the GM, or noticed in the GM's answers."""

from adapters.table import workers
from adapters.table.committing.turn import Turn
from adapters.table.handlers import granted, handle
from adapters.table.objections import Objection
from adapters.table.state.archive import Loaded
from adapters.table.state.campaign import Streak
from adapters.table.state.records import LessonsSaved, News, StreakSaved
from engine.errors import Refused, require_room, require_short
from engine.limits import NAME_LENGTH
from engine.prompts import Prompt
from engine.rules.choices import NONE
from engine.rules.triggers import OTHER
from parser import prose
from parser.commands.requests import Forget, ShowLessons, Teach
from parser.prose import lessons as taught
from parser.reading import Reason
from parser.terms import vocabulary_of
from parser.vocabulary import Lesson

_LESSON = "lesson"
_MOST_LESSONS = 200
_TIMES_BEFORE_OFFERING = 3
# The doubts that are about a word, and so could be settled by a lesson.
_ABOUT_THE_WORDING = (Reason.WHICH_ATTACK, Reason.WHICH_MOVE, Reason.UNCLEAR_TRIGGER, Reason.PARAPHRASE)


async def study(loaded: Loaded) -> None:
    """Prepare a campaign's many words ahead of its prose, or a thread that every table needs would have to."""
    vocabulary = vocabulary_of(loaded.pack, loaded.campaign.lessons)
    if taught.needs_study(vocabulary):
        await workers.run(loaded.campaign.id, taught.study, vocabulary)


async def _lessons_on(turn: Turn, wording: str) -> tuple[Lesson, ...] | None:
    """The lessons on any form of this wording, or None if there is no word in it to learn."""

    def find() -> tuple[Lesson, ...] | None:
        if not (form := prose.read_lesson(wording)):
            return None
        return tuple(each for each in turn.campaign.lessons if prose.read_lesson(each.wording) == form)

    return await workers.run(turn.campaign.id, find)


@handle.register
async def teach(request: Teach, turn: Turn) -> None:
    turn.require_gm()
    require_short(request.wording, NAME_LENGTH)
    if (older := await _lessons_on(turn, request.wording)) is None:
        raise Refused(Objection.UNTEACHABLE, wording=request.wording)
    require_room(len(turn.campaign.lessons) - len(older) + 1, _MOST_LESSONS, "lessons")
    saved = LessonsSaved((Lesson(request.wording, request.move),), older)
    turn.announce(News.TAUGHT, saved, wording=request.wording, move=request.move or "")


@handle.register
async def forget(request: Forget, turn: Turn) -> None:
    turn.require_gm()
    require_short(request.wording, NAME_LENGTH)
    if not (lessons := await _lessons_on(turn, request.wording)):
        raise Refused(Objection.NO_SUCH_LESSON, wording=request.wording)
    turn.announce(News.FORGOTTEN, LessonsSaved(removed=lessons), wording=lessons[0].wording)


@handle.register
async def show_lessons(request: ShowLessons, turn: Turn) -> None:
    voice, lessons = turn.voice, turn.campaign.lessons
    listed = (
        voice.lines("lesson", **voice.details({"wording": each.wording, "move": each.move or ""})) for each in lessons
    )
    turn.reply([*voice.lines("lessons", count=len(lessons)), *(line for lines in listed for line in lines)])


async def notice_answer(turn: Turn, prompt: Prompt, choice: str) -> None:
    wording = prompt.details.get("wording", "")
    if not 0 < len(wording) <= NAME_LENGTH or choice == OTHER or prompt.details.get("doubt") not in _ABOUT_THE_WORDING:
        return
    move = None if choice == NONE else choice
    last = turn.campaign.habits.get(wording)
    streak = Streak(move, last.times + 1 if last and last.move == move else 1)
    turn.arrange(StreakSaved(wording, streak))
    if streak.times == _TIMES_BEFORE_OFFERING:
        await turn.petition(_LESSON, {"wording": wording, "move": move or ""})


async def _learn(turn: Turn, details: dict[str, str]) -> None:
    await teach(Teach(details["wording"], details["move"] or None), turn)


granted[_LESSON] = _learn
