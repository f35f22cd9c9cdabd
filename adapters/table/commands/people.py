"""Who is a GM, who is away or retired, and which accounts are one person."""

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Player
from adapters.campaign.records import News, PlayerDropped, PlayerSaved, SeatSaved
from adapters.ids import AccountId
from adapters.platform.events import Message, Sender
from adapters.table.commands.declaration import Access, Group, Invocation, command, engine_command, petition
from adapters.table.transaction import Transaction
from engine.commands import StandDown
from engine.errors import Refused
from engine.ids import PlayerId
from engine.prompts import Topic
from parser.commands import Parts
from parser.commands.builders import characters


def _is_for_another(tx: Transaction, invocation: Invocation[Parts]) -> bool:
    who = invocation.args.figure("CHARACTER")
    return who is not None and (tx.player is None or tx.campaign.game.character(who).player != tx.player.id)


@command("away", Group.TABLE, Access.GM_FOR_OTHERS, is_restricted=_is_for_another)
async def set_away(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """With neither on nor off, it changes from the one to the other."""
    who, switch = invocation.args.figure("CHARACTER"), invocation.args.value("SWITCH")
    sender = tx.enrol(tx.sender)
    player = tx.campaign.player(tx.campaign.game.character(who).player if who else invocation.on_behalf_of) or sender
    away = switch == "on" if switch else not player.away
    tx.announce(News.AWAY if away else News.BACK, PlayerSaved(replace(player, away=away)), name=player.name)
    for character in tx.campaign.game.bodies_of(player.id) if away else ():
        await tx.play(StandDown(character.id))


retire = engine_command("retire", Group.CHARACTER, characters.retire)


@command("iam", Group.TABLE)
async def claim_identity(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """The sender says that their account belongs to the player of that name, or of that character."""
    claimant = tx.enrol(tx.sender)
    claimed = _person(tx, invocation.args.text("TEXT"), besides=claimant)
    _kept_and_merged(tx, claimed, claimant)
    details = {"who": claimed.name, "player": str(claimed.id), "name": claimant.name, "account": tx.sender.account}
    await tx.petition(join_accounts.subject, details, claimed.id)


@petition("identity")
async def join_accounts(tx: Transaction, details: dict[str, str]) -> None:
    claimed = tx.campaign.player(PlayerId(int(details["player"])))
    claimant = tx.campaign.player_with(AccountId(details["account"]))
    if claimed is None or claimant is None:
        raise Refused(TableProblem.UNKNOWN_PERSON, name=details["name"])
    kept, merged = _kept_and_merged(tx, claimed, claimant)
    joined = replace(kept, accounts=(*kept.accounts, *merged.accounts), is_gm=kept.is_gm or merged.is_gm)
    seats = (SeatSaved(replace(seat, host=kept.id)) for seat in tx.campaign.seats if seat.host == merged.id)
    tx.announce(News.ACCOUNTS_JOINED, PlayerDropped(merged.id), PlayerSaved(joined), *seats, name=kept.name)


def _names_someone(tx: Transaction, invocation: Invocation[Parts]) -> bool:
    return bool(invocation.args.text("TEXT") or _pointed_at(invocation.message, ""))


@command("gm", Group.TABLE, Access.GM_TO_CHANGE, is_restricted=_names_someone, names_accounts=True)
async def appoint(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if not _names_someone(tx, invocation):
        tx.say("gms", names=", ".join(gm.name for gm in tx.campaign.gms), room=tx.room.id, account=tx.sender.account)
        return
    name, removes = invocation.args.text("TEXT"), invocation.args.has("REMOVE")
    pointed_at = _pointed_at(invocation.message, name)
    player = tx.enrol(pointed_at) if pointed_at else _person(tx, name, besides=None if removes else tx.player)
    if not removes:
        make_gm(tx, player)
    elif tx.campaign.gms == [player]:
        raise Refused(TableProblem.LAST_GM)
    else:
        tx.announce(News.GM_REMOVED, PlayerSaved(replace(player, is_gm=False)), name=player.name)


def make_gm(changes: Changes, player: Player) -> None:
    changes.announce(News.GM_ADDED, PlayerSaved(replace(player, is_gm=True)), name=player.name)


def _pointed_at(message: Message, name: str) -> Sender | None:
    """The person whom a name mentions, or with no name the one replied to."""
    replied_to = message.reply_to.author if message.reply_to else None
    if not name:
        return replied_to
    # A reply mentions its target unasked.
    return next((each for each in message.mentions if each != replied_to or each.name == name), None)


def _person(tx: Transaction, name: str, besides: Player | None = None) -> Player:
    """One person often has the same name on both platforms, so the asker counts only if nobody else fits."""
    found = tx.campaign.players_called(name)
    found = [player for player in found if player != besides] or found
    if len(found) != 1:
        raise Refused(TableProblem.AMBIGUOUS_PERSON if found else TableProblem.UNKNOWN_PERSON, name=name[:40])
    return found[0]


def _kept_and_merged(tx: Transaction, one: Player, other: Player) -> tuple[Player, Player]:
    """The player who has a character, or is making one, is the one who stays."""
    game = tx.campaign.game
    owners = {each.player for each in game.characters} | {
        each.player for each in game.prompts if each.topic is not Topic.PETITION
    }
    if one.id == other.id:
        raise Refused(TableProblem.ALREADY_YOU)
    if {one.id, other.id} <= owners:
        raise Refused(TableProblem.BOTH_HAVE_CHARACTERS)
    return (other, one) if other.id in owners else (one, other)
