"""Which dice seeds this process can tell that nobody has revealed.

A store that was put back from a backup holds no trace of a later revealing, so its word is not enough. A seed is
secret only if this process saw it begin, has seen none follow it, and the store has not been swapped since.
"""

from typing import NamedTuple

from cachetools import LRUCache

from adapters.ids import CampaignId


class _Newest(NamedTuple):
    epoch: int
    number: int
    is_seen_to_begin: bool


class SeedWatch:
    """What it forgets costs a campaign a new seed, and nothing else."""

    def __init__(self) -> None:
        self._newest: LRUCache[CampaignId, _Newest] = LRUCache(50_000)

    def note_made(self, campaign: CampaignId, number: int, epoch: int) -> None:
        self._newest[campaign] = _Newest(epoch, number, is_seen_to_begin=True)

    def note_read(self, campaign: CampaignId, number: int, epoch: int) -> None:
        """A seed that another process began since our last look is as good as our own, so the two never fight."""
        known = self._newest.get(campaign)
        if known is None or known.epoch < epoch:
            self._newest[campaign] = _Newest(epoch, number, is_seen_to_begin=False)
        elif known.number < number:
            self._newest[campaign] = _Newest(known.epoch, number, is_seen_to_begin=known.epoch == epoch)

    def is_secret(self, campaign: CampaignId, number: int, epoch: int) -> bool:
        return self._newest.get(campaign) == _Newest(epoch, number, is_seen_to_begin=True)
