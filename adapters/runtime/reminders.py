"""Reminding those whom the table waits for. A reminder is a record in the log, so it goes out once."""

from collections import defaultdict
from datetime import datetime
from zoneinfo import ZoneInfo

from adapters.campaign.changes import Changes
from adapters.campaign.model import Campaign, Reminders, Wait
from adapters.campaign.records import Awaited, Reminded, Turn, wait_of
from adapters.campaign.repository import Repository
from adapters.campaign.turns import read_turns
from engine.ids import PlayerId, PromptId
from parser.mode import Mode

MOST_REMINDERS = 3
"""Of one prompt or turn, so that a table that has broken up is left in peace."""


def _is_quiet(reminders: Reminders, now: int) -> bool:
    local = datetime.fromtimestamp(now, ZoneInfo(reminders.zone))
    (start, end), day = reminders.quiet, 24 * 60
    return (local.hour * 60 + local.minute - start) % day < (end - start) % day


def may_disturb(campaign: Campaign, now: int) -> bool:
    is_playing = campaign.options.mode is not Mode.OFF and not campaign.is_paused
    return is_playing and not _is_quiet(campaign.options.reminders, now)


async def remind(repository: Repository, changes: Changes) -> None:
    campaign = changes.campaign
    if not campaign.options.reminders.minutes:
        return
    prompts: defaultdict[PlayerId, list[PromptId]] = defaultdict(list)
    waits: defaultdict[PlayerId, list[Wait]] = defaultdict(list)
    turns: dict[PlayerId, Turn] = {}
    for prompt in campaign.game.prompts:
        if (wait := campaign.waits.get(prompt.id)) and wait.reminders < MOST_REMINDERS:
            for player in campaign.awaited_for(prompt):
                prompts[player.id].append(prompt.id)
                waits[player.id].append(wait)
    for owner, turn in (await read_turns(repository, changes.loaded)).items():
        for person in [owner] if owner else [gm.id for gm in campaign.present_gms]:
            if (wait := wait_of(campaign, person, turn)).reminders < MOST_REMINDERS:
                turns[person] = turn
                waits[person].append(wait)
    # One reminder covers all that waits for a person, or each thing would nag on its own clock.
    due_since = changes.now - campaign.options.reminders.minutes * 60
    if overdue := [person for person, theirs in waits.items() if any(wait.since <= due_since for wait in theirs)]:
        reminded_of = tuple(dict.fromkeys(prompt for person in overdue for prompt in prompts[person]))
        changes.add(
            Reminded(reminded_of, tuple(Awaited(each, len(prompts[each]), turns.get(each)) for each in overdue))
        )
