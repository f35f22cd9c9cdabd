"""Founding a campaign, and joining it from its welcome."""

import re

from adapters.campaign.cards import JOIN, Card
from adapters.campaign.errors import TableProblem
from adapters.campaign.founding import found, reclaim
from adapters.delivery.replies import Replies
from adapters.platform.events import Message
from adapters.platform.protocol import TryLater
from adapters.render import guides
from adapters.table.commands.declaration import Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from engine.commands import Join
from engine.errors import Refused, RuleProblem
from engine.limits import NAME_LENGTH
from engine.prompts import Choice
from engine.text import folded
from parser.commands import Parts
from parser.requests import spellings

_WORDS = re.compile(r"\w+(?:[ '’-]\w+)*")


@command("start", Group.TABLE, places=Place.ROOM | Place.UNBOUND_ROOM)
async def start(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if not tx.is_unbound:
        await _reclaim(tx, invocation.args.value("LANGUAGE"))
        return
    chosen = invocation.args.value("LANGUAGE")
    if tx.room.private and not chosen:  # Telegram sends this whenever someone opens a chat with a bot
        tx.reply(guides.private_welcome(tx.voice))
        return
    await tx.services.dispatcher.serve(tx.room.id, tx.campaign.id)
    language = chosen or tx.voice.language
    found(tx, tx.room, tx.sender, language)
    tx.replies = Replies(tx.voice.speaking(language), checks_privacy_mode=True)


async def _reclaim(tx: Transaction, language: str | None) -> None:
    """Whoever sent `/start` first need not be the GM for good. A room that was linked later has no such claim."""
    is_open = not (tx.campaign.game.results or tx.viewpoint.after_position or tx.room.private)
    if not is_open or tx.campaign.gms == [tx.player]:
        raise Refused(TableProblem.ALREADY_STARTED)
    try:
        is_admin = await tx.services.platform.has_admin(tx.room.id, tx.sender.account)
    except TryLater as away:
        raise Refused(TableProblem.ADMINS_UNKNOWN) from away
    if not is_admin:
        raise Refused(TableProblem.ADMIN_RECLAIMS)
    reclaim(tx, tx.viewpoint, tx.enrol(tx.sender), language)


async def join_under_own_name(tx: Transaction) -> None:
    """The welcome's button. A Matrix id or a row of emoji makes no name, so only the first run of words is taken."""
    if (name := _WORDS.search(tx.sender.name)) is None:
        raise Refused(RuleProblem.NO_CHARACTER)
    await tx.play(Join(name[0][:NAME_LENGTH].strip()))


def asks_to_join(message: Message, replied_to: Card | None) -> bool:
    """Whether a reply to the welcome is its button's number or word."""
    if replied_to is None or replied_to.choice_numbered(1) != (JOIN.prompt, JOIN.choice):
        return False
    return folded(message.text).strip("[].!") in {"1", *map(folded, spellings(Choice(JOIN.choice)))}
