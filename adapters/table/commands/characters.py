"""Characters, their sheets and their gear."""

from adapters.campaign.cards import NUMBERS, card, token
from adapters.platform.views import Button, Line
from adapters.render import sheets
from adapters.render.lookups import lookup_line
from adapters.table.commands.declaration import Group, Invocation, Place, command, engine_command
from adapters.table.transaction import Transaction
from engine.commands import Command
from engine.game import Character
from engine.ids import FigureId
from parser.commands import Parts
from parser.commands.builders import characters, gear, money
from parser.requests import Lookup, Subject

join = engine_command("join", Group.CHARACTER, characters.join)


@command("sheet", Group.CHARACTER, places=Place.ROOM_OR_PRIVATE)
async def show_sheet(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if description := characters.describe(invocation.args):
        await tx.play(description, on_behalf_of=invocation.on_behalf_of)
    elif invocation.args.has("EVERYONE"):
        _show_party(tx)
    else:
        _show_figure(tx, invocation.args.figure("FIGURE") or invocation.args.owner())


@command("party", Group.CHARACTER, places=Place.ROOM_OR_PRIVATE)
async def show_party(tx: Transaction, invocation: Invocation[Parts]) -> None:
    _show_party(tx)


levelup = engine_command("levelup", Group.CHARACTER, characters.levelup)
bond = engine_command("bond", Group.CHARACTER, characters.bond)
resolve = engine_command("resolve", Group.CHARACTER, characters.resolve)
learn = engine_command("learn", Group.CHARACTER, characters.learn)


@command("gear", Group.GEAR, build=gear.gear)
async def add_gear(tx: Transaction, invocation: Invocation[Command | FigureId]) -> None:
    if isinstance(invocation.args, int):
        _show_figure(tx, invocation.args)
    else:
        await tx.play(invocation.args, on_behalf_of=invocation.on_behalf_of)


drop = engine_command("drop", Group.GEAR, gear.drop)
give = engine_command("give", Group.GEAR, gear.give)
use = engine_command("use", Group.GEAR, gear.use)


@command("money", Group.GEAR, build=money.money)
async def count_money(tx: Transaction, invocation: Invocation[Command | tuple[FigureId, ...]]) -> None:
    if isinstance(invocation.args, tuple):
        tx.reply([lookup_line(tx.voice, tx.campaign.game, Lookup(who, Subject.MONEY)) for who in invocation.args])
    else:
        await tx.play(invocation.args, on_behalf_of=invocation.on_behalf_of)


def _show_figure(tx: Transaction, who: FigureId) -> None:
    figure = tx.campaign.game.figure(who)
    if isinstance(figure, Character):
        tx.reply(sheets.sheet(tx.voice, tx.campaign.game, figure))
    else:
        _reply_with_numbers(tx, [sheets.npc_line(tx.voice, figure)], sheets.stat_block(tx.voice, figure), figure.id)


def _show_party(tx: Transaction) -> None:
    _reply_with_numbers(tx, sheets.party(tx.voice, tx.campaign), sheets.all_numbers(tx.voice, tx.campaign.game))
    tx.replies.shows_party = True


def _reply_with_numbers(tx: Transaction, public: list[Line], numbers: list[Line], figure: int = 0) -> None:
    """Only a GM is told an NPC's numbers: in a private chat outright, elsewhere by button or direct message."""
    if not (numbers and tx.is_gm):
        tx.reply(public)
    elif tx.seat is None:
        tx.reply([*public, *numbers])
    elif tx.voice.traits.has_buttons:
        button = Button(tx.voice.text("secret-button"), token(tx.campaign.id, NUMBERS, figure))
        tx.replies.cards.append(card(public, secret_button=button))
    else:
        tx.reply(public)
        tx.replies.whisper = numbers
