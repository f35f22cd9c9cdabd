"""What a message or a press says of whose move it is, and of who is here."""

from collections.abc import Sequence

from msgspec.structs import replace

from adapters.campaign import turns
from adapters.campaign.mentions import with_character_names
from adapters.campaign.occasions import note_occasions
from adapters.campaign.records import News, PlayerSaved
from adapters.history.recall import Recollection
from adapters.platform.events import Manner, Message
from adapters.table.commands import Invocation
from adapters.table.transaction import Transaction
from engine.events import MoveMade
from engine.rules.crossed_posts import called_off
from parser.recall import KeepNote
from parser.requests import Lookup
from parser.text import Segments, segment
from parser.text.turns import is_story

_FOR_THE_BOT = (Invocation, KeepNote, Lookup, Recollection)


def note_turn(tx: Transaction, intents: Sequence[object]) -> None:
    """Once an event is decided. To play is to post in the story, or to make a move in any other way."""
    if (player := tx.player) is None or tx.seat is None:
        return
    post = None if any(isinstance(each, _FOR_THE_BOT) for each in intents) else _story_post(tx)
    events = [event for record in tx.records if record.entry for event in record.entry.events]
    movers = {tx.campaign.game.character(event.who.id).player for event in events if isinstance(event, MoveMade)}
    if player.is_gm and post:
        quoted = tx.event.reply_to if isinstance(tx.event, Message) else None
        turns.note_narration(tx, turns.asked_in(post, tx.campaign, quoted))
    for each in movers | ({player.id} if post and tx.character and not player.is_gm else set()):
        turns.note_play(tx, each)
    for each in called_off(events):
        turns.note_question(tx, each)
    if player.away and (post or player.id in movers):
        tx.announce(News.BACK, PlayerSaved(replace(player, away=False)), name=player.name)
    note_occasions(tx, post if player.is_gm else None)


def _story_post(tx: Transaction) -> Segments | None:
    message = tx.event
    if not (tx.is_in_play and isinstance(message, Message) and message.manner is not Manner.FORWARDED):
        return None
    post = segment(*with_character_names(message, tx.campaign))
    return post if is_story(post) else None
