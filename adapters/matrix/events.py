"""The parts of Matrix's JSON that we read. Anyone can write an event's content, so no shape is assumed there."""

from typing import Any

from msgspec import Struct, field

from adapters.platform.views import well_formed

Json = dict[str, Any]

MEMBER = "m.room.member"
MESSAGE = "m.room.message"
ENCRYPTED = "m.room.encrypted"
REACTION = "m.reaction"
REDACTION = "m.room.redaction"
TOMBSTONE = "m.room.tombstone"

RELATION = "m.relates_to"
HTML = "org.matrix.custom.html"
PERMALINK = "https://matrix.to/#/"
KEYCAPS = (*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟")


def dig(value: object, *path: str) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: object, *path: str) -> str:
    found = dig(value, *path)
    return well_formed(found) if isinstance(found, str) else ""


class Event(Struct):
    type: str
    sender: str
    event_id: str
    origin_server_ts: int = 0
    content: Json = {}
    unsigned: Json = {}
    state_key: str | None = None
    redacts: Any = None

    def related(self, rel_type: str) -> str:
        """The id of the event to which this one has that relation, if it has."""
        matches = text_at(self.content, RELATION, "rel_type") == rel_type
        return text_at(self.content, RELATION, "event_id") if matches else ""

    def new_membership(self, user_id: str) -> str:
        """The membership to which this event moves that user. A new display name moves nobody."""
        if self.type != MEMBER or self.state_key != user_id:
            return ""
        membership = text_at(self.content, "membership")
        return "" if membership == self.old_membership else membership

    @property
    def old_membership(self) -> str:
        return text_at(self.unsigned, "prev_content", "membership")


class Events(Struct):
    events: list[Event] = []
    limited: bool = False
    prev_batch: str | None = None


class RoomNews(Struct):
    state: Events = field(default_factory=Events)
    timeline: Events = field(default_factory=Events)


class LooseEvents(Struct):
    events: list[Any] = []


class InvitedRoom(Struct):
    invite_state: LooseEvents = field(default_factory=LooseEvents)


class SyncRooms(Struct):
    join: dict[str, RoomNews] = {}
    leave: dict[str, RoomNews] = {}
    invite: dict[str, InvitedRoom] = {}


class Sync(Struct):
    next_batch: str
    rooms: SyncRooms = field(default_factory=SyncRooms)
    to_device: LooseEvents = field(default_factory=LooseEvents)
    device_lists: dict[str, list[str]] = {}
    device_one_time_keys_count: dict[str, int] | None = None
    device_unused_fallback_key_types: list[str] | None = None


class EventPage(Struct):
    chunk: list[Event] = []
    end: str | None = None
