"""Dice notation from the message to the reply."""

import pytest

from adapters.platform.events import Attachment
from tools.harness.table import Venue


async def reply(room, name, text):
    return "\n".join(posted.text for posted in await room.say(name, text))


@pytest.mark.parametrize(
    ("typed", "faces", "shown"),
    [
        ("4d6-L", [4, 1, 2, 6], "4d6dl1 [4, ✗1, 2, 6] = 12"),
        ("1d10[luck]-2[smoke]", [7], "d10 [7] luck −2 smoke = 5"),
        ("(d6!+1)*2", [6, 2], "(d6! [6!, 2] +1) × 2 = 18"),
        ("2dF", [1, 1], "2dF [−, −] = −2"),
        ("2#d8>=5", [5, 4], "d8 [5] = 5 (≥ 5) · Success\nd8 [4] = 4 (≥ 5) · Failure"),
        ("d20 hit, d6 harm", [9, 2], "Ada · hit\nd20 [9] = 9\nAda · harm\nd6 [2] = 2"),
    ],
)
async def test_every_die_is_shown(venue, room, typed, faces, shown):
    venue.dice(*faces)
    assert shown in await reply(room, "Ada", f"/r {typed}")


async def test_the_rolls_of_a_command_share_the_limit_on_dice(room):
    assert "100 dice at most" in await reply(room, "Ada", "/r 11#10d6")
    assert (await room.game()).results == 0


async def test_a_secret_keeps_its_label_and_its_faces():
    label = "what waits behind the door " * 3 + "at last"
    async with Venue(has_buttons=False) as venue:
        room = await venue.game()
        venue.dice(*[2] * 21)
        assert label not in await reply(room, "Ada", f"/secret 21d6 {label}")
        assert f"{label}\n21d6 [{', '.join('2' * 21)}] = 42" in venue.platform.whispers[-1][1]


@pytest.mark.parametrize(
    ("text", "faces", "damage"),
    [
        ("/damage guard b[2d8]+1", [2, 7], 8),
        ("/damage guard d8 with advantage", [2, 7], 7),
        ("/damage guard d8 piercing 1 dis", [2, 7], 2),
        ("/damage guard d6!", [6, 3], 9),
        ("/피해 guard 저[2d8]", [2, 7], 2),
        ("The guard takes 2d6kh1 damage.", [2, 5], 5),
        ("The guard takes (d4+1)*2 damage.", [3], 8),
        ("guard에게 피해 1d6!", [6, 3], 6),
        ("The guard takes 3/2 damage.", [], 0),
        ("/damage guard 3 [ignores armor]", [], 0),
    ],
)
async def test_an_amount_takes_the_notation(venue, room, text, faces, damage):
    venue.dice(*faces)
    await room.say("gm", text)
    assert (await room.game()).named("guard").hp == 37 - damage


async def test_a_count_of_npcs_is_no_product(room):
    await room.say("gm", "/npc ogre hp 9 w[2d8] x2")
    game = await room.game()
    assert [game.named(name).damage for name in ("ogre1", "ogre2")] == ["2d8kl1"] * 2


async def test_an_amended_blow_keeps_its_dropped_and_exploded_dice(venue, room):
    await room.say("gm", "/set Ada damage 2d6kh1!")
    venue.dice(7, 2, 6, 3, 1, 1, 1)
    assert "[✗2, 6!, 3] = 9" in await reply(room, "Ada", "melee guard")
    await room.say("gm", "/amend -5")
    assert (await room.game()).named("guard").hp == 37
    assert "[✗2, 6!, 3] = 9" in await reply(room, "gm", "/amend +5")
    assert (await room.game()).named("guard").hp == 28


async def load(room, changes):
    replies = await room.say("gm", "/pack", attachment=Attachment("ours.yaml", f"extends: gits\n{changes}"))
    return "\n".join(posted.text for posted in replies)


async def test_a_pack_takes_the_notation(venue, room):
    await load(room, "rolling: {dice: 3d6-L}\nenemies:\n  ogre: {name: Ogre, hp: 9, damage: 'B[2d8] + 1'}")
    await room.say("gm", "/npc Ogre")
    venue.dice(2, 7, 1, 4, 6)
    assert "2d8kh1 [✗2, 7] +1 = 8" in await reply(room, "gm", "/damage Ada Ogre")
    assert "3d6dl1 [✗1, 4, 6]" in await reply(room, "Bo", "discern")


@pytest.mark.parametrize("changes", ["rolling: {dice: 2d6!}", "rolling: {dice: 2d6+}", "body: {damage: d6 or so}"])
async def test_a_pack_is_refused_for_dice_that_cannot_be_used(room, changes):
    assert "Line 2" in await load(room, changes)
