"""Who is a GM, who is away, and which accounts are one person."""

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Player
from adapters.campaign.records import News, PlayerDropped, PlayerSaved, SeatSaved
from adapters.ids import AccountId
from adapters.platform.events import Sender
from adapters.table.commands import granted, handle
from adapters.table.transaction import Transaction
from engine.commands import StandDown
from engine.errors import Refused
from engine.ids import PlayerId
from engine.prompts import Topic
from parser.commands.requests import Appoint, ClaimIdentity, SetAway

_IDENTITY = "identity"


def _person(tx: Transaction, name: str, besides: Player | None = None) -> Player:
    """One person often has the same name on both platforms, so the asker counts only if nobody else fits."""
    found = tx.campaign.players_called(name)
    found = [player for player in found if player != besides] or found
    if len(found) != 1:
        raise Refused(TableProblem.AMBIGUOUS_PERSON if found else TableProblem.UNKNOWN_PERSON, name=name[:40])
    return found[0]


def make_gm(changes: Changes, player: Player) -> None:
    changes.announce(News.GM_ADDED, PlayerSaved(replace(player, is_gm=True)), name=player.name)


async def appoint(request: Appoint, tx: Transaction, pointed_at: Sender | None) -> None:
    if not request.name and pointed_at is None:
        names = ", ".join(gm.name for gm in tx.campaign.gms)
        tx.say("gms", names=names, room=tx.room.id, account=tx.sender.account)
        return
    tx.require_gm()
    if pointed_at:
        player = tx.enrol(pointed_at)
    else:
        player = _person(tx, request.name, besides=None if request.remove else tx.player)
    if not request.remove:
        make_gm(tx, player)
    elif tx.campaign.gms == [player]:
        raise Refused(TableProblem.LAST_GM)
    else:
        tx.announce(News.GM_REMOVED, PlayerSaved(replace(player, is_gm=False)), name=player.name)


@handle.register
async def set_away(request: SetAway, tx: Transaction) -> None:
    player = tx.enrol(tx.sender)
    if request.who and (owner := tx.campaign.game.character(request.who).player) != player.id:
        tx.require_gm()
        player = tx.campaign.player(owner) or player
    away = not player.away if request.away is None else request.away
    tx.announce(News.AWAY if away else News.BACK, PlayerSaved(replace(player, away=away)), name=player.name)
    if away and (character := tx.campaign.game.played_by(player.id)):
        await tx.play(StandDown(character.id))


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


@handle.register
async def claim_identity(request: ClaimIdentity, tx: Transaction) -> None:
    claimant = tx.enrol(tx.sender)
    claimed = _person(tx, request.name, besides=claimant)
    _kept_and_merged(tx, claimed, claimant)
    details = {"who": claimed.name, "player": str(claimed.id), "name": claimant.name, "account": tx.sender.account}
    await tx.petition(_IDENTITY, details, claimed.id)


async def _join_accounts(tx: Transaction, details: dict[str, str]) -> None:
    claimed = tx.campaign.player(PlayerId(int(details["player"])))
    claimant = tx.campaign.player_with(AccountId(details["account"]))
    if claimed is None or claimant is None:
        raise Refused(TableProblem.UNKNOWN_PERSON, name=details["name"])
    kept, merged = _kept_and_merged(tx, claimed, claimant)
    joined = replace(kept, accounts=(*kept.accounts, *merged.accounts), is_gm=kept.is_gm or merged.is_gm)
    seats = (SeatSaved(replace(seat, host=kept.id)) for seat in tx.campaign.seats if seat.host == merged.id)
    tx.announce(News.ACCOUNTS_JOINED, PlayerDropped(merged.id), PlayerSaved(joined), *seats, name=kept.name)


granted[_IDENTITY] = _join_accounts
