"""Venues on each kind of store, for tests of what is carried between them or erased from them."""

from contextlib import asynccontextmanager

from adapters.store.opening import open_store
from tests.support.table import Venue


@asynccontextmanager
async def venue_on(url, folder):
    """On Redis if there is a URL, else on the SQLite file in the folder."""
    venue = Venue(await open_store(url, folder))
    try:
        yield venue
    finally:
        await venue.table.dispatcher.stop()
        await venue.store.close()
