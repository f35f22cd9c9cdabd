"""Linking rooms to a campaign, and parting them from it."""

import secrets
from hashlib import sha256

from msgspec.structs import replace

from adapters.campaign.errors import TableProblem
from adapters.campaign.model import LinkCode, Seat
from adapters.campaign.records import LinkCodeSaved, News, SeatDropped, SeatSaved
from adapters.delivery import unlinked_rooms
from adapters.delivery.unbound_rooms import guess_language
from adapters.ids import CampaignId, RoomId, platform_of
from adapters.platform.events import Message
from adapters.platform.views import Line
from adapters.render.voice import on_off, yes_no
from adapters.table.commands.declaration import Access, Group, Invocation, Place, command, petition
from adapters.table.transaction import Transaction
from engine.errors import Refused, require_between, require_room
from engine.ids import PlayerId
from engine.text import folded
from parser.commands import Parts

_CODE_MINUTES = 60
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is easily taken for another
_MOST_ROOMS = 20


def _digest(code: str) -> str:
    return sha256(folded(code).encode()).hexdigest()


def _code_key(code: str) -> str:
    """Where the store says which campaign a code belongs to."""
    return f"link:{_digest(code)}"


def _asks_for_code(tx: Transaction, invocation: Invocation[Parts]) -> bool:
    return not (tx.is_unbound or invocation.args.text("TEXT"))


@command("link", Group.ROOMS, Access.GM_TO_CHANGE, Place.ROOM | Place.UNBOUND_ROOM, is_restricted=_asks_for_code)
async def link(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """A GM gets a code in one of the campaign's rooms, and anyone may send it in the room that is to join."""
    if _asks_for_code(tx, invocation):
        await _give_code(tx)
    elif not tx.is_unbound:
        raise Refused(TableProblem.ALREADY_LINKED)
    elif code := invocation.args.value("TEXT"):
        await _open_campaign(tx, invocation.message, code)
        await _ask_to_link(tx, code)
    else:
        raise Refused(TableProblem.NO_CAMPAIGN)


async def _give_code(tx: Transaction) -> None:
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
    await tx.repository.remember(_code_key(code), tx.campaign.id, _CODE_MINUTES * 60)
    tx.add(LinkCodeSaved(LinkCode(_digest(code), tx.now + _CODE_MINUTES * 60)))
    tx.say("link-code", code=code, minutes=_CODE_MINUTES)


async def _open_campaign(tx: Transaction, message: Message, code: str) -> None:
    campaign = await tx.repository.recall(_code_key(code))
    loaded = await tx.repository.load(CampaignId(campaign) if campaign else None)
    if loaded is None or loaded.campaign.is_deleted:
        raise Refused(TableProblem.BAD_CODE)
    await tx.services.dispatcher.serve(tx.room.id, loaded.campaign.id)
    await tx.open(loaded, guess_language(message.text, message.sender.language, loaded.campaign.seats[0].language))


async def _ask_to_link(tx: Transaction, code: str) -> None:
    """The sender's room has no seat yet. The GM is asked in the rooms that have."""
    campaign, room = tx.campaign, tx.room
    given = campaign.link_code
    if given is None or given.digest != _digest(code) or given.expires <= tx.now:
        raise Refused(TableProblem.BAD_CODE)
    tx.add(LinkCodeSaved(None))
    host = tx.enrol(tx.sender)
    details = {
        "room": room.id,
        "title": room.title or room.id,
        "platform": platform_of(room.id).title(),
        "language": tx.voice.language,
        "host": str(host.id),
        "name": host.name,
        "encrypted": yes_no(room.encrypted),
        "exposes": yes_no(any(seat.encrypted != room.encrypted for seat in campaign.seats)),
    }
    await tx.petition(seat_room.subject, details)
    tx.say("link-asked")
    tx.replies.checks_privacy_mode = True


@petition("link")
async def seat_room(tx: Transaction, details: dict[str, str]) -> None:
    campaign, room = tx.campaign, RoomId(details["room"])
    if campaign.seat(room) or await tx.repository.campaign_of(room) != campaign.id:
        raise Refused(TableProblem.LINK_WITHDRAWN)
    require_room(len(campaign.seats) + 1, _MOST_ROOMS, "rooms")
    latest = await tx.repository.load(campaign.id)  # talk does not change the version, so ours may be behind
    seat = Seat(
        id=campaign.serial + 1,
        room=room,
        title=details["title"],
        language=details["language"],
        host=PlayerId(int(details["host"])),
        after_position=tx.loaded.position + len(tx.records),
        after_talk=(latest or tx.loaded).last_talk,
        after_prompt=campaign.game.serial,
        encrypted=details["encrypted"] == "yes",
    )
    options = campaign.options
    relay = on_off(options.relay)
    tx.announce(News.LINKED, SeatSaved(seat), title=seat.title, relay=relay, keeping=options.keeping.value)


@command("unlink", Group.ROOMS, Access.GM)
async def unlink(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """A number is a room's place in the list that `/rooms` shows. With none, this room is meant."""
    seats, place = tx.campaign.seats, invocation.args.number()
    if len(seats) == 1:
        raise Refused(TableProblem.LAST_ROOM)
    if place is not None:
        require_between(place, 1, len(seats))
    seat = seats[place - 1] if place else tx.viewpoint
    tx.announce(News.UNLINKED, SeatDropped(seat.id), title=seat.title)
    tx.notes |= unlinked_rooms.note(seat, tx.loaded.position + len(tx.records), tx.loaded.last_talk)
    tx.wakes_other_bots = True  # one of them may serve that room, which has just lost its seat


@command("rooms", Group.ROOMS, Access.GM_TO_CHANGE)
async def show_rooms(tx: Transaction, invocation: Invocation[Parts]) -> None:
    lines: list[Line] = []
    for place, seat in enumerate(tx.campaign.seats, 1):
        lines += tx.voice.lines(
            "room-listed",
            place=place,
            title=seat.title or seat.room,
            platform=platform_of(seat.room).title(),
            language=seat.language,
            kind="ooc" if seat.out_of_character else "play",
        )
    tx.reply(lines)


def note_encryption(tx: Transaction) -> None:
    """A Matrix room can turn encryption on at any time, and the warning at a link must know of it."""
    if tx.room.encrypted and (seat := tx.seat) and not seat.encrypted:
        tx.add(SeatSaved(replace(seat, encrypted=True)))
        if not all(each.encrypted for each in tx.campaign.seats):
            tx.say("room-exposed")
