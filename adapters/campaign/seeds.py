"""Ending one seed and beginning the next."""

import time
from typing import Self

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.dice import SeededDice, commitment, new_seed
from adapters.campaign.model import Campaign
from adapters.campaign.records import Announced, News, SeedCommitted, SeedRevealed
from adapters.campaign.repository import Repository, seed_note


def unused_number(after: int) -> int:
    """Play that a restore has undone may have used the next numbers, and processes know seeds by number."""
    return max(after + 1, time.time_ns() // 1_000_000)


def begin_seed(changes: Changes, number: int, seed: bytes | None = None) -> SeedCommitted:
    seed = seed or new_seed()
    changes.notes |= seed_note(number, seed)
    return SeedCommitted(number, commitment(seed))


async def reveal(repository: Repository, changes: Changes, cause: str) -> None:
    """One record does both, so no die is ever drawn from a seed that is known."""
    campaign, epoch = changes.campaign, repository.store.epoch
    old = SeedRevealed(campaign.seed, (await repository.seed(campaign)).hex(), campaign.game.results)
    if repository.is_seed_secret(campaign, epoch):
        new, changes.epoch = begin_seed(changes, old.number + 1), epoch
    else:
        new = begin_seed(changes, unused_number(old.number))
    changes.announce(News.SEED_REVEALED, old, new, cause=cause, seed=old.seed, commitment=new.digest)


class TransactionSeed:
    """The seed that one transaction rolls from: the campaign's if that is surely secret, and otherwise a new one."""

    def __init__(self, campaign: Campaign, stored: bytes, message: str, epoch: int, *, is_secret: bool) -> None:
        self._epoch = epoch
        self._retired = None if is_secret else SeedRevealed(campaign.seed, stored.hex(), campaign.game.results)
        self._seed, self._number = (stored, campaign.seed) if is_secret else (new_seed(), unused_number(campaign.seed))
        self.dice = SeededDice(self._seed, self._number, message)

    @classmethod
    async def of(cls, repository: Repository, campaign: Campaign, message: str) -> Self:
        epoch = repository.store.epoch
        stored = await repository.seed(campaign)
        return cls(campaign, stored, message, epoch, is_secret=repository.is_seed_secret(campaign, epoch))

    def settle(self, changes: Changes) -> None:
        """Add what the transaction's dice need to its commit. One that rolled none leaves the seed alone."""
        if not (self.dice.drawn and changes.records):
            return
        if self._retired is None:
            changes.epoch = self._epoch
            return
        played, changes.records = changes.records, []
        new = begin_seed(changes, self._number, self._seed)
        changes.add(self._retired, new)
        # The hash goes out as a line of the result, and not as a message of its own.
        first = next((place for place, record in enumerate(played) if record.entry and record.entry.number), 0)
        news = Announced(News.SEED_RENEWED, {"commitment": new.digest})
        played[first] = replace(played[first], campaign_events=(*played[first].campaign_events, news))
        changes.records += played
