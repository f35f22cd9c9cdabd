"""Marking a campaign as deleted. Its rooms are then told from the log, and maintenance erases it."""

from adapters.campaign.changes import Changes
from adapters.campaign.records import Deleted, News


def mark_deleted(changes: Changes, name: str = "") -> None:
    """Call the store's `mark_for_deletion` before this is committed, or a crash would leave the campaign unerased."""
    if not changes.campaign.is_deleted:
        changes.announce(News.DELETED, Deleted(), name=name)
