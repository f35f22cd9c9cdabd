"""Reminding those whom the table waits for. A reminder is a record in the log, so it goes out once."""

from collections import Counter
from datetime import datetime
from zoneinfo import ZoneInfo

from adapters.campaign.changes import Changes
from adapters.campaign.model import Reminders
from adapters.campaign.records import Awaited, Reminded
from parser.mode import Mode

MOST_REMINDERS = 3
"""Of one prompt, so that a table that has broken up is left in peace."""


def _is_quiet(reminders: Reminders, now: int) -> bool:
    local = datetime.fromtimestamp(now, ZoneInfo(reminders.zone))
    (start, end), day = reminders.quiet, 24 * 60
    return (local.hour * 60 + local.minute - start) % day < (end - start) % day


def remind(changes: Changes) -> None:
    campaign, options = changes.campaign, changes.campaign.options
    if not options.reminders.minutes or options.mode is Mode.OFF or _is_quiet(options.reminders, changes.now):
        return
    waiting = [
        (prompt, wait)
        for prompt in campaign.game.prompts
        if (wait := campaign.waits.get(prompt.id)) and wait.reminders < MOST_REMINDERS
    ]
    overdue = {
        player.id
        for prompt, wait in waiting
        if changes.now - wait.since >= options.reminders.minutes * 60
        for player in campaign.awaited_for(prompt.player)
    }
    # One reminder covers all that waits for a person, or each of their prompts would nag on its own clock.
    theirs = [
        (prompt.id, player.id)
        for prompt, _ in waiting
        for player in campaign.awaited_for(prompt.player)
        if player.id in overdue
    ]
    if theirs:
        counts = Counter(player for _, player in theirs)
        prompts = tuple(dict.fromkeys(prompt for prompt, _ in theirs))
        changes.add(Reminded(prompts, tuple(Awaited(*each) for each in counts.items())))
