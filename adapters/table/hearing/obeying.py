"""A command: who may give it and where, and whether the engine or a handler carries it out."""

from contextlib import suppress

from msgspec.structs import replace

from adapters.table.committing.turn import Turn
from adapters.table.contract.inbound import Message, Sender
from adapters.table.handlers import data, handle, lessons, options, packs, people, recap, replay, rooms, showing
from adapters.table.hearing import talk
from adapters.table.hearing.heard import Heard, context_of, read_as
from adapters.table.hearing.words import Words, as_command, last_argument, refuse_spoilers, words_of
from adapters.table.objections import Objection
from adapters.table.state.cards import Card
from adapters.table.wording import entries
from engine.commands import AddNpc, Amend, Command, Dismiss, RollDice, Undo
from engine.errors import Refused
from engine.game import Character
from parser import commands
from parser.commands import requests
from parser.commands.requests import Mode, Request

# Importing a module of handlers is what registers its requests.
_HANDLERS = (data, lessons, options, packs, people, recap, replay, rooms, showing)
FOR_PRIVATE_CHATS = {"sheet", "party", "pending", "recap", "odds", "rules", "help", "npc", "secret", "replay"}
# Anyone may see a setting, so these check the sender themselves.
_OPEN_IN_PART = {"gm", "mode", "lang", "link", "rooms", "teach", "relay", "story", "remind", "ooc", "move", "pack"}


async def obey(turn: Turn, heard: Heard, name: str) -> None:
    if heard.message.sender.anonymous and name not in ("help", "rules"):
        raise Refused(Objection.ANONYMOUS)
    if turn.seat is None and name not in FOR_PRIVATE_CHATS:
        raise Refused(Objection.NOT_IN_PRIVATE)
    if commands.COMMANDS[name].gm_only and name not in _OPEN_IN_PART:
        turn.require_gm()
    message = heard.message
    # `/gm` is about a person, whose mention does not stand for their character.
    words = Words(message.text, message.formatting) if name == "gm" else words_of(message, turn.campaign)
    if turn.seat and name not in ("as", "secret"):
        refuse_spoilers(words)
    order = _read(as_command(words), context_of(turn, message, turn.character))
    if isinstance(order, requests.ActAs):
        await _act_as(turn, heard, order, words)
    else:
        await _carry_out(turn, heard, order)


def _read(text: str, context: commands.Context) -> Command | Request:
    """The 이 of 도윤이에게 is passed over only as a last resort, so that free text stays as typed."""
    try:
        return commands.read_command(text, context)
    except commands.Mistake:
        if (plainer := commands.without_suffixes(text, context.pack, context.game)) != text:
            with suppress(commands.Mistake):
                return commands.read_command(plainer, context)
        raise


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
    replied_to = message.reply_to.author if message.reply_to else None
    if not name:
        return replied_to
    # A reply mentions its target unasked.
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


async def _act_as(turn: Turn, heard: Heard, order: requests.ActAs, words: Words) -> None:
    game = turn.campaign.game
    character = game.character(order.who)
    if commands.command_name(order.text) not in (None, "as"):
        refuse_spoilers(words)
        inner = _read(order.text, context_of(turn, heard.message, character))
        await _carry_out(turn, heard, inner, character)
        return
    reading = await read_as(turn, character, last_argument(words, order.text))
    orders = talk.commands_of(turn.pack, game, character, reading, Mode.NATURAL)
    if not orders:
        raise Refused(Objection.NO_MOVE_FOUND)
    for command in orders:
        await turn.play(command)
