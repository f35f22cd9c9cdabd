"""Pausing the scene, and lines and veils. Sent in a private chat, none of them gives the sender away."""

from adapters.campaign import safety
from adapters.campaign.model import Boundary
from adapters.render.boundaries import boundary_lines
from adapters.table.commands.declaration import Access, ChatCommand, Group, Invocation, Place, command
from adapters.table.commands.permissions import require_access
from adapters.table.transaction import Transaction
from parser.commands import Parts


@command("pause", Group.TABLE, Access.PUBLIC, Place.ROOM_OR_PRIVATE)
async def pause(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if resumes := invocation.args.value("SWITCH") == "off":
        require_access(tx, Access.GM)
    safety.set_paused(tx, is_paused=not resumes)
    if not tx.seat or tx.seat.out_of_character:
        tx.say("news-resumed" if resumes else "safety-passed-on")


async def _keep_boundaries(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if (number := invocation.args.number()) is not None:
        require_access(tx, Access.GM)
        safety.remove_boundary(tx, number)
    elif text := " ".join(invocation.args.text("TEXT").split()):
        safety.add_boundary(tx, Boundary("line" if invocation.command is line else "veil", text))
    if not (tx.records and tx.seat) or tx.seat.out_of_character:
        tx.reply(boundary_lines(tx.voice, tx.campaign.boundaries))


line = ChatCommand("line", Group.TABLE, _keep_boundaries, Access.PUBLIC, Place.ROOM_OR_PRIVATE)
veil = ChatCommand("veil", Group.TABLE, _keep_boundaries, Access.PUBLIC, Place.ROOM_OR_PRIVATE)
