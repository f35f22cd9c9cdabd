"""/verify at the table."""

import asyncio
import hmac
import re
import threading
from hashlib import sha256
from random import Random

import pytest

from adapters.history.proof.checker import ProofChecker
from adapters.table.commands.verify import CHECK_MINUTES, MOST_CHECKS
from adapters.table.pipeline import Table
from tests.engine.random_play import Whims
from tests.support.files import checked, lines_of
from tools.harness.waiting import until


def hashes(posted):
    return re.findall("[0-9a-f]{64}", posted.text)


async def test_a_checker_written_from_the_docs_agrees(venue, room):
    await room.say("Ada", "/roll 30d1000-3d6+2")
    await room.say("Ada", "/verify")
    await room.say("Bo", "/roll 4d10")
    reveal, verdict = await room.say("Bo", "/verify")

    raw = venue.platform.files[-1].data.splitlines(keepends=True)
    lines = lines_of(b"".join(raw))
    seeds = {line["seed"]: bytes.fromhex(line["value"]) for line in lines if line.get("kind") == "reveal"}
    posted = {line["seed"]: line["hash"] for line in lines if line.get("kind") == "seed"}
    rolls = [roll for line in lines for roll in line.get("rolls", ())]
    assert [len(roll["dice"]) for roll in rolls] == [33, 4]
    for roll in rolls:
        assert roll["total"] == roll["bonus"] + sum(die.get("sign", 1) * die["face"] for die in roll["dice"])
        for die in roll["dice"]:
            assert sha256(seeds[die["seed"]]).hexdigest() == posted[die["seed"]]
            digest = hmac.digest(seeds[die["seed"]], f"{die['message']}\n{die['index']}\n0".encode(), "sha256")
            assert int.from_bytes(digest, "big") % die["sides"] + 1 == die["face"]
    last_reveal = max(place for place, line in enumerate(lines) if line.get("kind") == "reveal")
    assert hashes(verdict) == [sha256(b"".join(raw[1 : last_reveal + 1])).hexdigest()]
    assert lines[-1]["sha256"] == sha256(b"".join(raw[:-1])).hexdigest()
    assert (hashes(room.posted[0]), hashes(reveal)) == ([posted[1]], [seeds[2].hex(), posted[3]])


async def test_every_room_hears_the_verdict_with_what_cannot_be_proved(venue, room):
    annex = await room.link(venue.room("annex"))
    for text in ("/roll d6", "/undo", "/secret d20 the vault code", "defy danger +dex", "/amend +1"):
        await room.say("gm" if text in ("/undo", "/amend +1") else "Ada", text)
    venue.dice(3)
    await room.say("Ada", "/roll d6")
    await room.say("Bo", "/verify")
    assert annex.posted[-1].text.splitlines()[:5] == [
        "✅ No tampering found. Dice that match their seed: 2. Results checked: 4.",
        "Rolled, then voided (1): #1",
        "Settled again on the same dice (1): #3",
        "Secret, so not provable (1): #2",
        "Scripted, so not provable (1): #4",
    ]
    [proof] = venue.platform.files
    live = await venue.repository.seed((await room.loaded()).campaign)
    assert not [word for word in ("vault", "Ada", '"sides":20', live.hex()) if word.encode() in proof.data]


async def test_a_log_changed_in_the_store_is_named_in_the_room(venue, room):
    await room.say("Ada", "/roll d6+111")
    await room.say("Ada", "/verify")
    change = """UPDATE log SET record = CAST(replace(CAST(record AS TEXT), '"value":111', '"value":112') AS BLOB)"""
    await venue.store._file.select(change)
    *_, verdict = await room.say("Ada", "/verify")
    assert "The check has failed" in verdict.text
    assert "up to #1 no longer match the fingerprint" in verdict.text


async def test_checks_are_rationed_and_a_redelivery_is_not_one(venue, room):
    first = room.message("Ada", "/verify")
    await room.deliver(first)
    assert await room.deliver(first) == []
    for _ in range(MOST_CHECKS):
        await room.say("Ada", "/verify")
    assert room.receipt.refused
    assert len(venue.platform.files) == (await room.loaded()).campaign.seed - 1 == MOST_CHECKS
    venue.now += CHECK_MINUTES * 60
    await room.say("Ada", "/verify")
    assert len(venue.platform.files) == MOST_CHECKS + 1


async def test_play_goes_on_while_the_log_is_checked(venue, room, monkeypatch):
    elsewhere, started, go_on = await venue.game("elsewhere"), threading.Event(), threading.Event()
    take = ProofChecker.take

    def slowly(checker, step):
        started.set()
        assert go_on.wait(60)
        take(checker, step)

    monkeypatch.setattr(ProofChecker, "take", slowly)
    await venue.table.receive(room.message("Ada", "/verify"))
    await until(started.is_set)
    await asyncio.gather(*(venue.table.receive(each.message("Ada", "/roll d6")) for each in (room, elsewhere)))
    await until(lambda: "#1" in elsewhere.posted[-1].text)
    assert (await room.game()).results == 1
    go_on.set()
    await venue.table.dispatcher.drain()
    assert "No tampering found" in room.posted[-1].text


async def test_honest_play_is_never_suspected(venue, room, monkeypatch):
    """Random commands, with all their undoing, amending and intercepting, several to a message."""
    random = Random(7)
    monkeypatch.setattr("adapters.campaign.seeds.new_seed", lambda: random.randbytes(32))
    await room.say("gm", "/verify")
    families = (*[Whims.move, Whims.answer] * 3, Whims.spend, Whims.harm, Whims.mend, Whims.undo, Whims.amend)

    async def play_at_random(table, tx, intents):
        for _ in range(random.choice((1, 1, 2))):
            await tx.play(random.choice(families)(Whims(random, tx.pack, tx.campaign.game)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Table, "_decide", play_at_random)
        for _ in range(400):
            await venue.table.receive(room.message("gm", ""))
    await room.say("gm", "/verify")
    report, flaw = checked(venue.platform.files[-1].data)
    assert (report.suspicions, flaw) == ([], None)
    assert report.dice > 20
    assert report.listed["voided"]
    assert report.listed["amended"]
