"""The commands that the table answers itself. All others are the engine's."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.dice import Edge
from engine.ids import FigureId
from engine.pack.model import Move


class Mode(StrEnum):
    NATURAL = auto()
    CONFIRM = auto()
    EXPLICIT = auto()
    OFF = auto()


class Keeping(StrEnum):
    """How long what people say is stored."""

    MONTH = auto()
    KEEP = auto()
    OFF = auto()


@dataclass(frozen=True, slots=True)
class Start:
    language: str | None = None


@dataclass(frozen=True, slots=True)
class ShowSheet:
    who: FigureId


@dataclass(frozen=True, slots=True)
class ShowParty:
    pass


@dataclass(frozen=True, slots=True)
class ShowPending:
    pass


@dataclass(frozen=True, slots=True)
class ShowRecap:
    pass


@dataclass(frozen=True, slots=True)
class ShowOdds:
    who: FigureId | None
    """None if the asker has no character and named none."""
    move: str | None = None
    stat: str | None = None
    bonus: int = 0
    target: FigureId | None = None
    edge: Edge | None = None


@dataclass(frozen=True, slots=True)
class ShowRules:
    topic: str | None = None
    """The id of one of the pack's moves or topics, or `classes` or `enemies`."""


@dataclass(frozen=True, slots=True)
class ShowHelp:
    command: str | None = None
    """A command's English name."""


@dataclass(frozen=True, slots=True)
class ActAs:
    who: FigureId
    text: str
    """A declaration or a command, as typed."""


@dataclass(frozen=True, slots=True)
class Close:
    """Cancel a prompt: the one replied to, else the newest, of those for this character if one is named."""

    who: FigureId | None = None


@dataclass(frozen=True, slots=True)
class Link:
    code: str | None = None


@dataclass(frozen=True, slots=True)
class Unlink:
    place: int | None = None
    """A room's place in the list that `/rooms` shows. With none, this room."""


@dataclass(frozen=True, slots=True)
class ShowRooms:
    pass


@dataclass(frozen=True, slots=True)
class Appoint:
    name: str = ""
    """A person or their character. With none, whoever is replied to or mentioned; failing that, the GMs are listed."""
    remove: bool = False


@dataclass(frozen=True, slots=True)
class ClaimIdentity:
    """`/iam 유나`: this account belongs to the player of that name, or of that character."""

    name: str


@dataclass(frozen=True, slots=True)
class SetMode:
    mode: Mode | None = None


@dataclass(frozen=True, slots=True)
class SetLanguage:
    language: str | None = None


@dataclass(frozen=True, slots=True)
class SetAway:
    away: bool | None = None
    """None turns it over."""
    who: FigureId | None = None


@dataclass(frozen=True, slots=True)
class SetOutOfCharacter:
    on: bool | None = None


@dataclass(frozen=True, slots=True)
class SetRelay:
    on: bool | None = None


@dataclass(frozen=True, slots=True)
class SetKeeping:
    keeping: Keeping | None = None


@dataclass(frozen=True, slots=True)
class SetReminders:
    """`/remind 12h 23-8 Asia/Seoul`, in any order and each part optional. With none, the setting is shown."""

    minutes: int | None = None
    """0 turns reminders off."""
    quiet: tuple[int, int] | None = None
    """From and to, in minutes after midnight. Two equal times mean no quiet hours."""
    zone: str | None = None


@dataclass(frozen=True, slots=True)
class Teach:
    wording: str
    move: str | None
    """None if the wording is to mean nothing."""


@dataclass(frozen=True, slots=True)
class Forget:
    wording: str


@dataclass(frozen=True, slots=True)
class ShowLessons:
    pass


@dataclass(frozen=True, slots=True)
class SaveMove:
    key: str
    move: Move
    lines: Mapping[str, int]
    """The line of the message that each of the move's fields came from."""


@dataclass(frozen=True, slots=True)
class RemoveMove:
    key: str


@dataclass(frozen=True, slots=True)
class ShowMove:
    key: str | None = None
    """With none, those written in chat are listed."""


@dataclass(frozen=True, slots=True)
class UsePack:
    name: str = ""
    """Of a bundled pack. With none, the file that came with the message; failing that, the pack in use is sent."""


@dataclass(frozen=True, slots=True)
class SendReplay:
    markdown: bool = False
    in_character_only: bool = False


@dataclass(frozen=True, slots=True)
class VerifyDice:
    pass


@dataclass(frozen=True, slots=True)
class DeleteCampaign:
    pass


Request = (
    Start | ShowSheet | ShowParty | ShowPending | ShowRecap | ShowOdds | ShowRules | ShowHelp | ActAs | Close
    | Link | Unlink | ShowRooms | Appoint | ClaimIdentity
    | SetMode | SetLanguage | SetAway | SetOutOfCharacter | SetRelay | SetKeeping | SetReminders
    | Teach | Forget | ShowLessons | SaveMove | RemoveMove | ShowMove | UsePack
    | SendReplay | VerifyDice | DeleteCampaign
)  # fmt: skip
