"""A message in hand, and what the parser needs of the table to read it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from adapters.table.committing.turn import Turn
from adapters.table.contract.inbound import Attachment, Message
from adapters.table.handlers import data
from adapters.table.hearing import talk
from adapters.table.hearing.words import Words
from adapters.table.state.cards import Card
from adapters.table.wording.catalogue import LANGUAGES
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


def context_of(turn: Turn, message: Message, speaker: Character | None) -> commands.Context:
    author = message.reply_to.author if message.reply_to else None
    player = turn.campaign.player_with(author.account) if author and not author.anonymous else None
    replied_to = turn.campaign.game.played_by(player.id) if player else None
    return commands.Context(turn.pack, turn.campaign.game, speaker, turn.is_gm, LANGUAGES, replied_to)


async def read_as(turn: Turn, character: Character, words: Words, *, emote: bool = False) -> Reading:
    vocabulary = vocabulary_of(turn.pack, turn.campaign.lessons)
    scene = talk.scene_of(turn.pack, turn.campaign.game, character, words.text)
    return await talk.read(words, vocabulary, scene, emote=emote)
