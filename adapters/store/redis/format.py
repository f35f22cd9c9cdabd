"""The key that says which format a Redis store is in."""

from adapters.store.base import STORE_FORMAT, StoreError
from adapters.store.redis.connection import RedisLink

_KEY = "ghostdice:format"


class FormatMarker:
    def __init__(self, link: RedisLink) -> None:
        self._link = link
        self._is_current = False

    async def check(self) -> None:
        """Mark an empty store, and refuse one that this version cannot read."""
        found, address = await self._link.run(("claim",), [_KEY], STORE_FORMAT), self._link.address
        if not found.isdigit():
            raise StoreError(f"Redis at {address} is damaged: {_KEY} is not a number")
        if int(found) > STORE_FORMAT:
            raise StoreError(
                f"Redis at {address} was written by a newer ghostdice (format {int(found)}, not {STORE_FORMAT}); "
                "upgrade ghostdice"
            )
        self._is_current = int(found) == STORE_FORMAT

    async def raise_format(self) -> None:
        """Done on writing and not on opening, so that a mere look leaves the store to the version that wrote it."""
        if not self._is_current:
            await self._link.run(("raise_format",), [_KEY], STORE_FORMAT)
            self._is_current = True
