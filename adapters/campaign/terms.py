"""Lifting the month's term from the talk of campaigns that have it only because it was format 1's default."""

import logging
from functools import partial

from msgspec.structs import replace

from adapters.campaign.changes import Changes, commit_changes
from adapters.campaign.model import Campaign, Keeping
from adapters.campaign.records import Announced, News, OptionsSaved, Record
from adapters.campaign.repository import Loaded, Repository
from adapters.retry import with_retry
from adapters.store.base import StoreError, TermChange

log = logging.getLogger(__name__)
_CHOSEN_NOTE = "term-chosen"
_PAGE = 200


def has_month_term(campaign: Campaign) -> bool:
    return campaign.options.keeping is Keeping.MONTH and not campaign.is_deleted


def chooses_term(record: Record) -> bool:
    """A snapshot looks the same whether a GM chose the month or not, so only the log can tell."""
    return any(isinstance(each, Announced) and each.news is News.KEEPING for each in record.campaign_events)


def lift_term(changes: Changes) -> None:
    changes.announce(News.TERM_LIFTED, OptionsSaved(replace(changes.campaign.options, keeping=Keeping.KEEP)))
    changes.term_change = TermChange.BACKDATED


async def lift_default_term(repository: Repository, changes: Changes) -> None:
    if has_month_term(changes.campaign) and not await _was_chosen(repository, changes.loaded):
        lift_term(changes)


async def lift_default_terms(repository: Repository) -> None:
    """For every campaign, served or not. It must come before anything reads or sweeps their talk."""
    for campaign in await with_retry(repository.store.campaigns):
        try:
            await commit_changes(repository, campaign, partial(lift_default_term, repository))
        except StoreError as error:
            log.warning("the term of campaign %s's talk cannot be checked: %s", campaign, error)


async def _was_chosen(repository: Repository, loaded: Loaded) -> bool:
    """A note keeps a yes, so that the log is searched once."""
    campaign = loaded.campaign.id
    if await repository.note(campaign, _CHOSEN_NOTE):
        return True
    for after in range(0, loaded.position, _PAGE):
        if any(map(chooses_term, await repository.records(campaign, after, _PAGE))):
            await repository.write_notes(campaign, {_CHOSEN_NOTE: b"yes"})
            return True
    return False
