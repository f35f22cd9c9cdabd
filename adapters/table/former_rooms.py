"""The ids that a room had before it moved. Story lines keep the id under which they were said."""

from msgspec import Struct

from adapters.ids import CampaignId, RoomId
from adapters.table.archive import Archive
from adapters.table.formats import FORMAT, decode, encode


class _Former(Struct, frozen=True):
    format: int
    rooms: frozenset[RoomId]


async def former_rooms(archive: Archive, campaign: CampaignId, room: RoomId) -> frozenset[RoomId]:
    data = await archive.note(campaign, f"former:{room}")
    return decode(data, _Former).rooms if data else frozenset()


async def note_move(archive: Archive, campaign: CampaignId, old: RoomId, new: RoomId) -> None:
    rooms = await former_rooms(archive, campaign, old) | {old}
    await archive.write_notes(campaign, {f"former:{new}": encode(_Former(FORMAT, rooms))})
