"""Dice, hold and calls, second thoughts about a result, and acting for someone else."""

from msgspec.structs import replace

from adapters import workers
from adapters.campaign.cards import Card
from adapters.campaign.errors import TableProblem
from adapters.campaign.mentions import with_character_names
from adapters.render import entries, odds
from adapters.table.commands.declaration import (
    Access,
    ChatCommand,
    Group,
    Invocation,
    Place,
    command,
    engine_command,
    play_as_built,
)
from adapters.table.readers import read_as
from adapters.table.transaction import Transaction
from engine.commands import Amend, Dismiss, RollDice, Undo
from engine.errors import Refused
from engine.ids import FigureId
from parser.commands import Parts
from parser.commands.builders import dice, rolling
from parser.commands.message_text import last_argument, refuse_spoilers

roll = engine_command("roll", Group.ROLLING, dice.roll)


@command("secret", Group.ROLLING, places=Place.ROOM_OR_PRIVATE, build=dice.secret, allows_spoilers=True)
async def roll_in_secret(tx: Transaction, invocation: Invocation[RollDice]) -> None:
    entry = await tx.play(invocation.args, on_behalf_of=invocation.on_behalf_of)
    if entry and tx.seat is None:
        tx.reply(entries.secret_lines(tx.voice, entry, tx.enrol(tx.sender)))


spend = engine_command("spend", Group.ROLLING, rolling.spend)


@command("odds", Group.ROLLING, places=Place.ROOM_OR_PRIVATE, build=rolling.odds)
async def show_odds(tx: Transaction, invocation: Invocation[rolling.OddsQuery]) -> None:
    game = tx.campaign.game
    character = game.character(invocation.args.who) if invocation.args.who else None
    tx.reply(await workers.run(tx.campaign.id, odds.odds_page, tx.voice, game, character, invocation.args))


async def _correct(tx: Transaction, invocation: Invocation[Amend | Undo]) -> None:
    """In a reply to the bot, a correction with no number means the result that is replied to."""
    quoted, card = invocation.message.reply_to, invocation.card
    if invocation.args.result is not None or quoted is None or quoted.author is not None:
        await play_as_built(tx, invocation)
    elif card and card.result:
        await tx.play(replace(invocation.args, result=card.result))
    elif card and card.is_open and not card.results and isinstance(invocation.args, Undo):
        await _close_newest(tx, card)
    else:
        raise Refused(TableProblem.REPLY_HAS_NO_RESULT)


amend = ChatCommand("amend", Group.ROLLING, _correct, build=rolling.amend)
undo = ChatCommand("undo", Group.ROLLING, _correct, build=rolling.undo)
call_for_roll = engine_command("call", Group.ROLLING, rolling.call, Access.GM)


@command("as", Group.ROLLING, Access.GM, allows_spoilers=True)
async def act_as(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """What follows the character's name is any other command, or else what the character does."""
    character, typed = tx.campaign.game.character(invocation.args.the("CHARACTER")), invocation.args.scanner.typed
    # From the original, since line breaks and quotation marks matter to the reading of a post.
    rest = typed.original[typed.origin(invocation.args.all("TEXT")[0].start) :].strip()
    commands, text = invocation.commands, with_character_names(invocation.message, tx.campaign)
    if (inner := commands.named_in(rest)) and inner is not invocation.command:
        refuse_spoilers(text)
        await commands.run(tx, commands.read(tx, inner, invocation.message, invocation.card, character, rest))
        return
    table = commands.context(tx, invocation.message, character)
    if not (orders := await read_as(tx, last_argument(text, rest), table)):
        raise Refused(TableProblem.NO_MOVE_FOUND)
    for order in orders:
        await tx.play(order)


@command("close", Group.ROLLING, Access.GM)
async def close(tx: Transaction, invocation: Invocation[Parts]) -> None:
    await _close_newest(tx, invocation.card, invocation.args.figure("CHARACTER"))


async def _close_newest(tx: Transaction, card: Card | None, about: FigureId | None = None) -> None:
    """Of the prompts on this card and about this character, as far as either is given."""
    on_card = {question.prompt for question in card.questions} if card else None
    prompts = [
        prompt
        for prompt in tx.campaign.game.prompts
        if (on_card is None or prompt.id in on_card) and about in (None, prompt.about)
    ]
    if not prompts:
        raise Refused(TableProblem.NOTHING_TO_CLOSE)
    await tx.play(Dismiss(prompts[-1].id))
    tx.say("prompt-closed")
