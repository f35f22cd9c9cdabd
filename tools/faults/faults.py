"""The faults. Each plays a burst of an `Experiment`, does its harm meanwhile, and mends what the bot cannot."""

import asyncio

from adapters.ids import RoomId
from tools.faults.experiment import Experiment
from tools.faults.failover import RedisAddress
from tools.faults.stage import AnySide
from tools.harness.waiting import until


async def calm(trial: Experiment) -> None:
    await trial.script.burst()


async def kill(trial: Experiment, side: AnySide | None = None) -> None:
    crew = (side or trial.chance.choice(trial.stage.sides)).crew
    bot = await crew.holder()
    burst = await trial.in_flight()
    crew.kill(bot)
    trial.tally["kills with work in flight"] += bool(await trial.script.uncommitted() or await trial.stage.unsent())
    await burst


async def kill_telegram(trial: Experiment) -> None:
    await kill(trial, trial.stage.telegram)


async def kill_matrix(trial: Experiment) -> None:
    await kill(trial, trial.stage.matrix)


async def kill_in_recovery(trial: Experiment) -> None:
    """The successor is killed too, as it works off the backlog."""
    side = trial.chance.choice(trial.stage.sides)
    await kill(trial, side)
    successor = await side.crew.holder()
    await asyncio.sleep(trial.chance.uniform(0, 0.1))
    side.crew.kill(successor)


async def kill_in_a_merged_send(trial: Experiment) -> None:
    """The room is throttled, and the bot is killed once it has noted which results its next message will have."""
    stage = trial.stage
    side = trial.chance.choice(stage.sides)
    bot, key = await side.crew.holder(), (await stage.cursor_keys())[RoomId(side.room.id)]
    if side is stage.telegram:
        stage.api.fail("sendMessage", 429)
    burst = trial.script.burst()

    async def is_merging() -> bool:
        return bool((await stage.cursor(key)).sending_position)

    async def is_time() -> bool:
        return await is_merging() or (
            burst.done() and not await trial.script.uncommitted() and not await stage.unsent()
        )

    await until(is_time, "a merged message, or the end of the round", pause=0.001)
    await asyncio.sleep(trial.chance.uniform(0, 0.02) if side is stage.matrix else 0)
    side.crew.kill(bot)
    trial.tally["kills with a merged message under way"] += await is_merging()
    await burst
    await trial.script.burst()  # the successor must keep these out of the message that it sends again


async def sigterm(trial: Experiment) -> None:
    crew = trial.chance.choice(trial.stage.sides).crew
    bot = await crew.holder()
    burst = await trial.in_flight()
    await crew.stop(bot)
    await burst


async def freeze(trial: Experiment, side: AnySide | None = None) -> None:
    """The holder wakes after its standby has played on. Then it takes over again, from whatever cursors it left."""
    crew = (side or trial.chance.choice(trial.stage.sides)).crew
    bot = await crew.holder()
    takeovers = bot.log.count("taken the account over")
    burst = await trial.in_flight()
    with bot.frozen():
        await burst
        successor = await crew.holder(other_than=bot)
        await trial.script.burst()
        await trial.delivered()
    await bot.logs("taken the account over", takeovers + 1)
    crew.kill(successor)
    await trial.script.burst()


async def freeze_telegram(trial: Experiment) -> None:
    await freeze(trial, trial.stage.telegram)


async def kill_redis(trial: Experiment) -> None:
    burst = await trial.in_flight()
    trial.stage.redis.kill()
    await burst
    await asyncio.sleep(trial.chance.uniform(0, 3 if trial.unhurried else 0.3))
    await asyncio.to_thread(trial.stage.redis.start)


async def stall_redis(trial: Experiment) -> None:
    """The longest stalls outlast a call's time-out and its retry, so a commit lands after the bot has given it up."""
    burst = await trial.in_flight()
    with trial.stage.redis.stalled():
        await burst
        await asyncio.sleep(trial.chance.choice([0.5, 2, 6, 11]) if trial.unhurried else 1.2)


async def fail_redis_over(trial: Experiment) -> None:
    """The old primary either dies, or goes on answering the connections that it has with `READONLY`."""
    address = trial.stage.store_server
    assert isinstance(address, RedisAddress)
    replica = await address.add_replica()
    burst = await trial.in_flight()
    demoted = await address.fail_over(replica)
    if trial.chance.random() < 0.5:
        demoted.kill()
    await burst
    await trial.script.burst()
    await trial.delivered()
    demoted.kill()


async def restart_synapse(trial: Experiment) -> None:
    burst = await trial.in_flight()
    await asyncio.to_thread(trial.stage.synapse.restart)
    await burst


async def telegram_errors(trial: Experiment) -> None:
    api = trial.stage.api
    for status in trial.chance.sample([429, 500, 502], 3):
        api.fail("sendMessage", status)
    api.fail("getUpdates", trial.chance.choice([429, 502, "lose"]))
    await trial.script.burst()


async def telegram_loses_an_answer(trial: Experiment) -> None:
    trial.lose_an_answer()
    await trial.script.burst()


async def telegram_times_out(trial: Experiment) -> None:
    trial.stage.api.fail("sendMessage", "hang")
    await trial.script.burst()


async def telegram_repeats_updates(trial: Experiment) -> None:
    burst = await trial.in_flight()
    trial.stage.api.updates.repeat(10)
    await burst
    await trial.stage.api.settled()
    trial.stage.api.updates.repeat(10)
    await trial.stage.api.settled()


async def fill_the_disk(trial: Experiment) -> None:
    """No file of the bot's may grow past a limit, which leaves room only for its log to tell of that."""
    bot = await trial.stage.telegram.crew.holder()
    complaints = bot.log.count("cannot be used just now")
    burst = await trial.in_flight()
    with bot.files_limited_to(len(bot.log.encode()) + trial.chance.randint(10_000, 50_000)):
        await burst
        await until(lambda: bot.log.count("cannot be used just now") > complaints, lambda: f"a full disk:\n{bot.log}")
        await asyncio.sleep(trial.chance.uniform(0, 3 if trial.unhurried else 0.5))
