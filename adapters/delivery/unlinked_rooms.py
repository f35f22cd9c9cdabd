"""What an unlinked room is still owed: all that happened up to the unlinking, however far behind it was."""

from dataclasses import replace

from msgspec import Struct

from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.model import Seat
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.log_reader import cursor_key
from adapters.ids import CampaignId, RoomId


class _Parting(Struct, frozen=True):
    format: int
    seat: Seat
    position: int
    story: int


def _key(room: RoomId) -> str:
    return f"parting:{room}"


def note(seat: Seat, position: int, story: int) -> dict[str, bytes]:
    """For the commit that drops the seat, in the record at `position`."""
    return {_key(seat.room): encode(_Parting(FORMAT, seat, position, story))}


async def find(repository: Repository, room: RoomId) -> tuple[Loaded, Seat] | None:
    """For a room with no seat: the one that it had, and its campaign with the log and the story cut off there."""
    campaign = await repository.campaign_of(room)
    data = await repository.note(campaign, _key(room)) if campaign else None
    loaded = await repository.load(campaign) if data else None
    if data is None or loaded is None or loaded.campaign.is_deleted:
        return None
    parting = decode(data, _Parting)
    return replace(loaded, position=parting.position, story=parting.story), parting.seat


async def settle(repository: Repository, campaign: CampaignId, seat: Seat) -> None:
    await repository.write_notes(campaign, {_key(seat.room): None, cursor_key(seat): None})
