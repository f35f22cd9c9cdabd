"""Who gets to read what."""

import pytest

from adapters.platform.events import Migration
from tests.adapters.history.replay.copies import Outline, replay
from tools.harness.table import SCORES

SECRETS = ("the traitor", "guard HP 37/37", "guard HP 37 → 26", "tank HP 91/91")


@pytest.fixture
async def room(venue):
    room = await venue.game()
    await room.say("Ada", "/secret d20 the traitor")
    await room.say("gm", "/damage guard 11")
    await venue.room("gm alone", private=True).say("gm", "/npc tank hp 91")
    return room


@pytest.mark.parametrize("command", ["/replay", "/replay markdown"])
async def test_only_a_gm_in_a_private_chat_gets_the_secrets(venue, room, command):
    own = await replay(venue.room("gm alone", private=True), "gm", command)
    assert all(secret in own for secret in SECRETS)
    assert "-gm-" in venue.platform.files[-1].name
    for where, name in ((room, "gm"), (room, "Ada"), (venue.room("Ada alone", private=True), "Ada")):
        text = await replay(where, name, command)
        assert "guard ▰" in text
        assert not any(secret in text for secret in (*SECRETS, "tank", "🔒"))


async def test_a_public_copy_is_the_same_whatever_the_npcs_numbers_are(venue):
    copies = []
    for name, hp, die in (("one", 100, "d6"), ("two", 101, "d12")):
        room = venue.room(name)
        await room.say("gm", "/start en")
        for line in (f"/npc ogre hp {hp} {die}", "/damage ogre 30", "/heal ogre 5", "/undo", "/remove ogre", "/undo"):
            await room.say("gm", line)
            assert not room.receipt.refused
        await room.say("Ada", "/join Ada str 13 con 10 dex 16 int 9 wis 12 cha 8")
        copies.append((await replay(room)).replace(f">{name}", ">"))
    assert "ogre ▰" in copies[0]
    assert copies[0] == copies[1]


async def test_a_linked_room_gets_nothing_from_before_nor_what_was_not_relayed(venue, room):
    await room.say("gm", "/scene Early days")
    await room.say("Ada", "Before the link")
    await room.say("gm", "/damage Ada 9")
    await room.say("gm", "/heal Ada 9")
    annex = await room.link(venue.room("annex"))
    await room.say("Ada", "For every room")
    await room.say("gm", "/relay off")
    await room.say("Ada", "For the den")
    await annex.say("Cy", f"/join Cy {SCORES}")
    await annex.say("Cy", "/roll d6 afterwards")
    await annex.say("Cy", "For the annex")

    for where in (annex, venue.room("Cy alone", private=True)):
        text = Outline(await replay(where, "Cy")).text
        assert all(words in text for words in ("For every room", "For the annex", "afterwards", "room joined"))
        assert not any(
            words in text for words in ("Early days", "Before the link", "For the den", "Damage", "Ada joins")
        )
        assert "lowest 7" not in text
    for where in (room, venue.room("Ada alone", private=True)):
        text = await replay(where)
        assert all(words in text for words in ("Before the link", "For the den", "lowest 7"))
        assert "For the annex" not in text
    everything = await replay(venue.room("gm alone", private=True), "gm")
    assert all(words in everything for words in ("Before the link", "For the den", "For the annex"))


async def test_a_linked_room_reads_of_an_older_result_only_what_it_was_shown(venue, room):
    await room.say("Ada", "/roll d6 long ago")
    annex = await room.link(venue.room("annex"))
    await room.say("gm", "/undo")
    text = Outline(await replay(annex)).text
    assert annex.posted[-2].text.startswith("↩️ #3")
    assert annex.posted[-2].text in text
    assert "long ago" not in text


async def test_a_room_that_has_moved_keeps_its_own_talk(venue, room):
    await room.say("gm", "/relay off")
    await room.say("Ada", "Under the old id")
    moved = venue.room("supergroup")
    await room.deliver(Migration(room.room, "migration", moved.room))
    assert "Under the old id" in await replay(moved)
