"""A secret reaches its readers whole, or they are told how to get it."""

import pytest

from adapters.platform.protocol import Rejected, RoomGone, RoomMoved
from adapters.render.catalogue import LANGUAGES
from tools.harness.table import Venue

LABEL = "whether the courier " * 10 + "talks"


async def ask(venue, name, text):
    return "\n".join(each.text for each in await venue.room(f"{name} alone", private=True).say(name, text))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_long_secret_keeps_its_total_and_is_whole_in_private_for_its_readers(venue, language):
    room = await venue.game(language=language)
    venue.dice(*[3] * 59, 5)
    [roll] = await room.say("Onlooker", f"/secret 60d6 {LABEL}")
    for _ in range(3):
        await room.say("Bo", "/secret d6")
    await room.press("gm", roll, "🔒")
    aside = room.receipt.aside
    assert len(aside.encode("utf-16-le")) <= 400
    assert "= 182\n✂️" in aside
    assert "#1" in aside.splitlines()[-1]
    for reader in ("gm", "Onlooker"):
        whole = await ask(venue, reader, "#1")
        assert LABEL in whole
        assert whole.count("3") == 59
    room.kick("gm")
    for outsider in ("gm", "Bo", "Stranger"):
        assert (await ask(venue, outsider, "#1")).startswith("⚠️")


async def test_a_secret_can_be_read_from_a_private_chat_that_has_a_game_of_its_own(venue, room):
    await room.say("Ada", "/secret d6 the lock")
    await ask(venue, "Ada", "/start en")
    assert "the lock" in await ask(venue, "Ada", "#1")


async def test_many_npcs_numbers_say_where_the_rest_are_and_one_npcs_are_whole(venue, room):
    await room.say("gm", "/npc drone x12 hp 14 d8")
    await room.say("gm", "/npc tank hp 91")
    await room.press("gm", (await room.say("gm", "/party"))[0], "Peek")
    assert len(room.receipt.aside) <= 200
    assert room.receipt.aside.endswith("send me /party in a private chat.")
    assert "tank HP 91/91" in await ask(venue, "gm", "/party")
    await room.press("gm", (await room.say("gm", "/sheet tank"))[0], "Peek")
    assert room.receipt.aside.startswith("tank HP 91/91")


@pytest.mark.parametrize("failure", [Rejected("400"), RoomGone("403"), RoomMoved("test:elsewhere"), KeyError()])
async def test_the_room_is_told_of_a_secret_that_could_not_be_whispered(failure):
    async with Venue(has_buttons=False) as venue:
        room = await venue.game()
        venue.platform.whisper_failures["test:gm"] = failure
        roll, notice = await room.say("Ada", "/secret d6 the lock")
        assert "could not be delivered. gm\nTo read it whole, send me #1" in notice.text
        assert "the lock" not in roll.text + notice.text
        assert "the lock" in await ask(venue, "gm", "#1")
        for command in ("/party", "/npc tank hp 91"):
            assert "send me /party" in (await room.say("gm", command))[-1].text
