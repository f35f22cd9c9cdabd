"""The family of errors. An exception says that something was refused, and its `Problem` says why."""

from enum import StrEnum, auto

from engine.text import Text


class GhostdiceError(Exception):
    """The base of every error that is raised on purpose about a game, a command or a file."""


class Problem(StrEnum):
    """What was wrong, as a code that the catalogues put into words. Each stage lists its own in a subclass."""


class RuleProblem(Problem):
    """Why the rules do not allow a command."""

    GM_ONLY = auto()
    NOT_YOUR_CHARACTER = auto()
    NO_CHARACTER = auto()
    GONE = auto()
    NOT_A_CHARACTER = auto()
    NOT_AN_NPC = auto()
    NOT_ACTIVE = auto()
    RETIRED = auto()
    OUT_OF_RANGE = auto()
    TOO_LONG = auto()
    TOO_MANY = auto()
    TOO_MANY_DICE = auto()
    BAD_SIDES = auto()
    BAD_FORMULA = auto()
    BAD_KEEP = auto()
    BEST_OF_WHAT = auto()
    DIVISION_BY_ZERO = auto()
    EDGE_WITHOUT_DICE = auto()
    ENDLESS_DICE = auto()
    NESTED_TOO_DEEP = auto()
    TOO_MANY_OPERATIONS = auto()
    TOO_MANY_ROLLS = auto()
    TOTAL_TOO_LARGE = auto()
    NAME_TAKEN = auto()
    ALREADY_JOINED = auto()
    SCORES_MISSING = auto()
    NPC_NEEDS_HP = auto()
    NO_DAMAGE = auto()
    NO_SUCH_CLOCK = auto()
    NO_ALLY = auto()
    NOT_ON_SELF = auto()
    ALREADY_CARRIED = auto()
    USED_UP = auto()
    TOO_FEW = auto()
    NOT_A_LINK = auto()
    NOT_ENOUGH_MONEY = auto()
    NO_HOLD = auto()
    HOLD_ELSEWHERE = auto()
    NO_BLOW = auto()
    NO_SUCH_DEBILITY = auto()
    EMPTY_BONUS = auto()
    NOTHING_TO_END = auto()
    NEEDS_REVIVAL = auto()
    CANNOT_REVIVE = auto()
    NOT_ENOUGH_XP = auto()
    SCORE_AT_MOST = auto()
    NOT_ENOUGH_POINTS = auto()
    NOT_THEIR_MOVE = auto()
    ALREADY_LEARNED = auto()
    NOT_LEARNED = auto()
    NOTHING_TO_LEARN = auto()
    BONDS_FULL = auto()
    NO_SUCH_BOND = auto()
    CANNOT_RESOLVE_NOW = auto()
    PROMPT_CLOSED = auto()
    NOT_YOUR_PROMPT = auto()
    GM_ANSWERS = auto()
    NO_SUCH_CHOICE = auto()
    NO_SUCH_RESULT = auto()
    NOTHING_TO_UNDO = auto()
    ALREADY_UNDONE = auto()
    TOO_OLD = auto()
    RULES_CHANGED = auto()
    NOT_A_ROLL = auto()
    CANNOT_REBOOK = auto()
    CANNOT_RECAST = auto()
    NOT_THEIR_WEAPON = auto()
    ALREADY_SPENT = auto()
    STATUS_CHANGED = auto()
    BUILT_UPON = auto()


class Refused(GhostdiceError):
    """A command that changes nothing. `details` fill the gaps in the problem's sentence."""

    def __init__(self, problem: Problem, **details: str | int | Text) -> None:
        super().__init__(problem, details)
        self.problem = problem
        self.details = details


def require_between(value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise Refused(RuleProblem.OUT_OF_RANGE, value=str(value), least=least, most=most)


def require_short(words: str, most: int) -> None:
    if len(words) > most:
        raise Refused(RuleProblem.TOO_LONG, length=len(words), most=most)


def require_room(taken: int, most: int, what: str) -> None:
    if taken > most:
        raise Refused(RuleProblem.TOO_MANY, what=what, most=most)
