"""Who administers a room."""

from adapters.matrix.events import dig, text_at
from adapters.matrix.homeserver import Homeserver, RequestRejected

_ADMIN_LEVEL = 100
_FIRST_VERSION_WITH_CREATORS = 12
"""From this room version on, creators outrank everyone and have no power level."""


async def is_admin(server: Homeserver, room: str, user: str) -> bool:
    try:
        levels = await server.call("GET", "rooms", room, "state", "m.room.power_levels", "")
        creation = await server.call("GET", "rooms", room, "state", "m.room.create", "", format="event")
    except RequestRejected:
        return False
    level = dig(levels, "users", user)
    return (isinstance(level, int) and level >= _ADMIN_LEVEL) or user in _creators(creation)


def _creators(creation: object) -> list[object]:
    version, others = text_at(creation, "content", "room_version"), dig(creation, "content", "additional_creators")
    if not version.isdecimal() or int(version) < _FIRST_VERSION_WITH_CREATORS:
        return []
    return [text_at(creation, "sender"), *(others if isinstance(others, list) else ())]
