"""How far each room has been sent its timeline. This is stored: a field is never renamed."""

from msgspec import Struct

from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Seat
from adapters.history.timeline import Bookmark

CURSOR_PREFIX = "cursor:"


class Cursor(Struct, frozen=True, omit_defaults=True):
    format: int
    position: int
    story: int
    """The sequence number of a line of talk."""
    sending_story: int = 0
    """The last line of a message of talk that may have gone out already."""

    @classmethod
    def at(cls, bookmark: Bookmark) -> "Cursor":
        return cls(FORMAT, bookmark.position, bookmark.sequence)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.position, self.story)


def cursor_key(seat: Seat) -> str:
    return f"{CURSOR_PREFIX}{seat.id}"
