"""The quick form of the experiments, and proof that their checker can fail."""

from copy import deepcopy

import pytest

from adapters.store.redis.keys import campaign_key
from tools.faults import faults
from tools.faults.checker import Kind, check
from tools.faults.crew import Crew
from tools.faults.experiment import Experiment
from tools.faults.plans import QUICK
from tools.faults.stage import Setup, staged, throttling_synapse
from tools.harness.bot_api import BotApi
from tools.harness.redis_server import RedisServer
from tools.harness.rooms import TelegramRoom
from tools.harness.waiting import until


@pytest.fixture(scope="module")
def strict_synapse(tmp_path_factory):
    with throttling_synapse(tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.mark.parametrize("setup", QUICK)
async def test_no_roll_is_lost_or_made_twice(setup, strict_synapse, tmp_path):
    async with staged(tmp_path, strict_synapse, setup) as stage:
        trial = Experiment(stage, seed=1)
        await trial.play_all(QUICK[setup])
        findings = await trial.findings()
    assert findings.faults == []
    assert findings.first_presses.total() > 0


async def test_the_checker_names_what_goes_wrong(synapse, tmp_path):
    async with staged(tmp_path, synapse, Setup.REDIS) as stage:
        trial = Experiment(stage, seed=1)
        await trial.play(faults.calm)
        assert (await trial.findings()).faults == []
        sound = deepcopy(await trial.evidence())

        # Deduplication is broken from outside: the store forgets what it has seen, and Telegram repeats an update.
        await stage.api.settled()
        stage.redis.command("DEL", *stage.redis.command("KEYS", campaign_key(stage.campaign, "seen:telegram:*")))
        twice = next(line for line in reversed(trial.script.lines) if line.room == stage.telegram.room.id)
        assert twice.kind is Kind.ACT
        stage.api.updates.repeat()
        await stage.api.settled()
        assert (await trial.findings()).faults == [f"{twice} had 2 effects"]

    for room, texts in sound.shown.items():
        first, second = [text for text in texts if "3d100" in text][:2]
        others = [text for text in texts if text != first]
        for harmed, complaint in (
            (others, "never shown #"),
            ([*others, first], "too early"),
            ([*texts, second], "again"),
            ([*texts[:-1], f"{texts[-1]}\n\n{second}"], "again"),
            ([*others, first.replace("[", "[0")], "not on record"),
        ):
            evidence = deepcopy(sound)
            evidence.shown[room] = harmed
            assert any(room in fault and complaint in fault for fault in check(evidence).faults), complaint
    sound.snapshot.game.results += 1
    assert check(sound).faults == ["the log does not fold to the snapshot"]


async def test_sigterm_finishes_what_is_in_hand_and_frees_the_lease(tmp_path):
    async with BotApi() as api:
        with RedisServer() as redis:
            settings = api.environment | {"GHOSTDICE_REDIS_URL": redis.url, "GHOSTDICE_LEASE_SECONDS": "3600"}
            crew, gm = Crew(tmp_path, settings, ("telegram",)), api.user("Aramaki")
            try:
                crew.add()
                bot, room = await crew.holder(), TelegramRoom(api.group("Docks", gm))
                await room.ask(gm, "/start en")
                await room.catch_up(gm)
                sends = len(api.calls["sendMessage"])
                said = [await room.say(gm, text) for _ in range(4) for text in ("/roll d6", "/lang")]
                await until(lambda: len(api.calls["sendMessage"]) > sends, pause=0.001)
                await crew.stop(bot)
                await crew.holder()  # in an hour, if the lease had not been released
                await room.catch_up(gm)
            finally:
                crew.disband()
    assert sorted(each.reply_to.id for each in room.from_bot if each.reply_to in said) == [each.id for each in said]
