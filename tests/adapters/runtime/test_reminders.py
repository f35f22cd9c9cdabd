"""Reminding those whom a table waits for."""

from datetime import datetime
from zoneinfo import ZoneInfo

from adapters.runtime.reminders import MOST_REMINDERS

HOUR = 3600


def reminders(room):
    return [each for each in room.posted if each.text.startswith("⏰")]


async def test_reminders_come_once_an_interval_and_then_stop(venue, room):
    await room.say("gm", "/remind 2h")
    await room.say("gm", "/call Ada defy danger +dex")
    counts = []
    for _ in range(10):
        venue.now += HOUR
        await venue.sweep()
        await venue.restart()
        counts.append(len(reminders(room)))
    assert counts == [0, 1, 1, 2, 2, *[MOST_REMINDERS] * 5]
    assert [span.mention for span in reminders(room)[0].view.lines[0] if span.mention] == ["test:Ada"]


async def test_quiet_hours_are_in_the_tables_time_zone(venue, room):
    def seoul(day, hour):
        return datetime(2027, 3, day, hour, tzinfo=ZoneInfo("Asia/Seoul")).timestamp()

    venue.now = seoul(1, 22)
    await room.say("gm", "/remind 1h 23-8 Asia/Seoul")
    await room.say("gm", "/call Ada defy danger +dex")
    for venue.now, expected in [(seoul(1, 23), 0), (seoul(2, 7), 0), (seoul(2, 8), 1)]:
        await venue.sweep()
        assert len(reminders(room)) == expected


async def test_the_gm_is_reminded_in_place_of_a_player_who_is_away(venue, room):
    await room.say("gm", "/remind 1h")
    await room.say("gm", "/call Ada defy danger +dex")
    await room.say("Ada", "/away")
    venue.now += HOUR
    await venue.sweep()
    assert [span.mention for span in reminders(room)[0].view.lines[0] if span.mention] == ["test:gm"]
