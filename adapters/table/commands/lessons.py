"""A table's own slang: taught by the GM, or noticed in the GM's answers."""

from adapters import workers
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Streak
from adapters.campaign.records import LessonsSaved, News, StreakSaved
from adapters.campaign.repository import Loaded
from adapters.table.commands import granted, handle
from adapters.table.transaction import Transaction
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


async def _lessons_on(tx: Transaction, wording: str) -> tuple[Lesson, ...] | None:
    """The lessons on any form of this wording, or None if there is no word in it to learn."""

    def find() -> tuple[Lesson, ...] | None:
        if not (form := prose.read_lesson(wording)):
            return None
        return tuple(each for each in tx.campaign.lessons if prose.read_lesson(each.wording) == form)

    return await workers.run(tx.campaign.id, find)


@handle.register
async def teach(request: Teach, tx: Transaction) -> None:
    tx.require_gm()
    require_short(request.wording, NAME_LENGTH)
    if (older := await _lessons_on(tx, request.wording)) is None:
        raise Refused(TableProblem.UNTEACHABLE, wording=request.wording)
    require_room(len(tx.campaign.lessons) - len(older) + 1, _MOST_LESSONS, "lessons")
    saved = LessonsSaved((Lesson(request.wording, request.move),), older)
    tx.announce(News.TAUGHT, saved, wording=request.wording, move=request.move or "")


@handle.register
async def forget(request: Forget, tx: Transaction) -> None:
    tx.require_gm()
    require_short(request.wording, NAME_LENGTH)
    if not (lessons := await _lessons_on(tx, request.wording)):
        raise Refused(TableProblem.NO_SUCH_LESSON, wording=request.wording)
    tx.announce(News.FORGOTTEN, LessonsSaved(removed=lessons), wording=lessons[0].wording)


@handle.register
async def show_lessons(request: ShowLessons, tx: Transaction) -> None:
    voice, lessons = tx.voice, tx.campaign.lessons
    listed = (
        voice.lines("lesson", **voice.details({"wording": each.wording, "move": each.move or ""})) for each in lessons
    )
    tx.reply([*voice.lines("lessons", count=len(lessons)), *(line for lines in listed for line in lines)])


async def notice_answer(tx: Transaction, prompt: Prompt, choice: str) -> None:
    wording = prompt.details.get("wording", "")
    if not 0 < len(wording) <= NAME_LENGTH or choice == OTHER or prompt.details.get("doubt") not in _ABOUT_THE_WORDING:
        return
    move = None if choice == NONE else choice
    last = tx.campaign.habits.get(wording)
    streak = Streak(move, last.times + 1 if last and last.move == move else 1)
    tx.add(StreakSaved(wording, streak))
    if streak.times == _TIMES_BEFORE_OFFERING:
        await tx.petition(_LESSON, {"wording": wording, "move": move or ""})


async def _learn(tx: Transaction, details: dict[str, str]) -> None:
    await teach(Teach(details["wording"], details["move"] or None), tx)


granted[_LESSON] = _learn
