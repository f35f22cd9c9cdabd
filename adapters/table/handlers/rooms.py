"""Linking rooms to a campaign, and parting them from it."""

import secrets
from functools import partial
from hashlib import sha256

from msgspec.structs import replace

from adapters.ids import RoomId, platform_of
from adapters.table.committing.turn import Turn
from adapters.table.contract.view import Line
from adapters.table.delivery import partings
from adapters.table.handlers import granted, handle
from adapters.table.objections import Objection
from adapters.table.state.campaign import Invitation, Seat
from adapters.table.state.records import InvitationSaved, News, SeatDropped, SeatSaved
from adapters.table.wording.voice import on_off, yes_no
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
async def invite(request: Link, turn: Turn) -> None:
    if request.code:
        raise Refused(Objection.ALREADY_LINKED)
    turn.require_gm()
    code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
    await turn.archive.remember(invitation_key(code), turn.campaign.id, _CODE_MINUTES * 60)
    turn.arrange(InvitationSaved(Invitation(_digest(code), turn.now + _CODE_MINUTES * 60)))
    turn.say("link-code", code=code, minutes=_CODE_MINUTES)


async def ask_to_link(turn: Turn, code: str) -> None:
    """The sender's room has no seat yet. The GM is asked in the rooms that have."""
    campaign, room = turn.campaign, turn.room
    invitation = campaign.invitation
    if invitation is None or invitation.digest != _digest(code) or invitation.expires <= turn.now:
        raise Refused(Objection.BAD_CODE)
    turn.arrange(InvitationSaved(None))
    host = turn.enrol(turn.sender)
    details = {
        "room": room.id,
        "title": room.title or room.id,
        "platform": platform_of(room.id).title(),
        "language": turn.voice.language,
        "host": str(host.id),
        "name": host.name,
        "encrypted": yes_no(room.encrypted),
        "exposes": yes_no(any(seat.encrypted != room.encrypted for seat in campaign.seats)),
    }
    await turn.petition(_LINK, details)
    turn.say("link-asked")
    turn.answers.checks_hearing = True


async def _link(turn: Turn, details: dict[str, str]) -> None:
    campaign, room = turn.campaign, RoomId(details["room"])
    if campaign.seat(room) or await turn.archive.campaign_of(room) != campaign.id:
        raise Refused(Objection.LINK_WITHDRAWN)
    require_room(len(campaign.seats) + 1, _MOST_ROOMS, "rooms")
    latest = await turn.archive.load(campaign.id)  # a story line does not change the version, so ours may be behind
    seat = Seat(
        id=campaign.serial + 1,
        room=room,
        title=details["title"],
        language=details["language"],
        host=PlayerId(int(details["host"])),
        after_position=turn.loaded.position + len(turn.records),
        after_story=(latest or turn.loaded).story,
        after_prompt=campaign.game.serial,
        encrypted=details["encrypted"] == "yes",
    )
    options = campaign.options
    relay = on_off(options.relay)
    turn.announce(News.LINKED, SeatSaved(seat), title=seat.title, relay=relay, keeping=options.keeping.value)


granted[_LINK] = _link


def notice_encryption(turn: Turn) -> None:
    """A Matrix room can turn encryption on at any time, and the warning at a link must know of it."""
    if turn.room.encrypted and (seat := turn.seat) and not seat.encrypted:
        turn.arrange(SeatSaved(replace(seat, encrypted=True)))
        if not all(each.encrypted for each in turn.campaign.seats):
            turn.say("room-exposed")


@handle.register
async def unlink(request: Unlink, turn: Turn) -> None:
    turn.require_gm()
    seats = turn.campaign.seats
    if len(seats) == 1:
        raise Refused(Objection.LAST_ROOM)
    if request.place is not None:
        require_between(request.place, 1, len(seats))
    seat = seats[request.place - 1] if request.place else next(each for each in seats if each.room == turn.room.id)
    turn.announce(News.UNLINKED, SeatDropped(seat.id), title=seat.title)
    turn.notes |= partings.note(seat, turn.loaded.position + len(turn.records), turn.loaded.story)
    turn.afterwards.append(partial(turn.archive.store.wake, turn.campaign.id))  # another bot may serve that room


@handle.register
async def show_rooms(request: ShowRooms, turn: Turn) -> None:
    lines: list[Line] = []
    for place, seat in enumerate(turn.campaign.seats, 1):
        lines += turn.voice.lines(
            "room-listed",
            place=place,
            title=seat.title or seat.room,
            platform=platform_of(seat.room).title(),
            language=seat.language,
            kind="ooc" if seat.out_of_character else "play",
        )
    turn.reply(lines)
