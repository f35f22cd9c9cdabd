"""The proof covers dice that are kept, dropped, exploded and multiplied."""

import pytest

from adapters.history.proof.checker import Tampering
from tests.support.files import checked, exported, lines_of, resealed

ROLLS = ("3d1000kh1*2-d4+1[hush]", "2#8d2![hush]", "4dF, 5b6>=4, 9d4ro<3/2", "2d6")


@pytest.fixture
async def proof(venue, room):
    for roll in ROLLS:
        await room.say("Ada", f"/roll {roll}")
    await room.say("Ada", "/verify")
    return venue.platform.files[-1].data


def rolls_of(lines):
    return [roll for line in lines for roll in line.get("rolls", ())]


async def test_every_die_is_checked_and_no_note_is_given_away(room, proof):
    lines = lines_of(proof)
    rolls = rolls_of(lines)
    for data in (proof, await exported(room, public=True)):
        report, flaw = checked(data)
        assert (report.suspicions, report.dice, flaw) == ([], sum(len(roll["dice"]) for roll in rolls), None)
    assert [len(roll["dice"]) for roll in (rolls[0], *rolls[3:5])] == [4, 4, 5]
    assert rolls[0]["terms"] == [{"formula": "+3d1000kh1*2", "dice": 3}, {"formula": "-1d4", "dice": 1}]
    assert "terms" not in rolls[-1]
    assert "hush" not in str(lines)


def change_dropped_die(roll):
    dropped = min(roll["dice"][:3], key=lambda die: die["face"])
    dropped["face"] -= 1


@pytest.mark.parametrize(
    ("forge", "tampering"),
    [
        (lambda roll: roll.update(total=roll["total"] + 2), Tampering.TOTAL),
        (lambda roll: roll["terms"][0].update(formula="+3d1000kh1*3"), Tampering.TOTAL),
        (lambda roll: roll["terms"][0].update(formula="+999999999d1000"), Tampering.TOTAL),
        (lambda roll: roll["terms"][0].update(formula="nonsense"), Tampering.TOTAL),
        (lambda roll: roll["terms"].pop(), Tampering.TOTAL),
        (lambda roll: roll["dice"].pop(0), Tampering.MISSING_DIE),
        (change_dropped_die, Tampering.DIE),
    ],
)
async def test_a_forged_roll_is_caught(proof, forge, tampering):
    lines = lines_of(proof)
    forge(rolls_of(lines)[0])
    report, _ = checked(resealed(lines))
    assert (tampering, "1") in [(each.tampering, each.details.get("result")) for each in report.suspicions]
