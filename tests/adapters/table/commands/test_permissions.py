"""Who may use each command, and where."""

from dataclasses import replace

import pytest

from adapters.table.commands import COMMANDS, Access, Place


async def test_an_anonymous_sender_is_refused_with_the_reason_even_under_a_gms_id(room):
    command = room.message("gm", "/damage Ada 3")
    [refusal] = await room.deliver(replace(command, sender=replace(command.sender, anonymous=True)))
    assert "anonymous" in refusal.text
    assert (await room.game()).results == 0


def declared(fits):
    return [name for name, command in COMMANDS.by_name.items() if fits(command)]


async def answer(room, name, text, **details):
    return (await room.say(name, text, **details))[0].text


async def test_a_player_is_refused_a_gms_command_however_it_is_typed(room):
    names = declared(lambda command: command.access is Access.GM)
    assert {"damage", "npc", "as", "forget", "unlink", "delete"} <= set(names)
    assert [name for name in names if "Only a GM" not in await answer(room, "Ada", f"/{name} ??")] == []


@pytest.mark.parametrize(
    ("shows", "changes"),
    [
        ("/mode", "/mode confirm"),
        ("/remind", "/remind off"),
        ("/lang", "/lang ko"),
        ("/ooc", "/ooc on"),
        ("/relay", "/relay off"),
        ("/story", "/story off"),
        ("/teach", "/teach zap shoot"),
        ("/gm", "/gm Bo"),
        ("/move hack", "/move remove hack"),
        ("/pack", "/pack dungeon_world"),
        ("/rooms", "/link"),
        ("/away Ada", "/away Bo"),
    ],
)
async def test_a_player_may_look_and_only_a_gm_may_change(room, shows, changes):
    assert await room.say("Ada", shows)
    assert not room.receipt.refused
    version = (await room.loaded()).version
    assert "Only a GM" in await answer(room, "Ada", changes)
    assert (await room.loaded()).version == version
    await room.say("gm", changes)
    assert not room.receipt.refused
    assert (await room.loaded()).version > version


async def test_a_bare_command_that_points_at_someone_is_a_change(room):
    assert "Only a GM" in await answer(room, "Ada", "/gm", reply_to="Bo")


async def test_whoever_brought_a_room_in_sets_its_language_and_no_other_rooms(venue, room):
    annex, code = venue.room("annex"), (await answer(room, "gm", "/link")).splitlines()
    await annex.say("Ada", next(line for line in code if line.startswith("/link ")))
    await room.press("gm", room.posted[-1], "Yes")
    assert "Only a GM" in await answer(room, "Ada", "/lang ko")
    await annex.say("Ada", "/lang ko")
    assert [seat.language for seat in (await room.loaded()).campaign.seats] == ["en", "ko"]


async def test_a_gm_who_has_stepped_down_cannot_confirm_a_deletion(room):
    await room.say("gm", "/gm Ada")
    [question] = await room.say("gm", "/delete")
    await room.say("Ada", "/gm remove gm")
    await room.press("gm", question, "Yes")
    assert room.receipt.refused
    assert not (await room.loaded()).campaign.is_deleted


async def test_a_private_chat_takes_only_the_commands_declared_for_it(venue, room):
    private = venue.room("aside", private=True)
    refusal = await answer(private, "gm", "/damage Ada 1")
    assert private.receipt.refused
    names = [name for name in COMMANDS.by_name if name != "start"]
    taken = [name for name in names if await answer(private, "gm", f"/{name}") != refusal]
    assert taken == declared(lambda command: Place.PRIVATE_CHAT in command.places)


async def test_an_unbound_room_takes_only_the_commands_declared_for_it(venue):
    room = venue.room()
    refusal = await answer(room, "Ada", "/party")
    assert room.receipt.refused
    names = [name for name in COMMANDS.by_name if name != "start"]
    assert [name for name in names if await answer(room, "Ada", f"/{name} zz") != refusal] == ["help", "rules", "link"]
    assert await venue.store.campaigns() == []
