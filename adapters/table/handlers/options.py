"""The GM's settings for a campaign and its rooms. With no argument, each command shows its setting."""

from zoneinfo import available_timezones

from msgspec.structs import replace

from adapters.store.base import TermChange
from adapters.table.committing.turn import Turn
from adapters.table.handlers import handle
from adapters.table.objections import Objection
from adapters.table.state.campaign import Options, Reminders, Seat
from adapters.table.state.records import News, OptionsSaved, SeatSaved
from adapters.table.wording.voice import on_off
from engine.errors import Refused, require_between
from parser.commands.requests import SetKeeping, SetLanguage, SetMode, SetOutOfCharacter, SetRelay, SetReminders

_LONGEST_INTERVAL = 30 * 24 * 60
_USUAL_INTERVAL = 24 * 60


def _set(turn: Turn, news: News, options: Options | None, **details: str) -> None:
    if options is None:
        turn.say(f"news-{news}", **details)
    else:
        turn.require_gm()
        turn.announce(news, OptionsSaved(options), **details)


@handle.register
async def set_mode(request: SetMode, turn: Turn) -> None:
    options = turn.campaign.options
    changed = replace(options, mode=request.mode) if request.mode else None
    _set(turn, News.MODE, changed, mode=(changed or options).mode.value)


@handle.register
async def set_relay(request: SetRelay, turn: Turn) -> None:
    options = turn.campaign.options
    changed = None if request.on is None else replace(options, relay=request.on)
    _set(turn, News.RELAY, changed, relay=on_off((changed or options).relay))


@handle.register
async def set_keeping(request: SetKeeping, turn: Turn) -> None:
    options = turn.campaign.options
    changed = replace(options, keeping=request.keeping) if request.keeping else None
    _set(turn, News.KEEPING, changed, keeping=(changed or options).keeping.value)
    if changed:
        turn.term_change = TermChange.ONWARD


def _zone(name: str) -> str:
    for zone in available_timezones():
        if zone.casefold() == name.casefold():
            return zone
    raise Refused(Objection.UNKNOWN_ZONE, zone=name[:40])


@handle.register
async def set_reminders(request: SetReminders, turn: Turn) -> None:
    options, changed = turn.campaign.options, None
    reminders = options.reminders
    if request != SetReminders():
        minutes = (reminders.minutes or _USUAL_INTERVAL) if request.minutes is None else request.minutes
        require_between(minutes, 0, _LONGEST_INTERVAL)
        zone = _zone(request.zone) if request.zone else reminders.zone
        reminders = Reminders(minutes, request.quiet or reminders.quiet, zone)
        changed = replace(options, reminders=reminders)
    start, end = (f"{minute // 60:02}:{minute % 60:02}" for minute in reminders.quiet)
    hours, minutes = divmod(reminders.minutes, 60)
    _set(
        turn,
        News.REMINDERS,
        changed,
        state="off" if not reminders.minutes else "always" if start == end else "quiet",
        hours=str(hours),
        minutes=str(minutes),
        unit="both" if hours and minutes else "hours" if hours else "minutes",
        quiet=f"{start}–{end} {reminders.zone}",
    )


def _own_seat(turn: Turn) -> Seat:
    if turn.seat is None:
        raise Refused(Objection.NOT_IN_PRIVATE)
    return turn.seat


@handle.register
async def set_language(request: SetLanguage, turn: Turn) -> None:
    seat = _own_seat(turn)
    if request.language:
        if not (turn.player and turn.player.id == seat.host):
            turn.require_gm()
        turn.arrange(SeatSaved(replace(seat, language=request.language)))
        turn.voice = turn.voice.speaking(request.language)
    turn.say("room-language")


@handle.register
async def set_out_of_character(request: SetOutOfCharacter, turn: Turn) -> None:
    seat = _own_seat(turn)
    if request.on is not None:
        turn.require_gm()
        seat = replace(seat, out_of_character=request.on)
        turn.arrange(SeatSaved(seat))
    turn.say("room-out-of-character", state=on_off(seat.out_of_character))
