"""Following a chat to its new id."""

import logging
from functools import partial

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.records import SeatSaved
from adapters.campaign.repository import Repository
from adapters.delivery.dispatcher import Dispatcher
from adapters.ids import RoomId, chat_of
from adapters.table.committer import Committer

log = logging.getLogger(__name__)


def _reseat(changes: Changes, old: RoomId, new: RoomId) -> None:
    if seat := changes.campaign.seat(old):
        changes.add(SeatSaved(replace(seat, room=new, former_rooms=(*seat.former_rooms, old))))


async def follow(
    repository: Repository, committer: Committer, dispatcher: Dispatcher, chat: RoomId, successor: RoomId
) -> None:
    """Every step can be made again, so a crash halfway is mended by the next report of the move."""
    for old in await dispatcher.rooms():
        seated = await repository.seated(old) if chat_of(old) == chat_of(chat) else None
        if seated is None:
            continue
        campaign, new = seated[0].campaign.id, RoomId(chat_of(successor) + old.removeprefix(chat_of(old)))
        if await repository.playing_in(new):
            log.warning("%r cannot move to %r, which has a campaign", old, new)
            continue
        await dispatcher.serve(new, campaign)
        await committer.arrange(campaign, partial(_reseat, old=old, new=new))
        await dispatcher.give_up(old, campaign, new)
