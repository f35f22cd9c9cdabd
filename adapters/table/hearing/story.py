"""What people say, kept beside the log where edits and redactions can reach it."""

from msgspec.structs import replace

from adapters.table.committing.turn import Turn
from adapters.table.committing.turns import message_key
from adapters.table.contract.inbound import Edit, Manner, Message, Retraction
from adapters.table.patience import patiently
from adapters.table.state.archive import Archive
from adapters.table.state.formats import FORMAT, decode, encode
from adapters.table.state.records import Said
from parser.commands.requests import Keeping


def add(turn: Turn, message: Message) -> None:
    if turn.campaign.options.keeping is Keeping.OFF or not message.text.strip():
        return
    is_theirs = message.manner is not Manner.FORWARDED
    turn.said = Said(
        format=FORMAT,
        at=turn.now,
        room=message.room.id,
        account=message.sender.account,
        name=message.sender.name,
        text=message.text,
        character=turn.character.name if turn.character and is_theirs and not turn.is_gm else None,
        is_gm=turn.is_gm and is_theirs,
        emoted=message.manner is Manner.EMOTED,
        relayed=turn.campaign.options.relay,
        formatting=message.formatting,
    )


async def revise(archive: Archive, event: Edit | Retraction) -> None:
    """An edit changes the story, and never rolls."""
    store, key = archive.store, message_key(event.room.id, event.message)
    campaign = await archive.campaign_of(event.room.id)
    line = await patiently(store.find_story, campaign, key) if campaign else None
    if campaign is None or line is None:
        return
    said = decode(line.data, Said)
    if isinstance(event, Retraction):
        await patiently(store.revise_story, campaign, key, None)
    elif event.sender.account == said.account:
        await patiently(
            store.revise_story, campaign, key, encode(replace(said, text=event.text, formatting=event.formatting))
        )
