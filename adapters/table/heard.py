"""A message in hand, and what the parser needs of the table to read it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from adapters.campaign.cards import Card
from adapters.platform.events import Attachment, Message
from adapters.render.catalogue import LANGUAGES
from adapters.table import talk
from adapters.table.commands import data
from adapters.table.transaction import Transaction
from adapters.table.words import Words
from engine.game import Character
from parser import commands
from parser.reading import Reading
from parser.terms import vocabulary_of


@dataclass(frozen=True, slots=True)
class Heard:
    message: Message
    card: Card | None
    """The message of ours that it replies to."""
    fetch: Callable[[Attachment, int], Awaitable[bytes]]
    arrange: data.Arrange


def context_of(tx: Transaction, message: Message, speaker: Character | None) -> commands.CommandContext:
    author = message.reply_to.author if message.reply_to else None
    player = tx.campaign.player_with(author.account) if author and not author.anonymous else None
    replied_to = tx.campaign.game.played_by(player.id) if player else None
    return commands.CommandContext(tx.pack, tx.campaign.game, speaker, tx.is_gm, LANGUAGES, replied_to)


async def read_as(tx: Transaction, character: Character, words: Words, *, emote: bool = False) -> Reading:
    vocabulary = vocabulary_of(tx.pack, tx.campaign.lessons)
    scene = talk.scene_of(tx.pack, tx.campaign.game, character, words.text)
    return await talk.read(words, vocabulary, scene, emote=emote)
