"""Following a chat to its new id."""

import logging
from functools import partial

from msgspec.structs import replace

from adapters.ids import RoomId, chat_of
from adapters.table.committing.turn import Changes
from adapters.table.committing.turns import Turns
from adapters.table.delivery.courier import Courier
from adapters.table.state.archive import Archive
from adapters.table.state.records import SeatSaved

log = logging.getLogger(__name__)


def _reseat(changes: Changes, old: RoomId, new: RoomId) -> None:
    if seat := changes.campaign.seat(old):
        changes.arrange(SeatSaved(replace(seat, room=new, former_rooms=(*seat.former_rooms, old))))


async def follow(archive: Archive, turns: Turns, courier: Courier, chat: RoomId, successor: RoomId) -> None:
    """Every step can be made again, so a crash halfway is mended by the next report of the move."""
    for old in await courier.rooms():
        seated = await archive.seated(old) if chat_of(old) == chat_of(chat) else None
        if seated is None:
            continue
        campaign, new = seated[0].campaign.id, RoomId(chat_of(successor) + old.removeprefix(chat_of(old)))
        if await archive.playing_in(new):
            log.warning("%r cannot move to %r, which has a campaign", old, new)
            continue
        await courier.serve(new, campaign)
        await turns.arrange(campaign, partial(_reseat, old=old, new=new))
        await courier.give_up(old, campaign, new)
