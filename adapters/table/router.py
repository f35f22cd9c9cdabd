"""What a message means at a table: a command, an answer to a prompt, the GM's bookkeeping, a move, or just talk."""

from adapters.campaign.errors import TableProblem
from adapters.platform.events import Manner, Message
from adapters.table import conversation, talk
from adapters.table.answers import answer_in_words
from adapters.table.command_runner import obey
from adapters.table.commands import rooms
from adapters.table.heard import Heard, context_of, read_as
from adapters.table.transaction import Transaction
from adapters.table.words import Words, as_command, words_of
from engine.errors import Refused
from engine.game import Character
from parser import commands, prose
from parser.commands.inline import inline_rolls
from parser.commands.requests import Mode
from parser.terms import vocabulary_of
from parser.text import own_words, segment
from parser.vocabulary import Scene


def command_in(message: Message) -> str | None:
    words = Words(message.text, message.formatting)
    return commands.command_name(as_command(words)) if message.manner is Manner.SAID else None


async def hear(tx: Transaction, heard: Heard) -> None:
    message = heard.message
    rooms.notice_encryption(tx)
    if name := command_in(message):
        await obey(tx, heard, name)
        return
    if tx.seat is None:
        tx.say("private-hint")
        return
    is_own = message.manner is not Manner.FORWARDED and not message.sender.anonymous
    words = words_of(message, tx.campaign)
    if is_own and heard.card and await answer_in_words(tx, heard.card, own_words(*words)):
        return
    is_in_play = not tx.seat.out_of_character and tx.campaign.options.mode is not Mode.OFF
    if is_in_play:
        conversation.add(tx, message)
    if is_own and "[[" in words.text:  # typed dice are as plain a request as a command
        for roll in inline_rolls(segment(*words).own):
            await tx.play(roll)
    if not is_in_play:
        return
    if is_own and tx.is_gm:
        await _hear_gm(tx, message, words)
    elif is_own and tx.character:
        await _hear_player(tx, tx.character, words, emote=message.manner is Manner.EMOTED)
    elif message.sender.anonymous and prose.read_named(words.text, vocabulary_of(tx.pack), Scene(), words.formatting):
        raise Refused(TableProblem.ANONYMOUS)


async def _hear_player(tx: Transaction, character: Character, words: Words, *, emote: bool) -> None:
    reading = await read_as(tx, character, words, emote=emote)
    # Someone who is down may describe what they like, and is told why not only if they call a move by name.
    if character.hp or any(candidate.named for candidate in reading.candidates):
        for command in talk.commands_of(tx.pack, tx.campaign.game, character, reading, tx.campaign.options.mode):
            await tx.play(command)


async def _hear_gm(tx: Transaction, message: Message, words: Words) -> None:
    """Narration triggers nothing. A GM who also has a character plays it by naming moves."""
    text, game, character = words.text, tx.campaign.game, tx.character
    bookkeeping = await talk.read_bookkeeping(words, context_of(tx, message, character))
    for command in bookkeeping:
        await tx.play(command)
    if character and not bookkeeping:
        scene = talk.scene_of(tx.pack, game, character, text)
        reading = prose.read_named(text, vocabulary_of(tx.pack), scene, words.formatting)
        if reading and (declaration := talk.declaration_of(tx.pack, game, character, reading)):
            await tx.play(declaration)
