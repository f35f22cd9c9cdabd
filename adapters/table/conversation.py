"""What people say, kept beside the log where edits and redactions can reach it."""

from msgspec.structs import replace

from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.records import Talk
from adapters.campaign.repository import Repository
from adapters.platform.events import Edit, Manner, Message, Retraction, message_key
from adapters.retry import with_retry
from adapters.table.transaction import Transaction
from parser.commands.requests import Keeping


def add(tx: Transaction, message: Message) -> None:
    if tx.campaign.options.keeping is Keeping.OFF or not message.text.strip():
        return
    is_theirs = message.manner is not Manner.FORWARDED
    tx.talk = Talk(
        format=FORMAT,
        at=tx.now,
        room=message.room.id,
        account=message.sender.account,
        name=message.sender.name,
        text=message.text,
        character=tx.character.name if tx.character and is_theirs and not tx.is_gm else None,
        is_gm=tx.is_gm and is_theirs,
        emoted=message.manner is Manner.EMOTED,
        relayed=tx.campaign.options.relay,
        formatting=message.formatting,
    )


async def revise(repository: Repository, event: Edit | Retraction) -> None:
    """An edit changes the story, and never rolls."""
    store, key = repository.store, message_key(event.room.id, event.message)
    campaign = await repository.campaign_of(event.room.id)
    line = await with_retry(store.find_talk, campaign, key) if campaign else None
    if campaign is None or line is None:
        return
    said = decode(line.data, Talk)
    if isinstance(event, Retraction):
        await with_retry(store.revise_talk, campaign, key, None)
    elif event.sender.account == said.account:
        await with_retry(
            store.revise_talk, campaign, key, encode(replace(said, text=event.text, formatting=event.formatting))
        )
