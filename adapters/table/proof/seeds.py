"""Ending one seed and beginning the next."""

from adapters.table.committing.dice import commitment, new_seed
from adapters.table.committing.turn import Changes
from adapters.table.state.archive import Archive, seed_note
from adapters.table.state.records import News, SeedCommitted, SeedRevealed


def begin_seed(changes: Changes, number: int) -> SeedCommitted:
    seed = new_seed()
    changes.notes |= seed_note(number, seed)
    return SeedCommitted(number, commitment(seed))


async def reveal(archive: Archive, changes: Changes, cause: str) -> None:
    """One record does both, so no die is ever drawn from a seed that is known."""
    campaign = changes.campaign
    old = SeedRevealed(campaign.seed, (await archive.seed(campaign)).hex(), campaign.game.results)
    new = begin_seed(changes, old.number + 1)
    changes.announce(News.SEED_REVEALED, old, new, cause=cause, seed=old.seed, commitment=new.digest)
