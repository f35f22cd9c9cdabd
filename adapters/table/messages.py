"""What a message means at a table: a command, an answer to a prompt, the GM's bookkeeping, a move, or just talk."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from msgspec.structs import replace

from adapters.table import story, talk
from adapters.table.answering import answer_in_words
from adapters.table.cards import Card
from adapters.table.handlers import data, handle, lessons, options, packs, people, recap, replay, rooms, showing
from adapters.table.inbound import Attachment, Manner, Message, Sender
from adapters.table.objections import Objection
from adapters.table.turn import Turn
from adapters.table.wording import entries
from adapters.table.wording.catalogue import LANGUAGES
from engine.commands import AddNpc, Amend, Command, Dismiss, RollDice, Undo
from engine.errors import Refused
from engine.game import Character
from parser import commands, prose
from parser.commands import requests
from parser.commands.requests import Mode, Request
from parser.reading import Reading
from parser.terms import vocabulary_of
from parser.vocabulary import Scene

# Importing a module of handlers is what registers its requests.
_HANDLERS = (data, lessons, options, packs, people, recap, replay, rooms, showing)
_FOR_PRIVATE_CHATS = {"sheet", "party", "pending", "recap", "odds", "rules", "help", "npc", "secret", "replay"}
# Anyone may see a setting, so these check the sender themselves.
_OPEN_IN_PART = {"gm", "mode", "lang", "link", "rooms", "teach", "relay", "story", "remind", "ooc", "move", "pack"}


@dataclass(frozen=True, slots=True)
class Heard:
    message: Message
    card: Card | None
    """The message of ours that it replies to."""
    fetch: Callable[[Attachment, int], Awaitable[bytes]]
    arrange: data.Arrange


def command_in(message: Message) -> str | None:
    return commands.command_name(message.text) if message.manner is Manner.SAID else None


async def hear(turn: Turn, heard: Heard) -> None:
    message = heard.message
    if name := command_in(message):
        await _obey(turn, heard, name)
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


def _context(turn: Turn, message: Message, speaker: Character | None) -> commands.Context:
    author = message.reply_to.author if message.reply_to else None
    player = turn.campaign.player_with(author.account) if author and not author.anonymous else None
    replied_to = turn.campaign.game.played_by(player.id) if player else None
    return commands.Context(turn.pack, turn.campaign.game, speaker, turn.is_gm, LANGUAGES, replied_to)


async def _read(turn: Turn, character: Character, text: str, *, emote: bool = False) -> Reading:
    vocabulary = vocabulary_of(turn.pack, turn.campaign.lessons)
    return await talk.read(text, vocabulary, talk.scene_of(turn.pack, turn.campaign.game, character), emote=emote)


async def _hear_player(turn: Turn, character: Character, message: Message) -> None:
    reading = await _read(turn, character, message.text, emote=message.manner is Manner.EMOTED)
    # Someone who is down may describe what they like, and is told why not only if they call a move by name.
    if character.hp or any(candidate.named for candidate in reading.candidates):
        for command in talk.commands_of(turn.campaign.game, character, reading, turn.campaign.options.mode):
            await turn.play(command)


async def _hear_gm(turn: Turn, heard: Heard) -> None:
    """Narration triggers nothing. A GM who also has a character plays it by naming moves."""
    text, game, character = heard.message.text, turn.campaign.game, turn.character
    bookkeeping = list(commands.read_gm_sentences(text, _context(turn, heard.message, character)))
    for command in bookkeeping:
        await turn.play(command)
    if character and not bookkeeping:
        reading = prose.read_named(text, vocabulary_of(turn.pack), talk.scene_of(turn.pack, game, character))
        if reading and (declaration := talk.declaration_of(game, character, reading)):
            await turn.play(declaration)


async def _obey(turn: Turn, heard: Heard, name: str) -> None:
    if heard.message.sender.anonymous and name not in ("help", "rules"):
        raise Refused(Objection.ANONYMOUS)
    if turn.seat is None and name not in _FOR_PRIVATE_CHATS:
        raise Refused(Objection.NOT_IN_PRIVATE)
    if commands.COMMANDS[name].gm_only and name not in _OPEN_IN_PART:
        turn.require_gm()
    order = commands.read_command(heard.message.text, _context(turn, heard.message, turn.character))
    if isinstance(order, requests.ActAs):
        await _act_as(turn, heard, order)
    else:
        await _carry_out(turn, heard, order)


async def _carry_out(turn: Turn, heard: Heard, order: Command | Request, speaker: Character | None = None) -> None:
    message = heard.message
    match order:
        case requests.Start():
            raise Refused(Objection.ALREADY_STARTED)
        case requests.Appoint():
            await people.appoint(order, turn, _pointed_at(message, order.name))
        case requests.VerifyDice():
            await data.verify(turn, heard.arrange)
        case requests.UsePack():
            await packs.use_pack(order, turn, message, heard.fetch)
        case requests.SetAway(who=None) if speaker:
            await handle(requests.SetAway(order.away, speaker.id), turn)
        case requests.Close():
            await _close(turn, heard.card, order)
        case Undo(result=None) | Amend(result=None) if message.reply_to and message.reply_to.author is None:
            await _correct_replied(turn, heard.card, order)
        case AddNpc() | RollDice() if turn.seat is None:
            entry = await turn.play(replace(order, prepare=True) if isinstance(order, AddNpc) else order)
            assert entry is not None
            turn.reply(entries.secret_lines(turn.voice, entry, turn.enrol(turn.sender)))
        case AddNpc(prepare=True):
            await turn.play(order)
            turn.say("prepared", name=order.name)
        case _ if isinstance(order, Command):
            await turn.play(order, on_behalf_of=speaker.player if speaker else None)
        case _:
            await handle(order, turn)


def _pointed_at(message: Message, name: str) -> Sender | None:
    """The person whom a name mentions, or with no name the one replied to."""
    if not name:
        return message.reply_to.author if message.reply_to else None
    replied_to = message.reply_to.author if message.reply_to else None  # a reply mentions its target unasked
    return next((each for each in message.mentions if each != replied_to or each.name == name), None)


async def _correct_replied(turn: Turn, card: Card | None, order: Undo | Amend) -> None:
    if card and card.result:
        await turn.play(replace(order, result=card.result))
    elif card and card.is_open and isinstance(order, Undo):
        await _close(turn, card, requests.Close())
    else:
        raise Refused(Objection.REPLY_HAS_NO_RESULT)


async def _close(turn: Turn, card: Card | None, order: requests.Close) -> None:
    on_card = {question.prompt for question in card.questions} if card else None
    prompts = [
        prompt
        for prompt in turn.campaign.game.prompts
        if (on_card is None or prompt.id in on_card) and order.who in (None, prompt.about)
    ]
    if not prompts:
        raise Refused(Objection.NOTHING_TO_CLOSE)
    await turn.play(Dismiss(prompts[-1].id))
    turn.say("prompt-closed")


async def _act_as(turn: Turn, heard: Heard, order: requests.ActAs) -> None:
    game = turn.campaign.game
    character = game.character(order.who)
    if commands.command_name(order.text) not in (None, "as"):
        inner = commands.read_command(order.text, _context(turn, heard.message, character))
        await _carry_out(turn, heard, inner, character)
        return
    orders = talk.commands_of(game, character, await _read(turn, character, order.text), Mode.NATURAL)
    if not orders:
        raise Refused(Objection.NO_MOVE_FOUND)
    for command in orders:
        await turn.play(command)
