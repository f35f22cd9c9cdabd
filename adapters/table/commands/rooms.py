"""Linking rooms to a campaign, and parting them from it."""

import secrets
from functools import partial
from hashlib import sha256

from msgspec.structs import replace

from adapters.campaign.errors import TableProblem
from adapters.campaign.model import LinkCode, Seat
from adapters.campaign.records import LinkCodeSaved, News, SeatDropped, SeatSaved
from adapters.delivery import unlinked_rooms
from adapters.ids import RoomId, platform_of
from adapters.platform.views import Line
from adapters.render.voice import on_off, yes_no
from adapters.table.commands import granted, handle
from adapters.table.transaction import Transaction
from engine.errors import Refused, require_between, require_room
from engine.ids import PlayerId
from engine.text import folded
from parser.commands.requests import Link, ShowRooms, Unlink

_LINK = "link"
_CODE_MINUTES = 60
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that is easily taken for another
_MOST_ROOMS = 20


def _digest(code: str) -> str:
    return sha256(folded(code).encode()).hexdigest()


def invitation_key(code: str) -> str:
    """Where the store says which campaign a code belongs to."""
    return f"link:{_digest(code)}"


@handle.register
async def invite(request: Link, tx: Transaction) -> None:
    if request.code:
        raise Refused(TableProblem.ALREADY_LINKED)
    tx.require_gm()
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
    await tx.repository.remember(invitation_key(code), tx.campaign.id, _CODE_MINUTES * 60)
    tx.add(LinkCodeSaved(LinkCode(_digest(code), tx.now + _CODE_MINUTES * 60)))
    tx.say("link-code", code=code, minutes=_CODE_MINUTES)


async def ask_to_link(tx: Transaction, code: str) -> None:
    """The sender's room has no seat yet. The GM is asked in the rooms that have."""
    campaign, room = tx.campaign, tx.room
    invitation = campaign.link_code
    if invitation is None or invitation.digest != _digest(code) or invitation.expires <= tx.now:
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
    await tx.petition(_LINK, details)
    tx.say("link-asked")
    tx.replies.checks_hearing = True


async def _link(tx: Transaction, details: dict[str, str]) -> None:
    campaign, room = tx.campaign, RoomId(details["room"])
    if campaign.seat(room) or await tx.repository.campaign_of(room) != campaign.id:
        raise Refused(TableProblem.LINK_WITHDRAWN)
    require_room(len(campaign.seats) + 1, _MOST_ROOMS, "rooms")
    latest = await tx.repository.load(campaign.id)  # a story line does not change the version, so ours may be behind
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


granted[_LINK] = _link


def notice_encryption(tx: Transaction) -> None:
    """A Matrix room can turn encryption on at any time, and the warning at a link must know of it."""
    if tx.room.encrypted and (seat := tx.seat) and not seat.encrypted:
        tx.add(SeatSaved(replace(seat, encrypted=True)))
        if not all(each.encrypted for each in tx.campaign.seats):
            tx.say("room-exposed")


@handle.register
async def unlink(request: Unlink, tx: Transaction) -> None:
    tx.require_gm()
    seats = tx.campaign.seats
    if len(seats) == 1:
        raise Refused(TableProblem.LAST_ROOM)
    if request.place is not None:
        require_between(request.place, 1, len(seats))
    seat = seats[request.place - 1] if request.place else next(each for each in seats if each.room == tx.room.id)
    tx.announce(News.UNLINKED, SeatDropped(seat.id), title=seat.title)
    tx.notes |= unlinked_rooms.note(seat, tx.loaded.position + len(tx.records), tx.loaded.last_talk)
    tx.afterwards.append(partial(tx.repository.store.wake, tx.campaign.id))  # another bot may serve that room


@handle.register
async def show_rooms(request: ShowRooms, tx: Transaction) -> None:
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
