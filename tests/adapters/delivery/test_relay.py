"""Each room gets the results and the other rooms' talk, in order and in its own language."""

import asyncio

from adapters.platform.events import Arrival, Departure
from tests.adapters.delivery.posts import numbers
from tools.harness.waiting import until


async def test_a_result_replies_to_its_declaration_and_reaches_each_room_in_its_language(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.say("gm", "/lang ko")
    venue.dice(5)
    declaration = room.message("Ada", "defy danger +dex")
    [result] = await room.deliver(declaration)
    assert result.envelope.reply_to == declaration.id
    assert "d10 [5] +2 DEX = 7 · weak hit" in result.text
    said, echoed = annex.posted[-2:]
    assert said.text == "💬 Ada: defy danger +dex"
    assert "d10 [5] +2 민 = 7 · 부분 성공" in echoed.text
    assert echoed.envelope.reply_to is None


async def test_a_throttled_room_delays_no_other_and_gets_its_talk_merged(venue, room):
    annex = await room.link(venue.room("annex"))
    gate = venue.platform.gates[annex.room.id] = asyncio.Event()
    before = len(annex.posted)
    await venue.table.receive(room.message("gm", "/damage Ada 1"))
    await until(lambda: venue.platform.held_up)
    for text in ["one", "two", "three", "/damage Ada 1", "four"]:
        await venue.table.receive(room.message("gm", text))
    await until(lambda: numbers(room.posted) == ["#1", "#2"])
    assert len(annex.posted) == before
    gate.set()
    await venue.table.dispatcher.drain()
    first, talk, second, last = (each.text for each in annex.posted[before:])
    assert talk == "💬 gm (GM): one\n💬 gm (GM): two\n💬 gm (GM): three"
    assert ("#1" in first, "#2" in second, last) == (True, True, "💬 gm (GM): four")


async def test_a_backlog_of_many_pages_keeps_its_order(venue, room):
    annex = await room.link(venue.room("annex"))
    await annex.deliver(Departure(annex.room, "kicked"))
    before, expected = len(annex.posted), []
    for number in range(1, 131):
        for line in range(2 if number % 50 else 120):
            await venue.table.receive(room.message("gm", f"line {number}.{line}"))
            expected.append(f"{number}.{line}")
        await venue.table.receive(room.message("Bo", "/roll d6"))
        expected.append(f"#{number}")
    await venue.table.dispatcher.drain()
    assert len(annex.posted) == before
    await annex.deliver(Arrival(annex.room, "back"))
    lines = [line.split() for each in annex.posted[before:] for line in each.text.splitlines()]
    assert [words[-1] if words[0] == "💬" else words[1] for words in lines if words[0] in "💬🎲"] == expected
