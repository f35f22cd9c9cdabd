"""Who is a GM, who is away, and which accounts are one person."""

from msgspec.structs import replace

from adapters.ids import AccountId
from adapters.table.committing.turn import Changes, Turn
from adapters.table.contract.inbound import Sender
from adapters.table.handlers import granted, handle
from adapters.table.objections import Objection
from adapters.table.state.campaign import Player
from adapters.table.state.records import News, PlayerDropped, PlayerSaved, SeatSaved
from engine.commands import StandDown
from engine.errors import Refused
from engine.ids import PlayerId
from engine.prompts import Topic
from parser.commands.requests import Appoint, ClaimIdentity, SetAway

_IDENTITY = "identity"


def _person(turn: Turn, name: str, besides: Player | None = None) -> Player:
    """One person often has the same name on both platforms, so the asker counts only if nobody else fits."""
    found = turn.campaign.players_called(name)
    found = [player for player in found if player != besides] or found
    if len(found) != 1:
        raise Refused(Objection.AMBIGUOUS_PERSON if found else Objection.UNKNOWN_PERSON, name=name[:40])
    return found[0]


def make_gm(changes: Changes, player: Player) -> None:
    changes.announce(News.GM_ADDED, PlayerSaved(replace(player, is_gm=True)), name=player.name)


async def appoint(request: Appoint, turn: Turn, pointed_at: Sender | None) -> None:
    if not request.name and pointed_at is None:
        names = ", ".join(gm.name for gm in turn.campaign.gms)
        turn.say("gms", names=names, room=turn.room.id, account=turn.sender.account)
        return
    turn.require_gm()
    if pointed_at:
        player = turn.enrol(pointed_at)
    else:
        player = _person(turn, request.name, besides=None if request.remove else turn.player)
    if not request.remove:
        make_gm(turn, player)
    elif turn.campaign.gms == [player]:
        raise Refused(Objection.LAST_GM)
    else:
        turn.announce(News.GM_REMOVED, PlayerSaved(replace(player, is_gm=False)), name=player.name)


@handle.register
async def set_away(request: SetAway, turn: Turn) -> None:
    player = turn.enrol(turn.sender)
    if request.who and (owner := turn.campaign.game.character(request.who).player) != player.id:
        turn.require_gm()
        player = turn.campaign.player(owner) or player
    away = not player.away if request.away is None else request.away
    turn.announce(News.AWAY if away else News.BACK, PlayerSaved(replace(player, away=away)), name=player.name)
    if away and (character := turn.campaign.game.played_by(player.id)):
        await turn.play(StandDown(character.id))


def _kept_and_merged(turn: Turn, one: Player, other: Player) -> tuple[Player, Player]:
    """The player who has a character, or is making one, is the one who stays."""
    game = turn.campaign.game
    owners = {each.player for each in game.characters} | {
        each.player for each in game.prompts if each.topic is not Topic.PETITION
    }
    if one.id == other.id:
        raise Refused(Objection.ALREADY_YOU)
    if {one.id, other.id} <= owners:
        raise Refused(Objection.BOTH_HAVE_CHARACTERS)
    return (other, one) if other.id in owners else (one, other)


@handle.register
async def claim_identity(request: ClaimIdentity, turn: Turn) -> None:
    claimant = turn.enrol(turn.sender)
    claimed = _person(turn, request.name, besides=claimant)
    _kept_and_merged(turn, claimed, claimant)
    details = {"who": claimed.name, "player": str(claimed.id), "name": claimant.name, "account": turn.sender.account}
    await turn.petition(_IDENTITY, details, claimed.id)


async def _join_accounts(turn: Turn, details: dict[str, str]) -> None:
    claimed = turn.campaign.player(PlayerId(int(details["player"])))
    claimant = turn.campaign.player_with(AccountId(details["account"]))
    if claimed is None or claimant is None:
        raise Refused(Objection.UNKNOWN_PERSON, name=details["name"])
    kept, merged = _kept_and_merged(turn, claimed, claimant)
    joined = replace(kept, accounts=(*kept.accounts, *merged.accounts), is_gm=kept.is_gm or merged.is_gm)
    seats = (SeatSaved(replace(seat, host=kept.id)) for seat in turn.campaign.seats if seat.host == merged.id)
    turn.announce(News.ACCOUNTS_JOINED, PlayerDropped(merged.id), PlayerSaved(joined), *seats, name=kept.name)


granted[_IDENTITY] = _join_accounts
