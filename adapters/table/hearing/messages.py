"""What a message means at a table: a command, an answer to a prompt, the GM's bookkeeping, a move, or just talk."""

from adapters.table.committing.turn import Turn
from adapters.table.contract.inbound import Manner, Message
from adapters.table.handlers import rooms
from adapters.table.hearing import story, talk
from adapters.table.hearing.answering import answer_in_words
from adapters.table.hearing.heard import Heard, context_of, read_as
from adapters.table.hearing.obeying import obey
from adapters.table.objections import Objection
from engine.errors import Refused
from engine.game import Character
from parser import commands, prose
from parser.commands.requests import Mode
from parser.terms import vocabulary_of
from parser.vocabulary import Scene


def command_in(message: Message) -> str | None:
    return commands.command_name(message.text) if message.manner is Manner.SAID else None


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
    if is_own and heard.card and await answer_in_words(turn, heard.card, message.text):
        return
    if turn.seat.out_of_character or turn.campaign.options.mode is Mode.OFF:
        return
    story.add(turn, message)
    if is_own and turn.is_gm:
        await _hear_gm(turn, heard)
    elif is_own and turn.character:
        await _hear_player(turn, turn.character, message)
    elif message.sender.anonymous and prose.read_named(message.text, vocabulary_of(turn.pack), Scene()):
        raise Refused(Objection.ANONYMOUS)


async def _hear_player(turn: Turn, character: Character, message: Message) -> None:
    reading = await read_as(turn, character, message.text, emote=message.manner is Manner.EMOTED)
    # Someone who is down may describe what they like, and is told why not only if they call a move by name.
    if character.hp or any(candidate.named for candidate in reading.candidates):
        for command in talk.commands_of(turn.pack, turn.campaign.game, character, reading, turn.campaign.options.mode):
            await turn.play(command)


async def _hear_gm(turn: Turn, heard: Heard) -> None:
    """Narration triggers nothing. A GM who also has a character plays it by naming moves."""
    text, game, character = heard.message.text, turn.campaign.game, turn.character
    bookkeeping = list(commands.read_gm_sentences(text, context_of(turn, heard.message, character)))
    for command in bookkeeping:
        await turn.play(command)
    if character and not bookkeeping:
        reading = prose.read_named(text, vocabulary_of(turn.pack), talk.scene_of(turn.pack, game, character, text))
        if reading and (declaration := talk.declaration_of(turn.pack, game, character, reading)):
            await turn.play(declaration)
