"""Reading a campaign's whole log and story, and the part of them that one reader may have."""

import asyncio
from dataclasses import dataclass

from adapters.campaign.model import Campaign, Seat
from adapters.campaign.records import Record
from adapters.campaign.repository import Loaded, PlacedTalk, Repository

_PAGE = 200


@dataclass(frozen=True, slots=True)
class Sources:
    campaign: Campaign
    records: list[Record]
    story: list[PlacedTalk]
    last_said: int
    """The sequence number of the last line ever said, whether or not it is still kept."""

    def heard_in(self, seat: Seat) -> list[PlacedTalk]:
        return [told for told in self.story if told.sequence > seat.after_story and told.said.is_heard_in(seat)]


async def read(repository: Repository, loaded: Loaded) -> Sources:
    """All up to the snapshot, so that the sheets agree with the story while play goes on."""
    campaign = loaded.campaign
    records: list[Record] = []
    for start in range(0, loaded.position, _PAGE):
        records += await repository.records(campaign.id, start, min(_PAGE, loaded.position - start))
        await asyncio.sleep(0)  # other tables get a turn between pages, however fast the store answers
    story: list[PlacedTalk] = []
    after = 0
    while after < loaded.story and (page := await repository.story(campaign.id, after, _PAGE)):
        story += [told for told in page if told.sequence <= loaded.story]
        after = page[-1].sequence
        await asyncio.sleep(0)
    return Sources(campaign, records, story, loaded.story)
