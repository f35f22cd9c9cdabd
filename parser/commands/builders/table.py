"""Requests that the table answers itself: settings, rooms, people, lessons and rules."""

from parser.commands import requests
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.moves import read_move
from parser.commands.parts import Parts

_MINUTES = {"minutes": 1, "hours": 60, "days": 24 * 60}


def start(parts: Parts) -> requests.Start:
    return requests.Start(parts.value("LANGUAGE"))


def rules(parts: Parts) -> requests.ShowRules:
    return requests.ShowRules(parts.value("TOPIC"))


def show_help(parts: Parts) -> requests.ShowHelp:
    return requests.ShowHelp(parts.value("COMMAND"))


def away(parts: Parts) -> requests.SetAway:
    return requests.SetAway(_switch(parts), parts.figure("CHARACTER"))


def iam(parts: Parts) -> requests.ClaimIdentity:
    return requests.ClaimIdentity(parts.text("TEXT"))


def gm(parts: Parts) -> requests.Appoint:
    return requests.Appoint(parts.text("TEXT"), remove=parts.has("REMOVE"))


def mode(parts: Parts) -> requests.SetMode:
    chosen = parts.value("MODE")
    return requests.SetMode(requests.Mode(chosen) if chosen else None)


def lang(parts: Parts) -> requests.SetLanguage:
    return requests.SetLanguage(parts.value("LANGUAGE"))


def ooc(parts: Parts) -> requests.SetOutOfCharacter:
    return requests.SetOutOfCharacter(_switch(parts))


def remind(parts: Parts) -> requests.SetReminders:
    spans = [(span.number() or 0) * _MINUTES[span.text("UNIT")] for span in parts.rules("interval")]
    times = [_after_midnight(time.value) for time in parts.rule("quiet_hours").all("TIME")]
    zone = parts.one("ZONE")
    return requests.SetReminders(
        minutes=0 if parts.has("NEVER") else sum(spans) if spans else None,
        quiet=(times[0], times[1]) if times else None,
        zone=parts.as_typed(zone, zone) if zone else None,
    )


def _after_midnight(time: str) -> int:
    hour, _, minute = time.partition(":")
    return int(hour) % 24 * 60 + int(minute or 0)


def teach(parts: Parts) -> requests.Teach | requests.ShowLessons:
    wording = parts.value("WORDING")
    return requests.Teach(wording, parts.value("MOVE")) if wording else requests.ShowLessons()


def forget(parts: Parts) -> requests.Forget:
    return requests.Forget(parts.text("TEXT"))


def move(parts: Parts) -> requests.SaveMove | requests.RemoveMove | requests.ShowMove:
    typed, written = parts.scanner.typed, parts.one("TEXT")
    if written is None:
        return (
            requests.RemoveMove(parts.text("MOVE")) if parts.has("REMOVE") else requests.ShowMove(parts.value("MOVE"))
        )
    start = typed.origin(written.start)
    text, removal = typed.original[start:].strip(), parts.scanner.known("REMOVE", written.start)
    if removal and not {"\n", "|"} & set(text):
        name = typed.kept[removal[0].end :].strip()
        raise CommandRefused(
            CommandProblem.UNKNOWN if name else CommandProblem.MISSING, removal[0].end, word=name, what="move"
        )
    return read_move(text, parts.context, first_line=typed.original.count("\n", 0, start) + 1)


def pack(parts: Parts) -> requests.UsePack:
    return requests.UsePack(parts.text("TEXT"))


def link(parts: Parts) -> requests.Link:
    return requests.Link(parts.value("TEXT"))


def unlink(parts: Parts) -> requests.Unlink:
    return requests.Unlink(parts.number())


def relay(parts: Parts) -> requests.SetRelay:
    return requests.SetRelay(_switch(parts))


def story(parts: Parts) -> requests.SetKeeping:
    chosen = parts.value("KEEPING")
    return requests.SetKeeping(requests.Keeping(chosen) if chosen else None)


def replay(parts: Parts) -> requests.SendReplay:
    return requests.SendReplay(markdown=parts.has("MARKDOWN"), in_character_only=parts.has("NO_OOC"))


def _switch(parts: Parts) -> bool | None:
    chosen = parts.value("SWITCH")
    return chosen == "on" if chosen else None
