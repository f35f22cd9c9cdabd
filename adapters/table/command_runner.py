"""A command: who may give it and where, and whether the engine or a handler carries it out."""

from contextlib import suppress

from msgspec.structs import replace

from adapters.campaign.cards import Card
from adapters.campaign.errors import TableProblem
from adapters.platform.events import Message, Sender
from adapters.render import entries
from adapters.table import talk
from adapters.table.commands import data, handle, lessons, options, packs, people, recap, replay, rooms, showing
from adapters.table.heard import Heard, context_of, read_as
from adapters.table.transaction import Transaction
from adapters.table.words import Words, as_command, last_argument, refuse_spoilers, words_of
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


async def obey(tx: Transaction, heard: Heard, name: str) -> None:
    if heard.message.sender.anonymous and name not in ("help", "rules"):
        raise Refused(TableProblem.ANONYMOUS)
    if tx.seat is None and name not in FOR_PRIVATE_CHATS:
        raise Refused(TableProblem.NOT_IN_PRIVATE)
    if commands.COMMANDS[name].gm_only and name not in _OPEN_IN_PART:
        tx.require_gm()
    message = heard.message
    # `/gm` is about a person, whose mention does not stand for their character.
    words = Words(message.text, message.formatting) if name == "gm" else words_of(message, tx.campaign)
    if tx.seat and name not in ("as", "secret"):
        refuse_spoilers(words)
    order = _read(as_command(words), context_of(tx, message, tx.character))
    if isinstance(order, requests.ActAs):
        await _act_as(tx, heard, order, words)
    else:
        await _carry_out(tx, heard, order)


def _read(text: str, context: commands.CommandContext) -> Command | Request:
    """The 이 of 도윤이에게 is passed over only as a last resort, so that free text stays as typed."""
    try:
        return commands.read_command(text, context)
    except commands.CommandRefused:
        if (plainer := commands.without_suffixes(text, context.pack, context.game)) != text:
            with suppress(commands.CommandRefused):
                return commands.read_command(plainer, context)
        raise


async def _carry_out(tx: Transaction, heard: Heard, order: Command | Request, speaker: Character | None = None) -> None:
    message = heard.message
    match order:
        case requests.Start():
            raise Refused(TableProblem.ALREADY_STARTED)
        case requests.Appoint():
            await people.appoint(order, tx, _pointed_at(message, order.name))
        case requests.VerifyDice():
            await data.verify(tx, heard.arrange)
        case requests.UsePack():
            await packs.use_pack(order, tx, message, heard.fetch)
        case requests.SetAway(who=None) if speaker:
            await handle(requests.SetAway(order.away, speaker.id), tx)
        case requests.Close():
            await _close(tx, heard.card, order)
        case Undo(result=None) | Amend(result=None) if message.reply_to and message.reply_to.author is None:
            await _correct_replied(tx, heard.card, order)
        case AddNpc() | RollDice() if tx.seat is None:
            entry = await tx.play(replace(order, prepare=True) if isinstance(order, AddNpc) else order)
            assert entry is not None
            tx.reply(entries.secret_lines(tx.voice, entry, tx.enrol(tx.sender)))
        case AddNpc(prepare=True):
            await tx.play(order)
            tx.say("prepared", name=order.name)
        case _ if isinstance(order, Command):
            await tx.play(order, on_behalf_of=speaker.player if speaker else None)
        case _:
            await handle(order, tx)


def _pointed_at(message: Message, name: str) -> Sender | None:
    """The person whom a name mentions, or with no name the one replied to."""
    replied_to = message.reply_to.author if message.reply_to else None
    if not name:
        return replied_to
    # A reply mentions its target unasked.
    return next((each for each in message.mentions if each != replied_to or each.name == name), None)


async def _correct_replied(tx: Transaction, card: Card | None, order: Undo | Amend) -> None:
    if card and card.result:
        await tx.play(replace(order, result=card.result))
    elif card and card.is_open and isinstance(order, Undo):
        await _close(tx, card, requests.Close())
    else:
        raise Refused(TableProblem.REPLY_HAS_NO_RESULT)


async def _close(tx: Transaction, card: Card | None, order: requests.Close) -> None:
    on_card = {question.prompt for question in card.questions} if card else None
    prompts = [
        prompt
        for prompt in tx.campaign.game.prompts
        if (on_card is None or prompt.id in on_card) and order.who in (None, prompt.about)
    ]
    if not prompts:
        raise Refused(TableProblem.NOTHING_TO_CLOSE)
    await tx.play(Dismiss(prompts[-1].id))
    tx.say("prompt-closed")


async def _act_as(tx: Transaction, heard: Heard, order: requests.ActAs, words: Words) -> None:
    game = tx.campaign.game
    character = game.character(order.who)
    if commands.command_name(order.text) not in (None, "as"):
        refuse_spoilers(words)
        inner = _read(order.text, context_of(tx, heard.message, character))
        await _carry_out(tx, heard, inner, character)
        return
    reading = await read_as(tx, character, last_argument(words, order.text))
    orders = talk.commands_of(tx.pack, game, character, reading, Mode.NATURAL)
    if not orders:
        raise Refused(TableProblem.NO_MOVE_FOUND)
    for command in orders:
        await tx.play(command)
