"""The campaigns that each account has spoken in, for its private chat with the bot."""

import asyncio
from typing import NamedTuple

from cachetools import LRUCache

from adapters.campaign.model import Campaign, Player, Seat
from adapters.campaign.repository import Loaded, Repository
from adapters.ids import AccountId, CampaignId

MOST_MEMBERSHIPS = 10


def plays(campaign: Campaign, player: Player) -> bool:
    """An onlooker who has only rolled some dice does not, nor does someone whose character the GM has removed."""
    return player.is_gm or campaign.game.played_by(player.id) is not None


class Membership(NamedTuple):
    loaded: Loaded
    player: Player
    seat: Seat

    @property
    def is_played(self) -> bool:
        return plays(self.loaded.campaign, self.player)


def _key(account: AccountId, place: int = 0) -> str:
    return f"home:{account} {place}" if place else f"home:{account}"


class Memberships:
    """Values lead from the account to its campaigns, the latest first, and a note of each campaign to the seat.

    Each value names one campaign, so that erasing a campaign takes it along.
    """

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._noted: LRUCache[AccountId, tuple[CampaignId, int, bool]] = LRUCache(50_000)

    async def note(self, account: AccountId, campaign: Campaign, seat: Seat) -> None:
        """A table where someone only looks on never takes the place of one where they play."""
        if (player := campaign.player_with(account)) is None:
            return
        is_playing = plays(campaign, player)
        if self._noted.get(account) != (campaign.id, seat.id, is_playing):
            await self._repository.write_notes(campaign.id, {_key(account): str(seat.id).encode()})
            await (self.point if is_playing else self.add)(account, campaign.id)
            self._noted[account] = campaign.id, seat.id, is_playing

    async def point(self, account: AccountId, campaign: CampaignId) -> None:
        """Put a campaign first. The others move back, as far as its old place or a free one."""
        listed = await self._listed(account)
        if listed[0] == campaign:
            return
        end = listed.index(campaign) if campaign in listed else await self._spare_place(account, listed)
        moved = [campaign, *filter(None, listed[: MOST_MEMBERSHIPS - 1 if end is None else end])]
        for place, each in reversed(list(enumerate(moved))):  # from the back, so that a crash loses none of them
            await self._repository.remember(_key(account, place), each)

    async def add(self, account: AccountId, campaign: CampaignId) -> None:
        """List a campaign if there is room for it."""
        listed = await self._listed(account)
        if campaign not in listed and (place := await self._spare_place(account, listed)) is not None:
            await self._repository.remember(_key(account, place), campaign)

    async def all(self, account: AccountId) -> list[Membership]:
        """Each with the room where they last spoke, or with its first room if that one has been unlinked."""
        campaigns = dict.fromkeys(filter(None, await self._listed(account)))
        return [each for campaign in campaigns if (each := await self._membership(account, campaign))]

    async def _listed(self, account: AccountId) -> list[CampaignId | None]:
        values = await asyncio.gather(
            *(self._repository.recall(_key(account, place)) for place in range(MOST_MEMBERSHIPS))
        )
        return [CampaignId(value) if value else None for value in values]

    async def _spare_place(self, account: AccountId, listed: list[CampaignId | None]) -> int | None:
        """The first free place, or else the last whose campaign they do not play in."""
        if None in listed:
            return listed.index(None)
        played = {each.loaded.campaign.id for each in await self.all(account) if each.is_played}
        return max((place for place, each in enumerate(listed) if each not in played), default=None)

    async def _membership(self, account: AccountId, campaign: CampaignId) -> Membership | None:
        loaded = await self._repository.load(campaign)
        if loaded is None or (player := loaded.campaign.player_with(account)) is None:
            return None
        seats, noted = loaded.campaign.seats, int(await self._repository.note(campaign, _key(account)) or 0)
        return Membership(loaded, player, next((seat for seat in seats if seat.id == noted), seats[0]))
