"""Whose talk is read as a move, in each mode."""

import asyncio

import pytest

from adapters.platform.events import Edit, Manner
from parser import prose
from tools.harness.table import person


@pytest.mark.parametrize(
    ("mode", "named", "described"),
    [("natural", "🎲", "🎲"), ("confirm", "❓", "❓"), ("explicit", "🎲", None), ("off", None, None)],
)
async def test_what_each_mode_does_with_a_named_and_a_described_move(room, mode, named, described):
    await room.say("gm", f"/mode {mode}")
    replies = [await room.say("Ada", text) for text in ("defy danger +dex", "I punch the guard.")]
    assert [each[0].text[0] if each else None for each in replies] == [named, described]


async def test_narration_and_people_without_a_character_trigger_nothing(room):
    assert await room.say("gm", "I punch the guard.") == []
    [hint] = await room.say("Visitor", "melee")
    assert "/join" in hint.text
    assert (await room.game()).results == 0


async def test_a_character_acts_under_its_name_less_the_brackets(room):
    await room.say("gm", '/set Ada name "K2 (spare)"')
    [result] = await room.say("Ada", "K2 punches the guard.")
    assert "K2 (spare) · Melee" in result.text


async def test_edits_and_forwards_never_roll(room):
    said = room.message("Ada", "hello")
    await room.deliver(said)
    assert await room.deliver(Edit(room.room, "edit", person("Ada"), said.id, "defy danger +dex")) == []
    assert await room.say("Ada", "defy danger +dex", manner=Manner.FORWARDED) == []
    assert await room.say("gm", "/damage Ada 3", manner=Manner.FORWARDED) == []
    assert (await room.game()).results == 0


async def test_a_long_post_being_read_delays_no_other_room(venue, room, monkeypatch):
    other, loop = await venue.game("elsewhere"), asyncio.get_running_loop()
    began, may_end, read = asyncio.Event(), asyncio.Event(), prose.read

    post = "The rain goes on. " * 200

    def read_slowly(text, *arguments, **options):
        if text == post:
            loop.call_soon_threadsafe(began.set)
            asyncio.run_coroutine_threadsafe(may_end.wait(), loop).result()
        return read(text, *arguments, **options)

    monkeypatch.setattr(prose, "read", read_slowly)
    slow = asyncio.create_task(venue.table.receive(room.message("Ada", post)))
    await began.wait()
    try:
        [result] = await other.say("Ada", "I punch the guard.")
    finally:
        may_end.set()
        await slow
    assert "#1" in result.text
