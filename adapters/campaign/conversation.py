"""What people say, kept beside the log where edits and redactions can reach it."""

from msgspec.structs import replace

from adapters.campaign import journal_notes
from adapters.campaign.changes import Changes
from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.model import Keeping
from adapters.campaign.records import Talk
from adapters.campaign.repository import Repository
from adapters.platform.events import Edit, Manner, Message, Retraction, message_key
from adapters.retry import with_retry


def add(changes: Changes, message: Message) -> None:
    campaign = changes.campaign
    if campaign.options.keeping is Keeping.OFF or not message.text.strip():
        return
    is_own = message.manner is not Manner.FORWARDED and not message.sender.anonymous
    player = campaign.player_with(message.sender.account) if is_own else None
    character = campaign.game.played_by(player.id) if player and not player.is_gm else None
    changes.talk = Talk(
        format=FORMAT,
        at=changes.now,
        room=message.room.id,
        account=message.sender.account,
        name=message.sender.name,
        text=message.text,
        character=character.name if character else None,
        is_gm=player is not None and player.is_gm,
        emoted=message.manner is Manner.EMOTED,
        relayed=campaign.options.relay,
        formatting=message.formatting,
        in_pause=campaign.is_paused,
    )


async def revise(repository: Repository, event: Edit | Retraction) -> None:
    """An edit changes the story and the notes that were made of it, and never rolls."""
    await journal_notes.revise(repository, event)
    store, key = repository.store, message_key(event.room.id, event.message)
    campaign = await repository.campaign_of(event.room.id)
    line = await with_retry(store.find_talk, campaign, key) if campaign else None
    if campaign is None or line is None:
        return
    talk = decode(line.data, Talk)
    if isinstance(event, Retraction):
        await with_retry(store.revise_talk, campaign, key, None)
    elif event.sender.account == talk.account:
        await with_retry(
            store.revise_talk, campaign, key, encode(replace(talk, text=event.text, formatting=event.formatting))
        )
