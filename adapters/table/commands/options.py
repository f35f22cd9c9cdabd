"""The GM's settings for a campaign and its rooms. With no argument, each command shows its setting."""

from zoneinfo import available_timezones

from msgspec.structs import replace

from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Options, Reminders, Seat
from adapters.campaign.records import News, OptionsSaved, SeatSaved
from adapters.render.voice import on_off
from adapters.store.base import TermChange
from adapters.table.commands import handle
from adapters.table.transaction import Transaction
from engine.errors import Refused, require_between
from parser.commands.requests import SetKeeping, SetLanguage, SetMode, SetOutOfCharacter, SetRelay, SetReminders

_LONGEST_INTERVAL = 30 * 24 * 60
_USUAL_INTERVAL = 24 * 60


def _set(tx: Transaction, news: News, options: Options | None, **details: str) -> None:
    if options is None:
        tx.say(f"news-{news}", **details)
    else:
        tx.require_gm()
        tx.announce(news, OptionsSaved(options), **details)


@handle.register
async def set_mode(request: SetMode, tx: Transaction) -> None:
    options = tx.campaign.options
    changed = replace(options, mode=request.mode) if request.mode else None
    _set(tx, News.MODE, changed, mode=(changed or options).mode.value)


@handle.register
async def set_relay(request: SetRelay, tx: Transaction) -> None:
    options = tx.campaign.options
    changed = None if request.on is None else replace(options, relay=request.on)
    _set(tx, News.RELAY, changed, relay=on_off((changed or options).relay))


@handle.register
async def set_keeping(request: SetKeeping, tx: Transaction) -> None:
    options = tx.campaign.options
    changed = replace(options, keeping=request.keeping) if request.keeping else None
    _set(tx, News.KEEPING, changed, keeping=(changed or options).keeping.value)
    if changed:
        tx.term_change = TermChange.ONWARD


def _zone(name: str) -> str:
    for zone in available_timezones():
        if zone.casefold() == name.casefold():
            return zone
    raise Refused(TableProblem.UNKNOWN_ZONE, zone=name[:40])


@handle.register
async def set_reminders(request: SetReminders, tx: Transaction) -> None:
    options, changed = tx.campaign.options, None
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
        tx,
        News.REMINDERS,
        changed,
        state="off" if not reminders.minutes else "always" if start == end else "quiet",
        hours=str(hours),
        minutes=str(minutes),
        unit="both" if hours and minutes else "hours" if hours else "minutes",
        quiet=f"{start}–{end} {reminders.zone}",
    )


def _own_seat(tx: Transaction) -> Seat:
    if tx.seat is None:
        raise Refused(TableProblem.NOT_IN_PRIVATE)
    return tx.seat


@handle.register
async def set_language(request: SetLanguage, tx: Transaction) -> None:
    seat = _own_seat(tx)
    if request.language:
        if not (tx.player and tx.player.id == seat.host):
            tx.require_gm()
        tx.add(SeatSaved(replace(seat, language=request.language)))
        tx.voice = tx.voice.speaking(request.language)
    tx.say("room-language")


@handle.register
async def set_out_of_character(request: SetOutOfCharacter, tx: Transaction) -> None:
    seat = _own_seat(tx)
    if request.on is not None:
        tx.require_gm()
        seat = replace(seat, out_of_character=request.on)
        tx.add(SeatSaved(seat))
    tx.say("room-out-of-character", state=on_off(seat.out_of_character))
