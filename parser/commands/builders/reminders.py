"""The times in `/remind 12h 23-8 Asia/Seoul`, which come in any order."""

from dataclasses import dataclass

from parser.commands.parts import Parts

_MINUTES = {"minutes": 1, "hours": 60, "days": 24 * 60}


@dataclass(frozen=True, slots=True)
class Schedule:
    """What was not typed is None."""

    minutes: int | None = None
    """0 turns reminders off."""
    quiet: tuple[int, int] | None = None
    """From and to, in minutes after midnight. Two equal times mean no quiet hours."""
    zone: str | None = None


def schedule(parts: Parts) -> Schedule:
    spans = [(span.number() or 0) * _MINUTES[span.text("UNIT")] for span in parts.rules("interval")]
    times = [_after_midnight(time.value) for time in parts.rule("quiet_hours").all("TIME")]
    zone = parts.one("ZONE")
    return Schedule(
        minutes=0 if parts.has("NEVER") else sum(spans) if spans else None,
        quiet=(times[0], times[1]) if times else None,
        zone=parts.as_typed(zone, zone) if zone else None,
    )


def _after_midnight(time: str) -> int:
    hour, _, minute = time.partition(":")
    return int(hour) % 24 * 60 + int(minute or 0)
