"""What a player missed while they were away."""

from adapters.history.recap import recap
from adapters.history.timeline import Audience, Timeline
from adapters.table.commands import handle
from adapters.table.transaction import Transaction
from parser.commands.requests import ShowRecap


@handle.register
async def show_recap(request: ShowRecap, tx: Transaction) -> None:
    timeline = Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint))
    tx.reply(await recap(timeline, tx.voice, tx.sender.account, tx.player, tx.now))
