"""Erasing the campaigns that are marked as deleted, once their rooms have been told."""

import logging

from adapters.campaign.repository import Repository
from adapters.delivery.progress import rooms_behind
from adapters.ids import CampaignId
from adapters.store.base import StoreError

log = logging.getLogger(__name__)
GRACE_SECONDS = 600
"""How long the erasing waits for a room that has not been told, as one that has kicked the bot never will be."""


async def erase_pending(repository: Repository, now: int) -> None:
    """Any process may do this, at any time, and what fails is left for the next sweep."""
    try:
        condemned = await repository.store.pending_deletions()
    except StoreError as error:
        log.warning("deleted campaigns wait for the next sweep: %s", error)
        return
    for campaign in condemned:
        try:
            if await _is_due(repository, campaign, now):
                await repository.store.erase(campaign)
        except StoreError as error:
            log.warning("campaign %s is not erased yet: %s", campaign, error)


async def _is_due(repository: Repository, campaign: CampaignId, now: int) -> bool:
    if (loaded := await repository.load(campaign)) is None:
        return True  # An earlier erasing was cut short.
    if not loaded.campaign.is_deleted:
        return False  # The commit that marks it has not landed.
    latest = await repository.records(campaign, loaded.position - 1, 1)
    return not latest or now - latest[0].at >= GRACE_SECONDS or not await rooms_behind(repository, loaded)
