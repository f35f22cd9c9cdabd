"""Damaged data silences no room: it is told once, and gets what can be read."""

import pytest

from adapters.delivery.cursors import cursor_key
from adapters.delivery.progress import rooms_behind
from adapters.platform.events import Arrival, Departure
from tests.adapters.delivery.posts import numbers


def warnings(room, words):
    return sum(words in each.text for each in room.posted)


def damage_records(venue, monkeypatch, positions):
    read_log = venue.store.read_log

    async def damaged(campaign, after, limit):
        records = await read_log(campaign, after, limit)
        return [data[:9] if position in positions else data for position, data in enumerate(records, after + 1)]

    monkeypatch.setattr(venue.store, "read_log", damaged)


@pytest.mark.parametrize("junk", [b"{", b'{"format":1,"position":"far"}'])
async def test_a_room_with_a_damaged_cursor_is_told_once_and_gets_the_latest_results(venue, room, junk):
    await room.deliver(Departure(room.room, "kicked"))
    await venue.table.dispatcher.stop()
    await room.say("gm", "/damage Ada 1")
    loaded = await room.loaded()
    await venue.store.write_notes(loaded.campaign.id, {cursor_key(loaded.campaign.seats[0]): junk})
    assert await rooms_behind(venue.repository, loaded) == [room.room.id]
    await venue.restart()
    assert "#1" in numbers(room.posted)
    await venue.restart()
    assert numbers(await room.say("gm", "/damage Ada 1")) == ["#2"]
    assert warnings(room, "lost track") == 1


async def test_a_room_whose_cursor_is_damaged_is_sent_nothing_from_before_it_was_linked(venue, room):
    await room.say("gm", "/damage Ada 1")
    await room.say("gm", "Before the link.")
    annex = await room.link(venue.room("annex"))
    campaign = (await room.loaded()).campaign
    await venue.store.write_notes(campaign.id, {cursor_key(campaign.seat(annex.room.id)): b"{"})
    await venue.restart()
    assert (warnings(annex, "lost track"), warnings(annex, "Before the link"), numbers(annex.posted)) == (1, 0, [])


async def test_damaged_records_are_reported_once_and_the_others_arrive(venue, room, monkeypatch):
    annex = await room.link(venue.room("annex"))
    await annex.deliver(Departure(annex.room, "kicked"))
    start = (await room.loaded()).position
    for _ in range(4):
        await room.say("gm", "/damage Ada 1")
    damage_records(venue, monkeypatch, {start + 2, start + 3})
    await venue.restart()
    await venue.restart()
    assert (numbers(annex.posted), warnings(annex, "is damaged")) == (["#1", "#4"], 1)
    [recap] = await room.say("Bo", "/recap")
    assert ("#4" in recap.text, "is damaged" in recap.text) == (True, True)


async def test_a_damaged_line_of_talk_is_reported_once_and_the_others_arrive(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.deliver(Departure(annex.room, "kicked"))
    for text in ("Rain.", "Thunder.", "Hail."):
        await room.say("gm", text)
    campaign = (await room.loaded()).campaign.id
    lines = await venue.store.read_talk(campaign, 0, 10)
    await venue.store.revise_talk(campaign, lines[-2].key, b"{")
    rain, warning, hail, *_ = await annex.deliver(Arrival(annex.room, "back"))
    await venue.restart()
    assert ("Rain." in rain.text, "is damaged" in warning.text, "Hail." in hail.text) == (True, True, True)
    assert warnings(annex, "is damaged") == 1
