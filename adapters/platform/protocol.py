"""What the table asks of a chat platform, and what it offers in return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.platform.events import Attachment, Inbound
from adapters.platform.views import File, View


class PlatformError(Exception):
    """Its text goes to the log, so it never holds a token."""


class CannotConnect(PlatformError):
    """The credentials or the settings are wrong. Its text tells the operator how to mend them."""


class TryLater(PlatformError):
    """The platform is away or throttles us."""

    def __init__(self, cause: str, seconds: float | None = None) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Rejected(PlatformError):
    """The platform will never take this, even as plain text."""


class TooLarge(Rejected):
    """A file is over the platform's limit, or ours."""


class RoomGone(PlatformError):
    """The bot was kicked or blocked, or may not write there."""


class RoomMoved(PlatformError):
    def __init__(self, successor: RoomId) -> None:
        super().__init__(f"moved to {successor}")
        self.successor = successor


@dataclass(frozen=True, slots=True)
class Traits:
    longest_message: int
    """In UTF-16 code units of plain text."""
    command_prefix: str = "/"
    """The one to show in examples."""
    has_buttons: bool = False
    """With buttons, a secret is a button and a press is answered in private. Without, choices are numbered."""
    pins_status: bool = False
    deletes_for_free: bool = False
    """Whether a deletion takes nothing from a room's rate budget."""
    longest_aside: int | None = None
    """The most that the answer to a press can show, in UTF-16 code units. None if there is no limit."""
    group_link: str | None = None
    """A link that adds the bot to a group with the rights that it needs. It is known once the bot has connected."""


@dataclass(frozen=True, slots=True)
class Pace:
    """How a room stands against the platform's rate limit."""

    is_limited: bool = False
    wait: float = 0
    """Seconds until it takes a write."""
    spare_wait: float = 0
    """Seconds until it has a write that no result is likely to need."""
    offer_wait: float = 0
    """Seconds for which ready-made answers should wait even for a spare one."""

    @property
    def is_tight(self) -> bool:
        return self.spare_wait > 0


@dataclass(frozen=True, slots=True)
class Envelope:
    room: RoomId
    key: str
    """The same whenever this very send is tried again, also after a restart."""
    reply_to: MessageId | None = None
    thread: MessageId | None = None


@dataclass(frozen=True, slots=True)
class Receipt:
    refused: bool = False
    aside: str | None = None
    """For a press on a platform with buttons: what to show to the one who pressed, and to nobody else."""


class MenuScope(StrEnum):
    """Whom a command menu is shown to."""

    MEMBERS = auto()
    ADMINS = auto()
    """A platform does not know who is a GM, and it is usually one of these."""
    PRIVATE_CHATS = auto()


Menus = Mapping[tuple[MenuScope, str], Sequence[tuple[str, str]]]
"""Commands and what they do, by scope and language."""


class Memory(Protocol):
    """A bot account's own durable notes, such as its inbound cursor. Calls wait while the store is away."""

    async def recall(self, key: str) -> str | None: ...

    async def remember(self, key: str, value: str, seconds: float | None = None) -> None: ...


class Inbox(Protocol):
    async def receive(self, event: Inbound) -> Receipt:
        """Return once the event is committed, so that the inbound cursor may move past it.

        It waits while the store is away, waits for no send, and raises nothing. Calls may overlap: those of one
        chat are served in the order in which they began.
        """


class Platform(Protocol):
    """Each call that writes waits for its chat's rate budget, and fails only with a `PlatformError`."""

    @property
    def bot(self) -> BotId:
        """Known before `connect`, so that a standby can wait for the account's lease."""

    @property
    def traits(self) -> Traits: ...

    def pace(self, room: RoomId) -> Pace: ...

    async def connect(self, memory: Memory) -> None:
        """Get ready to send and to listen. Raises `CannotConnect` or `TryLater`, and may then be called again."""

    async def listen(self, inbox: Inbox) -> None:
        """Hand over all that happens, until cancelled. It outlasts outages; only `CannotConnect` ends it."""

    async def close(self) -> None: ...

    async def send(self, envelope: Envelope, view: View) -> MessageId: ...

    async def offer(self, envelope: Envelope, message: MessageId, view: View) -> None:
        """Add ready-made answers to a message just sent. Only platforms with no buttons are asked to, maybe twice."""

    async def edit(self, envelope: Envelope, message: MessageId, view: View) -> None: ...

    async def delete(self, envelope: Envelope, message: MessageId) -> None: ...

    async def pin(self, room: RoomId, message: MessageId) -> None: ...

    async def whisper(self, account: AccountId, key: str, view: View) -> None:
        """Send a direct message. Only platforms with no buttons are asked to."""

    async def send_file(self, envelope: Envelope, file: File) -> None: ...

    async def fetch(self, attachment: Attachment, most_bytes: int) -> bytes:
        """Raises `TooLarge` as soon as the file proves longer than that."""

    async def hears_talk(self, room: RoomId) -> bool:
        """False if the platform shows the bot only the commands in this room, as Telegram's privacy mode does."""

    async def has_member(self, room: RoomId, account: AccountId) -> bool:
        """Whether someone is in a room now. False if the platform will not say; `TryLater` if it is away."""

    async def has_admin(self, room: RoomId, account: AccountId) -> bool:
        """Whether someone who is in a room administers it. It fails as `has_member` does."""
