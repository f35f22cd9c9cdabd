"""`ghostdice campaigns` and `ghostdice delete`, and finding the campaign that an operator means."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import typer

from adapters.campaign.changes import commit_changes
from adapters.campaign.codec import UnreadableData
from adapters.campaign.deletion import mark_deleted
from adapters.campaign.repository import Repository
from adapters.cli.operator import give_up, load_settings, opened_store, words
from adapters.delivery.progress import wait_until_delivered
from adapters.ids import CampaignId, RoomId
from adapters.store.base import Store, StoreError

_SHORTEST_PREFIX = 4
_TELLING_SECONDS = 30


@asynccontextmanager
async def operators_store() -> AsyncIterator[Store]:
    async with opened_store(load_settings()) as store:
        try:
            yield store
        except StoreError as error:
            give_up(str(error))


async def matching(store: Store, name: str) -> list[CampaignId]:
    """By its id or the start of it, or by a room, with or without the platform's name."""
    if await store.load(CampaignId(name)):
        return [CampaignId(name)]
    for room in (name, f"telegram:{name}", f"matrix:{name}"):
        if seated := await Repository(store).seated(RoomId(room)):
            return [seated[0].campaign.id]
    return [each for each in await store.campaigns() if len(name) >= _SHORTEST_PREFIX and each.startswith(name)]


async def find_campaign(store: Store, name: str | None) -> CampaignId:
    """With no name, the only one there is."""
    found = await matching(store, name) if name else await store.campaigns()
    if name and len(found) != 1:
        give_up(words("data-ambiguous" if found else "data-no-such-campaign", name=name))
    if len(found) != 1:
        give_up(words("data-which-campaign", count=len(found)) if found else words("data-no-campaigns"))
    return found[0]


def printable(text: str) -> str:
    """Names and titles are users' text, which must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


async def _describe(repository: Repository, campaign_id: CampaignId) -> None:
    try:
        loaded = await repository.load(campaign_id)
        latest = await repository.records(campaign_id, loaded.position - 1, 1) if loaded else []
    except UnreadableData as error:
        print(words("data-campaign-unreadable", campaign=campaign_id, cause=str(error)))
        return
    if loaded is None or (campaign := loaded.campaign).is_deleted:
        print(words("data-campaign-deleted", campaign=campaign_id))
        return
    summary = words(
        "data-campaign",
        campaign=campaign_id,
        gms=", ".join(gm.name for gm in campaign.gms),
        characters=len(campaign.game.characters),
        results=str(campaign.game.results),
        date=f"{datetime.fromtimestamp(latest[0].at, UTC):%Y-%m-%d}" if latest else "?",
    )
    for line in (summary, *(f"  {seat.room}  {seat.title}" for seat in campaign.seats)):
        print(printable(line))


async def list_campaigns() -> None:
    async with operators_store() as store:
        repository, campaigns = Repository(store), await store.campaigns()
        for campaign in campaigns:
            await _describe(repository, campaign)
    if not campaigns:
        print(words("data-no-campaigns"))


async def delete_campaign(name: str, *, confirmed: bool) -> None:
    async with operators_store() as store:
        repository, campaign = Repository(store), await find_campaign(store, name)
        await _describe(repository, campaign)
        if not confirmed:
            typer.confirm(words("data-confirm-delete"), abort=True)
        await store.mark_for_deletion(campaign)
        try:
            await commit_changes(repository, campaign, mark_deleted)
            marked = await repository.load(campaign)
            untold = await wait_until_delivered(repository, marked, _TELLING_SECONDS) if marked else []
        except UnreadableData:  # No bot can play it either, and erasing it is how its rooms are freed.
            untold = list(await store.rooms_bound_to(campaign))
        await store.erase(campaign)
    print(words("data-deleted", campaign=campaign))
    if untold:
        print(words("data-untold", rooms=", ".join(untold)))
