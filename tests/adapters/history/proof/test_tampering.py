"""Each way to forge a file is found and named, though the forger makes its checksums good."""

import pytest

from adapters.campaign.dice import commitment
from adapters.campaign.sealed_files import FileProblem
from adapters.history.proof.checker import Tampering
from adapters.history.proof.verdict import verdict
from adapters.render.catalogue import LANGUAGES, catalogue
from tests.support.files import checked, exported, joined, lines_of, resealed


@pytest.fixture
async def played(room):
    """#1 to #3 on the first seed, and #4 on the second. The last result is in no fingerprint but the proof's own."""
    for text in ("/roll 2d1000+1", "/roll 3d1000", "/roll 2d1000", "/verify", "/roll d1000"):
        await room.say("Ada", text)
    return room


def result(lines, number):
    return next(line for line in lines if line.get("result") == number)


def roll(lines, number):
    return result(lines, number)["rolls"][0]


def set_dice(lines, number, dice):
    roll(lines, number).update(dice=dice, total=sum(die["face"] for die in dice))


def change_die(lines):
    first, *rest = roll(lines, 2)["dice"]
    set_dice(lines, 2, [first | {"face": first["face"] % 1000 + 1}, *rest])


def drop_and_renumber(lines, number):
    lines.remove(result(lines, number))
    for step, line in enumerate(lines[1:-1], 1):
        line["step"] = step


def of_kind(lines, kind):
    return [line for line in lines if line.get("kind") == kind]


def swap_seed_and_hash(lines):
    of_kind(lines, "reveal")[0]["value"] = bytes(32).hex()
    of_kind(lines, "seed")[0]["hash"] = commitment(bytes(32))


def sum_again(lines):
    roll(lines, 1)["bonus"] += 1
    roll(lines, 1)["total"] += 1


FORGERIES = [
    (change_die, Tampering.DIE, "#2"),
    (lambda lines: roll(lines, 3).update(total=5000), Tampering.TOTAL, "#3"),
    (lambda lines: roll(lines, 3)["dice"][0].update(sides=0), Tampering.DIE, "#3"),
    (lambda lines: set_dice(lines, 3, roll(lines, 1)["dice"]), Tampering.REUSED_DIE, "#3"),
    (lambda lines: set_dice(lines, 3, roll(lines, 3)["dice"][:1] * 2), Tampering.REUSED_DIE, "#3"),
    (lambda lines: set_dice(lines, 2, roll(lines, 2)["dice"][1:]), Tampering.MISSING_DIE, "#2"),
    (lambda lines: roll(lines, 4)["dice"][0].update(seed=1), Tampering.STALE_SEED, "#4"),
    (lambda lines: lines.remove(of_kind(lines, "reveal")[1]), Tampering.UNREVEALED, "#4"),
    (lambda lines: lines.remove(result(lines, 2)), Tampering.MISSING_STEP, "#1"),
    (lambda lines: drop_and_renumber(lines, 2), Tampering.MISSING_RESULT, "#2"),
    (lambda lines: drop_and_renumber(lines, 4), Tampering.MISSING_RESULT, "#4"),
    (lambda lines: result(lines, 3).update(result=2), Tampering.REPEATED_RESULT, "#2"),
    (lambda lines: of_kind(lines, "reveal")[0].update(value="00" * 32), Tampering.SEED, ""),
    (lambda lines: of_kind(lines, "reveal")[0].update(value="not hex"), Tampering.SEED, ""),
    (swap_seed_and_hash, Tampering.DIE, "#1"),
    (sum_again, Tampering.FINGERPRINT, "#3"),
]


def named(report, tampering, language):
    news = [each for each in verdict(report) if each.details.get("tampering") == tampering]
    return "\n".join(catalogue(language).text("news-dice_suspect", **each.details) for each in news)


async def test_a_forged_proof(venue, played):
    await played.say("Ada", "/verify")
    proof = venue.platform.files[-1].data
    honest, flaw = checked(resealed(lines_of(proof)))
    assert (honest.suspicions, honest.dice, flaw) == ([], 8, None)
    for forge, tampering, where in FORGERIES:
        forge(lines := lines_of(proof))
        report, flaw = checked(resealed(lines))
        assert flaw is None
        for language in LANGUAGES:
            assert (words := named(report, tampering, language)), (tampering, report.suspicions)
            assert where in words


def record(lines, number):
    return next(line for line in lines if line.get("data", {}).get("entry", {}).get("number") == number)


@pytest.mark.parametrize("public", [False, True])
async def test_a_forged_export(played, public):
    data = await exported(played, public=public)
    honest, flaw = checked(data)
    assert (honest.suspicions, honest.dice, flaw) == ([], 8, None)

    lines = lines_of(data)
    record(lines, 4)["data"]["entry"]["events"][0]["parts"][0]["dice"][0][1] += 1
    report, _ = checked(resealed(lines))
    assert [(each.tampering, each.details["result"]) for each in report.suspicions] == [("total", "4"), ("die", "4")]

    lines = lines_of(data)
    lines.remove(record(lines, 4))
    report, _ = checked(resealed(lines))
    assert "after #3" in named(report, Tampering.MISSING_RECORD, "en")
    assert "#4" in named(report, Tampering.MISSING_RESULT, "ko")

    lines = lines_of(data)
    record(lines, 4)["data"]["entry"]["events"][0]["by"] = "Bo"
    report, flaw = checked(joined(lines))
    assert flaw is FileProblem.CHECKSUM
    assert all("#4" in named(report, Tampering.CHANGED_RECORD, language) for language in LANGUAGES)
