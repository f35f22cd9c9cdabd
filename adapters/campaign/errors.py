"""Why the table says no, where the engine has no say."""

from enum import auto

from engine.errors import Problem


class TableProblem(Problem):
    ANONYMOUS = auto()
    TOO_FAST = auto()
    NO_CAMPAIGN = auto()
    NOT_PLAYING = auto()
    ALREADY_STARTED = auto()
    ADMIN_RECLAIMS = auto()
    ADMINS_UNKNOWN = auto()
    NOT_IN_PRIVATE = auto()
    FOREIGN_BUTTON = auto()
    NOT_YOUR_SECRET = auto()
    BAD_CODE = auto()
    ALREADY_LINKED = auto()
    LINK_WITHDRAWN = auto()
    LAST_ROOM = auto()
    UNKNOWN_PERSON = auto()
    AMBIGUOUS_PERSON = auto()
    LAST_GM = auto()
    ALREADY_YOU = auto()
    BOTH_HAVE_CHARACTERS = auto()
    UNKNOWN_ZONE = auto()
    NO_MOVE_FOUND = auto()
    NOTHING_TO_CLOSE = auto()
    UNTEACHABLE = auto()
    NO_SUCH_LESSON = auto()
    REPLY_HAS_NO_RESULT = auto()
    LAST_MOVE = auto()
    NO_SUCH_PACK = auto()
    FILE_UNAVAILABLE = auto()
