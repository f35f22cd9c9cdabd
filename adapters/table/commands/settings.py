"""The settings of a campaign and of its rooms. With no argument, each command shows its setting."""

from zoneinfo import available_timezones

from msgspec.structs import replace

from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Keeping, Options, Reminders, Tip
from adapters.campaign.records import News, OptionsSaved, SeatSaved, TipGiven
from adapters.render.voice import on_off
from adapters.store.base import TermChange
from adapters.table.commands.declaration import Access, Group, Invocation, command, petition
from adapters.table.transaction import Transaction
from engine.errors import Refused, require_between
from parser.commands import Parts
from parser.commands.builders.reminders import Schedule, schedule
from parser.mode import Mode

_LONGEST_INTERVAL = 30 * 24 * 60
_USUAL_INTERVAL = 24 * 60


@command("mode", Group.TABLE, Access.GM_TO_CHANGE)
async def set_mode(tx: Transaction, invocation: Invocation[Parts]) -> None:
    options, mode = tx.campaign.options, invocation.args.value("MODE")
    changed = replace(options, mode=Mode(mode)) if mode else None
    _show_or_save(tx, News.MODE, changed, mode=(changed or options).mode.value)
    if mode == Mode.TRUST and Tip.TRUST not in tx.campaign.tips:
        tx.add(TipGiven(Tip.TRUST))


@petition(Tip.TRUST, Access.GM)
async def accept_trust(tx: Transaction, details: dict[str, str]) -> None:
    _show_or_save(tx, News.MODE, replace(tx.campaign.options, mode=Mode.TRUST), mode=Mode.TRUST.value)


@command("approval", Group.GEAR, Access.GM_TO_CHANGE)
async def set_approval(tx: Transaction, invocation: Invocation[Parts]) -> None:
    options, switch = tx.campaign.options, invocation.args.value("SWITCH")
    changed = replace(options, approval=switch == "on") if switch else None
    _show_or_save(tx, News.APPROVAL, changed, approval=on_off((changed or options).approval))


@command("remind", Group.TABLE, Access.GM_TO_CHANGE)
async def set_reminders(tx: Transaction, invocation: Invocation[Parts]) -> None:
    options = tx.campaign.options
    changed = (
        replace(options, reminders=_rescheduled(options.reminders, schedule(invocation.args)))
        if invocation.args.words
        else None
    )
    reminders = (changed or options).reminders
    start, end = (f"{minute // 60:02}:{minute % 60:02}" for minute in reminders.quiet)
    hours, minutes = divmod(reminders.minutes, 60)
    _show_or_save(
        tx,
        News.REMINDERS,
        changed,
        state="off" if not reminders.minutes else "always" if start == end else "quiet",
        hours=str(hours),
        minutes=str(minutes),
        unit="both" if hours and minutes else "hours" if hours else "minutes",
        quiet=f"{start}–{end} {reminders.zone}",
    )


@command("lang", Group.ROOMS, Access.HOST_TO_CHANGE)
async def set_language(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if language := invocation.args.value("LANGUAGE"):
        tx.add(SeatSaved(replace(tx.viewpoint, language=language)))
        tx.voice = tx.voice.speaking(language)
    tx.say("room-language")


@command("ooc", Group.ROOMS, Access.GM_TO_CHANGE)
async def set_out_of_character(tx: Transaction, invocation: Invocation[Parts]) -> None:
    if switch := invocation.args.value("SWITCH"):
        tx.add(SeatSaved(replace(tx.viewpoint, out_of_character=switch == "on")))
    tx.say("room-out-of-character", state=on_off(tx.viewpoint.out_of_character))


@command("relay", Group.ROOMS, Access.GM_TO_CHANGE)
async def set_relay(tx: Transaction, invocation: Invocation[Parts]) -> None:
    options, switch = tx.campaign.options, invocation.args.value("SWITCH")
    changed = replace(options, relay=switch == "on") if switch else None
    _show_or_save(tx, News.RELAY, changed, relay=on_off((changed or options).relay))


@command("story", Group.ROOMS, Access.GM_TO_CHANGE)
async def set_keeping(tx: Transaction, invocation: Invocation[Parts]) -> None:
    options, keeping = tx.campaign.options, invocation.args.value("KEEPING")
    changed = replace(options, keeping=Keeping(keeping)) if keeping else None
    _show_or_save(tx, News.KEEPING, changed, keeping=(changed or options).keeping.value)
    if changed:
        tx.term_change = TermChange.ONWARD


def _show_or_save(tx: Transaction, news: News, changed: Options | None, **details: str) -> None:
    if changed is None:
        tx.say(f"news-{news}", **details)
    else:
        tx.announce(news, OptionsSaved(changed), **details)


def _rescheduled(reminders: Reminders, typed: Schedule) -> Reminders:
    minutes = (reminders.minutes or _USUAL_INTERVAL) if typed.minutes is None else typed.minutes
    require_between(minutes, 0, _LONGEST_INTERVAL)
    return Reminders(minutes, typed.quiet or reminders.quiet, _zone(typed.zone) if typed.zone else reminders.zone)


def _zone(name: str) -> str:
    for zone in available_timezones():
        if zone.casefold() == name.casefold():
            return zone
    raise Refused(TableProblem.UNKNOWN_ZONE, zone=name[:40])
