"""A table's own slang: taught by the GM, or noticed in the GM's answers."""

from adapters import workers
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Streak
from adapters.campaign.records import LessonsSaved, News, StreakSaved
from adapters.table.commands.declaration import Access, Group, Invocation, command, petition
from adapters.table.transaction import Transaction
from engine.errors import Refused, require_room, require_short
from engine.limits import NAME_LENGTH
from engine.prompts import Prompt
from engine.rules.choices import NONE
from engine.rules.triggers import OTHER
from parser import prose
from parser.commands import Parts
from parser.reading import Reason
from parser.vocabulary import Lesson

_MOST_LESSONS = 200
_TIMES_BEFORE_OFFERING = 3
# The doubts that are about a word, and so could be settled by a lesson.
_ABOUT_THE_WORDING = (Reason.WHICH_ATTACK, Reason.WHICH_MOVE, Reason.UNCLEAR_TRIGGER, Reason.PARAPHRASE)


@command("teach", Group.TABLE, Access.GM_TO_CHANGE)
async def teach(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if wording := invocation.args.value("WORDING"):
        await _save_lesson(tx, Lesson(wording, invocation.args.value("MOVE")))
        return
    voice, lessons = tx.voice, tx.campaign.lessons
    listed = (
        voice.lines("lesson", **voice.details({"wording": each.wording, "move": each.move or ""})) for each in lessons
    )
    tx.reply([*voice.lines("lessons", count=len(lessons)), *(line for lines in listed for line in lines)])


@command("forget", Group.TABLE, Access.GM)
async def forget(tx: Transaction, invocation: Invocation[Parts]) -> None:
    wording = invocation.args.text("TEXT")
    if not (lessons := await _lessons_on(tx, wording)):
        raise Refused(TableProblem.NO_SUCH_LESSON, wording=wording)
    tx.announce(News.FORGOTTEN, LessonsSaved(removed=lessons), wording=lessons[0].wording)


async def count_answer(tx: Transaction, prompt: Prompt, choice: str) -> None:
    """Offer a lesson once the GM has given the same answer about a wording several times in a row."""
    wording = prompt.details.get("wording", "")
    if not 0 < len(wording) <= NAME_LENGTH or choice == OTHER or prompt.details.get("doubt") not in _ABOUT_THE_WORDING:
        return
    move = None if choice == NONE else choice
    last = tx.campaign.habits.get(wording)
    streak = Streak(move, last.times + 1 if last and last.move == move else 1)
    tx.add(StreakSaved(wording, streak))
    if streak.times == _TIMES_BEFORE_OFFERING:
        await tx.petition(learn.subject, {"wording": wording, "move": move or ""})


@petition("lesson", Access.GM)
async def learn(tx: Transaction, details: dict[str, str]) -> None:
    await _save_lesson(tx, Lesson(details["wording"], details["move"] or None))


async def _save_lesson(tx: Transaction, lesson: Lesson) -> None:
    if (older := await _lessons_on(tx, lesson.wording)) is None:
        raise Refused(TableProblem.UNTEACHABLE, wording=lesson.wording)
    require_room(len(tx.campaign.lessons) - len(older) + 1, _MOST_LESSONS, "lessons")
    tx.announce(News.TAUGHT, LessonsSaved((lesson,), older), wording=lesson.wording, move=lesson.move or "")


async def _lessons_on(tx: Transaction, wording: str) -> tuple[Lesson, ...] | None:
    """The lessons on any form of this wording, or None if there is no word in it to learn."""
    require_short(wording, NAME_LENGTH)

    def find() -> tuple[Lesson, ...] | None:
        if not (form := prose.read_lesson(wording)):
            return None
        return tuple(each for each in tx.campaign.lessons if prose.read_lesson(each.wording) == form)

    return await workers.run(tx.campaign.id, find)
