"""Making a campaign long enough for its search index to be used."""

from uuid import uuid4

from adapters.campaign.codec import FORMAT, encode
from adapters.campaign.records import Record, Talk
from adapters.store.base import SEGMENT_SIZE, Commit, NewTalk


async def fill_segment(room, text="The rain goes on."):
    """Add lines and records that no room is sent, until all that came before is in a full segment."""
    venue, campaign = room.venue, (await room.loaded()).campaign.id
    head = await venue.store.load(campaign)
    records = [encode(Record(FORMAT, int(venue.now)))] * (SEGMENT_SIZE - head.position % SEGMENT_SIZE)
    await venue.store.commit(campaign, Commit(str(uuid4()), head.version, head.data, records))
    talk = encode(Talk(FORMAT, int(venue.now), room.room.id, "test:crowd", "crowd", text, relayed=False))
    for _ in range(SEGMENT_SIZE - head.last_talk % SEGMENT_SIZE):
        key = f"{room.room.id} {uuid4()}"
        await venue.store.commit(campaign, Commit(key, head.version + 1, talk=NewTalk(key, talk)))
    await venue.restart()


async def answer(room, name, text, **details):
    """All that the room is sent because of a message, as one text."""
    return "\n".join(each.text for each in await room.say(name, text, **details))
