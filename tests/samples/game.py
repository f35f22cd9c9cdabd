"""Plays `game.txt` through the real table, and says which kinds of stored thing a campaign lacks."""

import re
from pathlib import Path
from typing import get_args

from adapters.campaign.cards import token
from adapters.campaign.records import Announced, CampaignEvent, Deleted, News
from adapters.platform.events import Press
from engine import events as ev
from engine.assets import Asset
from engine.prompts import Topic
from tools.harness.table import person

_LINE = re.compile(r"(?P<name>\w+)(?:@(?P<room>\w+))?: (?:\[(?P<choice>.*)\]|(?P<text>.*))")
_NEVER_IN_A_SOUND_GAME = {Deleted, News.DELETED, News.DICE_SUSPECT, News.IMPORTED}


async def press(room, name, choice):
    campaign = (await room.loaded()).campaign
    for prompt in reversed(campaign.game.prompts):
        for place, each in enumerate(prompt.choices):
            if choice in ("", each.id, *(each.name or {}).values()):
                pressed = token(campaign.id, prompt.id, place)
                return await room.deliver(Press(room.room, f"press{next(room.venue.ids)}", person(name), "0", pressed))
    offered = {prompt.topic.value: [each.id for each in prompt.choices] for prompt in campaign.game.prompts}
    raise AssertionError(f"no prompt offers [{choice}]: {offered}")


async def play(venue):
    for line in Path(__file__).with_name("game.txt").read_text(encoding="utf-8").splitlines():
        match line.split():
            case [] | ["#", *_]:
                pass
            case ["@dice", *faces]:
                venue.dice(*map(int, faces))
            case ["@hours", hours]:
                venue.now += int(hours) * 3600
                await venue.sweep()
            case _:
                await _enter(venue, line)


async def _enter(venue, line):
    name, place, choice, text = _LINE.fullmatch(line).groups()
    room = venue.room(place or "den", private=place == name)
    if text is None:
        replies = await press(room, name, choice)
    else:
        codes = re.findall(r"/link (\w{8})", "\n".join(each.text for each in venue.platform.posted))
        replies = await room.say(name, text.replace("CODE", "".join(codes[-1:])))
    assert not room.receipt.refused, f"{line!r} was refused: {room.receipt.aside or replies[-1].text}"


def missing_kinds(records):
    events = [event for record in records if record.entry for event in record.entry.events]
    arrangements = [each for record in records for each in record.campaign_events]
    found = {
        *map(type, events + arrangements),
        *(type(event.asset) for event in events if isinstance(event, ev.Gained)),
        *(repr(event.prompt.topic) for event in events if isinstance(event, ev.Asked)),
        *(repr(event.note) for event in events if isinstance(event, ev.Noted)),
        *(repr(each.news) for each in arrangements if isinstance(each, Announced)),
    }
    types = {*get_args(ev.Event), *get_args(CampaignEvent), *get_args(Asset)} - _NEVER_IN_A_SOUND_GAME
    members = {repr(each) for each in (*Topic, *ev.Note, *News) if each not in _NEVER_IN_A_SOUND_GAME}
    return sorted(map(str, (types | members) - found))
