"""Which campaign a person's private chat with the bot is about: the one that they last played in."""

from cachetools import LRUCache

from adapters.ids import AccountId, CampaignId, platform_of
from adapters.table.archive import Archive, Loaded
from adapters.table.campaign import Campaign, Seat


class Homes:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._noted: LRUCache[AccountId, CampaignId] = LRUCache(10_000)

    async def note(self, account: AccountId, campaign: Campaign) -> None:
        """An onlooker's remark at another table does not move their home."""
        if self._noted.get(account) != campaign.id and campaign.player_with(account):
            await self._archive.remember(f"home:{account}", campaign.id)
            self._noted[account] = campaign.id

    async def find(self, account: AccountId) -> tuple[Loaded, Seat] | None:
        """The campaign, and its room on the account's platform, whose language the private chat takes."""
        home = await self._archive.recall(f"home:{account}")
        loaded = await self._archive.load(CampaignId(home) if home else None)
        if loaded is None or loaded.campaign.player_with(account) is None:
            return None
        seats = (seat for seat in loaded.campaign.seats if platform_of(seat.room) == platform_of(account))
        return next(((loaded, seat) for seat in seats), None)
