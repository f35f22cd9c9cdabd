"""Which campaign a person's private chat with the bot is about: that of the room where they last played."""

from cachetools import LRUCache

from adapters.ids import AccountId, CampaignId
from adapters.table.state.archive import Archive, Loaded
from adapters.table.state.campaign import Campaign, Seat


class Homes:
    """A value leads from the account to the campaign, and a note of that campaign to the seat."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._noted: LRUCache[AccountId, tuple[CampaignId, int]] = LRUCache(50_000)

    async def note(self, account: AccountId, campaign: Campaign, seat: Seat) -> None:
        """An onlooker's remark at another table does not count."""
        if self._noted.get(account) != (campaign.id, seat.id) and campaign.player_with(account):
            await self._archive.write_notes(campaign.id, {f"home:{account}": str(seat.id).encode()})
            await self.point(account, campaign.id)
            self._noted[account] = campaign.id, seat.id

    async def point(self, account: AccountId, campaign: CampaignId) -> None:
        await self._archive.remember(f"home:{account}", campaign)

    async def find(self, account: AccountId) -> tuple[Loaded, Seat] | None:
        home = await self._archive.recall(f"home:{account}")
        loaded = await self._archive.load(CampaignId(home) if home else None)
        player = loaded.campaign.player_with(account) if loaded else None
        # Removing someone's character is how a GM shuts out one who has left the room.
        if loaded is None or player is None or not (player.is_gm or loaded.campaign.game.played_by(player.id)):
            return None
        seat = int(await self._archive.note(loaded.campaign.id, f"home:{account}") or 0)
        return next(((loaded, each) for each in loaded.campaign.seats if each.id == seat), None)
