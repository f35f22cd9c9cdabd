"""Keeping search indexes built ahead of need, so that no search has to."""

from cachetools import LRUCache

from adapters.campaign.repository import Loaded, Repository
from adapters.history.search_index import SearchIndex
from adapters.ids import CampaignId
from adapters.store.base import Stream

_SEGMENTS_A_SWEEP = 100
"""For all campaigns together, so that a backlog of them does not keep the next sweep waiting."""


class Indexer:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._complete: LRUCache[tuple[CampaignId, Stream], int] = LRUCache(40_000)
        """How many segments each had when it was last found to lack none."""
        self._allowance = _SEGMENTS_A_SWEEP

    def begin_sweep(self) -> None:
        self._allowance = _SEGMENTS_A_SWEEP

    async def catch_up(self, loaded: Loaded) -> None:
        for stream in Stream:
            index, key = SearchIndex(self._repository, loaded, stream), (loaded.campaign.id, stream)
            if self._allowance > 0 and index.segments != self._complete.get(key, 0):
                self._allowance -= await index.build_missing(self._allowance)
                if self._allowance >= 0:
                    self._complete[key] = index.segments
