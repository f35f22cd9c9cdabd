"""Venues on each kind of store, for tests of what is carried between them or erased from them."""

from contextlib import asynccontextmanager
from uuid import uuid4

from adapters.store.base import Commit, CommitResult, TermChange
from adapters.store.opening import open_store
from tools.harness.table import Venue


@asynccontextmanager
async def venue_on(url, folder):
    """On Redis if there is a URL, else on the SQLite file in the folder."""
    venue = Venue(await open_store(url, folder))
    try:
        yield venue
    finally:
        await venue.table.dispatcher.stop()
        await venue.store.close()


async def set_term(store, campaign, seconds):
    """Change how long a campaign's talk is kept, and nothing else."""
    snapshot = await store.load(campaign)
    version = snapshot.version if snapshot else 0
    commit = Commit(str(uuid4()), version, talk_seconds=seconds, term_change=TermChange.ONWARD)
    assert await store.commit(campaign, commit) is CommitResult.COMMITTED
