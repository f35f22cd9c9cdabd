"""The game as a file."""

from adapters.history.replay.job import ReplayJob, is_being_made
from adapters.history.timeline import Audience, Timeline
from adapters.render.voice import yes_no
from adapters.table.commands.declaration import Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from parser.commands import Parts


@command("replay", Group.TABLE, places=Place.ROOM_OR_PRIVATE)
async def send_replay(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """In a private chat a GM gets everything, and a player what their own room would get."""
    if is_being_made(tx.campaign.id):
        tx.say("replay-busy")
        return
    gm = tx.player if tx.is_gm and tx.seat is None else None
    timeline = Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint, gm))
    tx.say("replay-coming", keeping=tx.campaign.options.keeping.value, more=yes_no(tx.is_gm and gm is None))
    job = ReplayJob(
        timeline, tx.campaign, tx.voice, tx.now, invocation.args.has("MARKDOWN"), invocation.args.has("NO_OOC")
    )
    tx.replies.files.append(job)
