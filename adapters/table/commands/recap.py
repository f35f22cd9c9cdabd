"""What a player missed while they were away."""

from adapters.history.recap import recap
from adapters.history.timeline import Audience, Timeline
from adapters.table.commands.declaration import Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from parser.commands import Parts


@command("recap", Group.TABLE, places=Place.ROOM_OR_PRIVATE)
async def show_recap(tx: Transaction, invocation: Invocation[Parts]) -> None:
    timeline = Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint))
    tx.reply(await recap(timeline, tx.voice, tx.sender.account, tx.player, tx.now))
