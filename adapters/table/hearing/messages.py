"""What a message means at a table: a command, an answer to a prompt, the GM's bookkeeping, a move, or just talk."""

from adapters.table.committing.turn import Turn
from adapters.table.contract.inbound import Manner, Message
from adapters.table.handlers import rooms
from adapters.table.hearing import story, talk
from adapters.table.hearing.answering import answer_in_words
from adapters.table.hearing.heard import Heard, context_of, read_as
from adapters.table.hearing.obeying import obey
from adapters.table.hearing.words import Words, as_command, words_of
from adapters.table.objections import Objection
from engine.errors import Refused
from engine.game import Character
from parser import commands, prose
from parser.commands.requests import Mode
from parser.dice.inline import inline_rolls
from parser.terms import vocabulary_of
from parser.text import own_words, segment
from parser.vocabulary import Scene


def command_in(message: Message) -> str | None:
    words = Words(message.text, message.formatting)
    return commands.command_name(as_command(words)) if message.manner is Manner.SAID else None


async def hear(turn: Turn, heard: Heard) -> None:
    message = heard.message
    rooms.notice_encryption(turn)
    if name := command_in(message):
        await obey(turn, heard, name)
        return
    if turn.seat is None:
        turn.say("private-hint")
        return
    is_own = message.manner is not Manner.FORWARDED and not message.sender.anonymous
    words = words_of(message, turn.campaign)
    if is_own and heard.card and await answer_in_words(turn, heard.card, own_words(*words)):
        return
    is_in_play = not turn.seat.out_of_character and turn.campaign.options.mode is not Mode.OFF
    if is_in_play:
        story.add(turn, message)
    if is_own and "[[" in words.text:  # typed dice are as plain a request as a command
        for roll in inline_rolls(segment(*words).own):
            await turn.play(roll)
    if not is_in_play:
        return
    if is_own and turn.is_gm:
        await _hear_gm(turn, message, words)
    elif is_own and turn.character:
        await _hear_player(turn, turn.character, words, emote=message.manner is Manner.EMOTED)
    elif message.sender.anonymous and prose.read_named(words.text, vocabulary_of(turn.pack), Scene(), words.formatting):
        raise Refused(Objection.ANONYMOUS)


async def _hear_player(turn: Turn, character: Character, words: Words, *, emote: bool) -> None:
    reading = await read_as(turn, character, words, emote=emote)
    # Someone who is down may describe what they like, and is told why not only if they call a move by name.
    if character.hp or any(candidate.named for candidate in reading.candidates):
        for command in talk.commands_of(turn.pack, turn.campaign.game, character, reading, turn.campaign.options.mode):
            await turn.play(command)


async def _hear_gm(turn: Turn, message: Message, words: Words) -> None:
    """Narration triggers nothing. A GM who also has a character plays it by naming moves."""
    text, game, character = words.text, turn.campaign.game, turn.character
    bookkeeping = await talk.read_bookkeeping(words, context_of(turn, message, character))
    for command in bookkeeping:
        await turn.play(command)
    if character and not bookkeeping:
        scene = talk.scene_of(turn.pack, game, character, text)
        reading = prose.read_named(text, vocabulary_of(turn.pack), scene, words.formatting)
        if reading and (declaration := talk.declaration_of(turn.pack, game, character, reading)):
            await turn.play(declaration)
