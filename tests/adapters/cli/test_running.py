"""`ghostdice run`, `health` and `doctor`, as a supervisor and an operator use them."""

import json

import pytest
from typer.testing import CliRunner

from adapters.cli.app import app
from tools.harness.bot_api import BotApi
from tools.harness.bot_process import BotProcess
from tools.harness.redis_server import RedisServer
from tools.harness.waiting import free_port


@pytest.fixture
def redis():
    with RedisServer(requirepass="hunter2") as server:
        yield server


@pytest.fixture
async def bot(tmp_path, redis):
    async with BotApi() as api:
        settings = {
            "GHOSTDICE_REDIS_URL": redis.url,
            "GHOSTDICE_MONITOR_LISTEN": f"127.0.0.1:{free_port()}",
            "GHOSTDICE_LOG_FORMAT": "json",
            "GHOSTDICE_LOG_LEVEL": "debug",
        }
        process = BotProcess(tmp_path / "bot", api.environment | settings)
        yield process
        process.kill()


def health(bot):
    done = CliRunner().invoke(app, ["health"], env=bot.settings | {"LC_ALL": "C"})
    return done.exit_code, done.output


def messages(bot):
    assert not any(secret in bot.log for secret in ("hunter2", "stand-in_token"))
    return [json.loads(line)["message"] for line in bot.log.splitlines()]


async def test_a_bot_that_still_waits_for_its_store_is_unhealthy_and_stops_cleanly(bot, redis):
    redis.kill()
    bot.launch()
    await bot.logs("trying open_store again")
    status, report = health(bot)
    assert (status, json.loads(report)["store"]) == (1, "starting")
    assert await bot.stop() == 0
    assert messages(bot)[-1] == "stopped"
    status, complaint = health(bot)
    assert (status, complaint.startswith("No bot answers")) == (1, True)


async def test_a_healthy_bot_stops_cleanly_after_its_store_has_gone(bot, redis):
    bot.launch()
    await bot.logs(": ready")
    status, report = health(bot)
    assert (status, json.loads(report)["healthy"]) == (0, True)
    redis.kill()
    assert await bot.stop() == 0
    assert messages(bot)[-1] == "stopped"


async def test_a_port_that_is_taken_is_named_in_the_log(bot, redis):
    bot.settings["GHOSTDICE_MONITOR_LISTEN"] = f"127.0.0.1:{redis.port}"
    status, printed = await bot.command("run")
    record = json.loads(printed)
    assert (status, record["level"]) == (1, "critical")
    assert "GHOSTDICE_MONITOR_LISTEN" in record["message"]


async def test_doctor_passes_a_bot_with_telegram_alone_and_names_a_misspelt_setting(bot):
    bot.settings["GHOSTDICE_LOG_LEVLE"] = "info"
    status, findings = await bot.command("doctor")
    assert (status, "✖" in findings) == (0, False)
    assert "Did you mean GHOSTDICE_LOG_LEVEL?" in findings


async def test_a_forgetful_redis_is_refused_unless_the_operator_vouches_for_it(bot, redis):
    redis.command("CONFIG", "SET", "appendonly", "no")
    for command in ("run", "doctor"):
        status, printed = await bot.command(command)
        assert (status, "appendonly yes" in printed, "GHOSTDICE_REDIS_DURABLE" in printed) == (1, True, True)
    bot.settings["GHOSTDICE_REDIS_DURABLE"] = "true"
    bot.launch()
    await bot.logs("campaigns are kept in Redis")
