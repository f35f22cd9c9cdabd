"""Reading a campaign's whole log and story, and the part of them that one reader may have."""

import asyncio
from dataclasses import dataclass

from adapters.table.state.archive import Archive, Loaded, Told
from adapters.table.state.campaign import Campaign, Seat
from adapters.table.state.records import Record

_PAGE = 200


@dataclass(frozen=True, slots=True)
class Sources:
    campaign: Campaign
    records: list[Record]
    story: list[Told]
    last_said: int
    """The sequence number of the last line ever said, whether or not it is still kept."""

    def heard_in(self, seat: Seat) -> list[Told]:
        return [told for told in self.story if told.sequence > seat.after_story and told.said.is_heard_in(seat)]


async def read(archive: Archive, loaded: Loaded) -> Sources:
    """All up to the snapshot, so that the sheets agree with the story while play goes on."""
    campaign = loaded.campaign
    records: list[Record] = []
    for start in range(0, loaded.position, _PAGE):
        records += await archive.records(campaign.id, start, min(_PAGE, loaded.position - start))
        await asyncio.sleep(0)  # other tables get a turn between pages, however fast the store answers
    story: list[Told] = []
    after = 0
    while after < loaded.story and (page := await archive.story(campaign.id, after, _PAGE)):
        story += [told for told in page if told.sequence <= loaded.story]
        after = page[-1].sequence
        await asyncio.sleep(0)
    return Sources(campaign, records, story, loaded.story)
