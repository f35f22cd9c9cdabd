"""What happens in a room, in the same terms on every platform.

Each `id` is the same whenever the platform delivers that event again, and no other event in the room has it.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from adapters.ids import AccountId, MessageId, RoomId
from parser.text.formatting import Formatted


@dataclass(frozen=True, slots=True)
class Room:
    id: RoomId
    title: str = ""
    private: bool = False
    """One person alone with the bot."""
    encrypted: bool = False


@dataclass(frozen=True, slots=True)
class Sender:
    account: AccountId
    name: str
    language: str | None = None
    """The language of their app, where the platform tells."""
    anonymous: bool = False
    """An anonymous admin or a channel: there is no knowing who it is."""


@dataclass(frozen=True, slots=True)
class Quoted:
    """The message that another one replies to."""

    id: MessageId
    author: Sender | None
    """None if it is the bot's own, or cannot be found."""
    attachment: "Attachment | None" = None
    text: str = ""
    formatting: tuple[Formatted, ...] = ()


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file that came with a message. Nothing is downloaded until the table asks for it."""

    name: str
    handle: str
    """Whatever its platform needs to fetch it."""


@dataclass(frozen=True, slots=True)
class Mention:
    """`text[start:end]` stands for this account, as a pill or an `@name` does."""

    start: int
    end: int
    account: AccountId


class Manner(Enum):
    SAID = auto()
    EMOTED = auto()
    """`/me dives for cover`: the text is what the sender does, with no subject."""
    FORWARDED = auto()


@dataclass(frozen=True, slots=True)
class Message:
    room: Room
    id: MessageId
    sender: Sender
    text: str
    """Plain text, less any quoted fallback, and less a `@botname` that names this bot."""
    manner: Manner = Manner.SAID
    reply_to: Quoted | None = None
    thread: MessageId | None = None
    mentions: tuple[Sender, ...] = ()
    attachment: Attachment | None = None
    sent_at: float | None = None
    """By the platform's clock, in seconds since 1970."""
    formatting: tuple[Formatted, ...] = ()
    mention_spans: tuple[Mention, ...] = ()
    """In order. Both of these count in the characters of `text`."""


@dataclass(frozen=True, slots=True)
class Press:
    room: Room
    id: str
    sender: Sender
    message: MessageId
    choice: str | int
    """A button's token, or its number in the message, from 1."""


@dataclass(frozen=True, slots=True)
class Edit:
    room: Room
    id: str
    sender: Sender
    message: MessageId
    text: str
    formatting: tuple[Formatted, ...] = ()


@dataclass(frozen=True, slots=True)
class Retraction:
    room: Room
    id: str
    message: MessageId


class KeyTrouble(StrEnum):
    """Why the bot has no key to a message."""

    MISSING = auto()
    UNSIGNED = auto()
    """The bot's device is not cross-signed, which only its operator can mend."""
    UNVERIFIED = auto()
    """The sender's app gives keys only to devices that they have verified."""
    NO_CHANNEL = auto()
    """The sender's app could not open an encrypted channel to the bot."""
    WITHHELD = auto()
    """For any other reason, such as a blocked device."""


@dataclass(frozen=True, slots=True)
class Unreadable:
    """The first of a run of someone's messages in a room that could not be decrypted.

    Each of them comes as a `Message` if its key arrives.
    """

    room: Room
    id: MessageId
    sender: Sender
    cause: KeyTrouble = KeyTrouble.MISSING


@dataclass(frozen=True, slots=True)
class Arrival:
    """The bot was added to a chat, or let back in."""

    room: Room
    id: str
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Departure:
    """The bot was kicked from a chat, or blocked."""

    room: Room
    id: str


@dataclass(frozen=True, slots=True)
class Migration:
    """A chat goes on under a new id: a supergroup, or an upgraded room. It may be reported more than once."""

    room: Room
    id: str
    successor: Room


Inbound = Message | Press | Edit | Retraction | Unreadable | Arrival | Departure | Migration


def message_key(room: RoomId, message: str) -> str:
    return f"{room} {message}"


def seen_id(event: Inbound) -> str:
    """An undecryptable message comes again under the same id, so kinds of event are kept apart."""
    kind = "" if isinstance(event, Message) else f" {type(event).__name__.lower()}"
    return message_key(event.room.id, event.id) + kind
