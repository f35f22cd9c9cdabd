"""One change to the game, in one line or none."""

from adapters.platform.views import Line
from adapters.render import assets, sheets
from adapters.render.voice import Voice, yes_no
from engine import events as ev
from engine.assets import ChanceToResolve, Hold
from engine.game import Character


def change_lines(voice: Voice, change: ev.Change) -> list[Line]:
    match change:
        case ev.Adjusted(who, "money", by, now):
            return _from_to(voice, who.name, voice.text("gauge-money"), f"{now - by:,}", assets.money(voice, now))
        case ev.Adjusted(who, gauge, by, now) if not gauge.startswith("banked"):
            return _from_to(voice, who.name, voice.text(f"gauge-{gauge}"), now - by, now)
        case ev.ScoreChanged(who, stat, by, now):
            return _from_to(voice, who.name, voice.name(voice.pack.stats, stat), now - by, now)
        case ev.Replaced():
            return _replaced(voice, change)
        case ev.Gained() | ev.Lost():
            return _asset(voice, change)
        case ev.Counted(who, _, name, counter, _, now):
            what = voice.move(name) if counter == "hold" else name
            return voice.lines(f"counted-{counter}", who=who.name, what=what, left=now)
        case ev.Entered(figure):
            return (
                sheets.introduction(voice, figure) if isinstance(figure, Character) else sheets.numbers(voice, [figure])
            )
        case ev.ClockChanged(old, new):
            return (
                [sheets.clock_line(voice, new)] if new else voice.lines("clock-removed", name=old.name if old else "")
            )
        case ev.SceneChanged(_, title):
            return voice.heading("scene", title=title, titled=yes_no(title))
    return []


def _from_to(voice: Voice, who: str, what: str, old: object, new: object) -> list[Line]:
    return voice.lines("changed", who=who, what=what, old=str(old), new=str(new))


def _replaced(voice: Voice, change: ev.Replaced) -> list[Line]:
    who, new = change.who.name, change.new or "–"
    match change.trait:
        case "status":
            return voice.lines("status", who=who, state=str(new), status=voice.name(voice.pack.statuses, new))
        case "range":
            return voice.lines("range", who=who, range=voice.name(voice.pack.ranges, new))
        case "career":
            return voice.lines(f"career-{new}", who=who)
        case "looks" | "drive" | "cyberbody" | "portrait":
            return voice.lines("described", who=who, aspect=voice.text(f"aspect-{change.trait}"), text=new)
        case "name":
            return voice.lines("renamed", old=change.old or "", new=new)
    return _from_to(voice, who, voice.text("gauge-damage"), change.old or "–", new)


def _asset(voice: Voice, change: ev.Gained | ev.Lost) -> list[Line]:
    asset, is_gain = change.asset, isinstance(change, ev.Gained)
    if change.quietly or isinstance(asset, ChanceToResolve) or (isinstance(asset, Hold) and not asset.amount):
        return []
    kind = str(asset.__struct_config__.tag)
    lines = voice.lines(
        f"{'gained' if is_gain else 'lost'}-{kind}", who=change.who.name, what=assets.describe(voice, asset)
    )
    if is_gain and isinstance(asset, Hold) and asset.move in voice.pack.moves:
        options = ", ".join(voice.of(option.name) for option in voice.pack.moves[asset.move].hold.values())
        lines += voice.aside("hold-options", options=options)
    return lines
