"""How far each room has been sent its timeline. This is stored: a field is never renamed."""

from msgspec import Struct

from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Seat
from adapters.delivery.chores import Chore
from adapters.history.timeline import Bookmark
from adapters.ids import MessageId

CURSOR_PREFIX = "cursor:"


class Cursor(Struct, frozen=True, omit_defaults=True):
    format: int
    position: int
    story: int
    """The sequence number of a line of talk."""
    sending_story: int = 0
    sending_position: int = 0
    """The last line of talk, and the last record, of a batch that may have gone out already."""
    editing: MessageId | None = None
    """The earlier message that this batch goes into."""
    chores: tuple[Chore, ...] = ()

    @classmethod
    def at(cls, bookmark: Bookmark) -> "Cursor":
        return cls(FORMAT, bookmark.position, bookmark.sequence)

    @property
    def is_sending(self) -> bool:
        return bool(self.sending_story or self.sending_position)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.position, self.story)


def cursor_key(seat: Seat) -> str:
    return f"{CURSOR_PREFIX}{seat.id}"
