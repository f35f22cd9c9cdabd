"""What this process last knew of each campaign, which spares a live table most of its reads.

Nothing here is trusted: a commit on a snapshot that has since changed is a conflict, and is decided again.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cachetools import TTLCache

from adapters.ids import CampaignId
from adapters.store.base import Commit, Snapshot

_MOST_BYTES = 3_000_000
_SECONDS = 30


@dataclass(frozen=True, slots=True)
class _Known:
    snapshot: Snapshot
    records: Sequence[bytes] = ()
    """The last ones of its log."""

    def size(self) -> int:
        return min(_MOST_BYTES, len(self.snapshot.data) + sum(map(len, self.records)))


class CampaignCache:
    def __init__(self) -> None:
        self._known: TTLCache[CampaignId, _Known] = TTLCache(_MOST_BYTES, _SECONDS, getsizeof=_Known.size)

    def snapshot(self, campaign: CampaignId) -> Snapshot | None:
        """Its `last_talk` may be too low, since a line of talk does not change the version."""
        known = self._known.get(campaign)
        return known.snapshot if known else None

    def records(self, campaign: CampaignId, after: int, limit: int) -> Sequence[bytes] | None:
        if (known := self._known.get(campaign)) is None:
            return None
        start = after - known.snapshot.position + len(known.records)
        return known.records[start : start + limit] if 0 <= start <= len(known.records) - limit else None

    def note_read(self, campaign: CampaignId, snapshot: Snapshot) -> None:
        known = self.snapshot(campaign)
        if known is None or known.version <= snapshot.version:  # a slow read may return after a commit
            self._known[campaign] = _Known(snapshot)

    def note_written(self, campaign: CampaignId, commit: Commit) -> None:
        before = self.snapshot(campaign)
        if before is None or before.version != commit.expected_version:
            self.forget(campaign)
        elif commit.snapshot:
            after = Snapshot(
                before.version + 1, before.position + len(commit.records), before.last_talk, commit.snapshot
            )
            self._known[campaign] = _Known(after, commit.records)

    def forget(self, campaign: CampaignId) -> None:
        self._known.pop(campaign, None)
