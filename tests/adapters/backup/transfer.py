"""Carrying a campaign from one venue to another."""

from io import BytesIO

from adapters.backup.importing import import_campaign
from adapters.campaign.sealed_files import Reader
from tests.support.files import exported


async def bring(venue, data):
    return await import_campaign(venue.store, Reader(BytesIO(data)))


async def move(room, target):
    """The same room and the same platform, on another store."""
    data = await exported(room)
    await room.venue.table.dispatcher.stop()
    await bring(target, data)
    target.platform, target.ids = room.venue.platform, room.venue.ids
    await target.restart()
    return target.room(room.room.title)
