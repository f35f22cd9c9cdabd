"""What an unlinked room is still owed: all that happened up to the unlinking, however far behind it was."""

from msgspec import Struct

from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.model import Seat
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.cursors import cursor_key
from adapters.history.timeline import Audience, Bookmark
from adapters.ids import CampaignId, RoomId


class _Unlinking(Struct, frozen=True):
    format: int
    seat: Seat
    position: int
    story: int


def _key(room: RoomId) -> str:
    return f"parting:{room}"  # a stored key


def note(seat: Seat, position: int, story: int) -> dict[str, bytes]:
    """For the commit that drops the seat, in the record at `position`."""
    return {_key(seat.room): encode(_Unlinking(FORMAT, seat, position, story))}


async def find(repository: Repository, room: RoomId) -> tuple[Loaded, Audience] | None:
    """For a room with no seat: the campaign that it was unlinked from, if it is still owed some of it."""
    campaign = await repository.campaign_of(room)
    data = await repository.note(campaign, _key(room)) if campaign else None
    loaded = await repository.load(campaign) if data else None
    if data is None or loaded is None or loaded.campaign.is_deleted:
        return None
    unlinking = decode(data, _Unlinking)
    return loaded, Audience(unlinking.seat, until=Bookmark(unlinking.position, unlinking.story))


async def forget(repository: Repository, campaign: CampaignId, seat: Seat) -> None:
    await repository.write_notes(campaign, {_key(seat.room): None, cursor_key(seat): None})
