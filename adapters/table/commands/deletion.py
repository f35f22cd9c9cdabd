"""Deleting a campaign. Maintenance erases it once its rooms have been told."""

from adapters.campaign.deletion import mark_deleted
from adapters.retry import with_retry
from adapters.table.commands.declaration import Access, Group, Invocation, command, petition
from adapters.table.transaction import Transaction
from parser.commands import Parts


@command("delete", Group.ROOMS, Access.GM)
async def ask_to_delete(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """Only the GM who asks may confirm."""
    asker = tx.enrol(tx.sender)
    await tx.petition(delete.subject, {"who": asker.name, "rooms": str(len(tx.campaign.seats))}, asker.id)


@petition("delete", Access.GM)
async def delete(tx: Transaction, details: dict[str, str]) -> None:
    await with_retry(tx.repository.store.mark_for_deletion, tx.campaign.id)
    mark_deleted(tx, details["who"])
