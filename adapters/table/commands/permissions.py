"""The one place where a declaration's `places` and `access` are enforced. The engine has checks of its own besides."""

from adapters.campaign.errors import TableProblem
from adapters.table.commands.declaration import Access, ChatCommand, Place
from adapters.table.transaction import Transaction
from engine.errors import Refused, RuleProblem


def require_place(tx: Transaction, command: ChatCommand) -> None:
    place = Place.ROOM if tx.seat else Place.UNBOUND_ROOM if tx.is_unbound else Place.PRIVATE_CHAT
    if place in command.places:
        return
    if place is Place.UNBOUND_ROOM:
        raise Refused(TableProblem.NOT_PLAYING if tx.room.private else TableProblem.NO_CAMPAIGN)
    raise Refused(TableProblem.NOT_IN_PRIVATE)


def require_access(tx: Transaction, access: Access, *, is_restricted: bool = False) -> None:
    """`is_restricted` says that this use changes a setting or acts for someone else."""
    if tx.sender.anonymous and access is not Access.PUBLIC:
        raise Refused(TableProblem.ANONYMOUS)
    match access:
        case Access.PUBLIC | Access.ANYONE:
            needs_gm = False
        case Access.GM_FOR_OTHERS | Access.GM_TO_CHANGE:
            needs_gm = is_restricted
        case Access.HOST_TO_CHANGE:
            needs_gm = is_restricted and not (tx.player and tx.seat and tx.player.id == tx.seat.host)
        case Access.GM:
            needs_gm = True
    if needs_gm and not tx.is_gm:
        raise Refused(RuleProblem.GM_ONLY)
