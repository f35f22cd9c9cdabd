"""What a player missed, or the story of a scene, an evening or some days."""

from adapters.history.periods import recap_of
from adapters.history.recap import recap
from adapters.history.timeline import Audience, Timeline
from adapters.table.commands.declaration import Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from parser.commands.builders.recap import Period, period


@command("recap", Group.TABLE, places=Place.ROOM_OR_PRIVATE, build=period)
async def show_recap(tx: Transaction, invocation: Invocation[Period | None]) -> None:
    audience = Audience(tx.viewpoint)
    if invocation.args is None:
        timeline = Timeline(tx.repository, tx.loaded, audience)
        tx.reply(await recap(timeline, tx.voice, tx.sender.account, tx.player, tx.now))
    else:
        audience = audience.in_private(tx.player) if tx.player and tx.seat is None else audience
        tx.reply(await recap_of(tx.repository, tx.loaded, audience, tx.voice, invocation.args, tx.now))
