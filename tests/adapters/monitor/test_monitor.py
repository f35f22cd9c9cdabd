"""The endpoints, around the real service and the real Telegram library."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from adapters.monitor.meters import metered_platform
from adapters.monitor.metrics import Metrics
from adapters.monitor.server import Monitor
from adapters.runtime.service import serve
from adapters.store.opening import open_store
from adapters.table.commands import COMMANDS
from adapters.table.environment import Environment
from adapters.telegram.platform import TelegramPlatform
from engine.pack import bundled_pack
from tools.harness.bot_api import BotApi
from tools.harness.redis_server import RedisServer
from tools.harness.table import Venue
from tools.harness.waiting import free_port, until


class Bot:
    def __init__(self, port):
        self._port = port

    async def get(self, path):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self._port}{path}") as response:
            return response.status, await response.text()

    async def becomes(self, status, account, store="up"):
        async def matches():
            code, text = await self.get("/health")
            report = {"healthy": status == 200, "store": store, "accounts": {"telegram": account}}
            return (code, json.loads(text)) == (status, report)

        await until(matches, f"{status} with the account {account} and the store {store}")

    async def count(self, name, **labels):
        families = text_string_to_metric_families((await self.get("/metrics"))[1])
        samples = [each for family in families for each in family.samples if each.name == f"ghostdice_{name}"]
        return sum(each.value for each in samples if labels.items() <= each.labels.items())


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
def monitored(api, tmp_path):
    @asynccontextmanager
    async def running(redis_url=None):
        platform = TelegramPlatform(api.settings(), COMMANDS.menus())
        monitor, port = Monitor([platform]), free_port()
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(monitor.listening("127.0.0.1", port))
            bot = Bot(port)
            await bot.becomes(503, "starting", store="starting")
            store = await open_store(redis_url, tmp_path)
            stack.push_async_callback(store.close)
            store, platform = monitor.watch(store, platform)
            serving = asyncio.create_task(serve(store, platform, bundled_pack(), Environment(), 600))
            stack.push_async_callback(asyncio.wait, [serving])
            stack.callback(serving.cancel)
            yield bot

    return running


async def test_play_is_counted_and_nobody_is_named(api, monitored):
    async with monitored() as bot:
        gm = api.user("Aramaki")
        group = api.group("Docks", gm)
        group.say(gm, "/start en")
        await group.expect("SHA-256")
        api.fail("sendMessage", 502)
        group.say(gm, "/roll d1+40")
        await group.expect("41")
        group.say(gm, "/help")
        group.say(gm, "/roll d0")
        await until(lambda: bot.count("events_total", verdict="refused"))

        verdicts = ("played", "quiet", "refused")
        assert [await bot.count("events_total", kind="message", verdict=each) for each in verdicts] == [2, 1, 1]
        assert await bot.count("events_total", kind="arrival") == 1
        assert await bot.count("event_seconds_count", platform="telegram") == 5
        assert await bot.count("commit_seconds_count") == await bot.count("store_calls_total", call="commit") == 4
        assert await bot.count("platform_calls_total", call="send", outcome="retry") == 1
        assert await bot.count("platform_calls_total", call="send", outcome="ok") >= 2
        assert await bot.count("problems_total", level="warning", logger="adapters.delivery.message_writer") == 1
        families = text_string_to_metric_families((await bot.get("/metrics"))[1])
        labels = str([sample.labels for family in families for sample in family.samples])
        assert not any(str(each) in labels for each in (group.id, gm.id, api.bot.id, "Aramaki", "Docks"))


async def test_a_standby_is_healthy_and_shows_when_it_takes_over(monitored):
    async with AsyncExitStack() as first_shift:
        first = await first_shift.enter_async_context(monitored())
        await first.becomes(200, "listening")
        async with monitored() as second:
            await until(lambda: second.count("store_calls_total", call="hold"))
            await second.becomes(200, "standing_by")
            assert await second.count("account_state", state="listening") == 0
            await first_shift.aclose()
            await second.becomes(200, "listening")
            assert await second.count("account_state", state="listening") == await second.count("account_state") == 1


async def test_an_account_that_cannot_connect_is_unhealthy_until_it_can(api, monitored):
    api.fail("getMe", 502, times=1000)
    async with monitored() as bot:
        await bot.becomes(503, "connecting")
        api.mend()
        await bot.becomes(200, "listening")


async def test_a_store_that_is_full_is_unhealthy_until_it_has_room(monitored):
    with RedisServer() as redis:
        async with monitored(redis.url) as bot:
            await bot.becomes(200, "listening")
            redis.command("CONFIG", "SET", "maxmemory", 1)
            await bot.becomes(503, "listening", store="away")
            assert await bot.count("store_up") == 0
            redis.command("CONFIG", "SET", "maxmemory", 0)
            await bot.becomes(200, "listening")
            assert await bot.count("store_up") == 1


async def test_a_question_of_membership_passes_through_and_is_counted():
    venue, metrics = Venue(), Metrics()
    venue.platform.gone.add(("test:den", "test:Bo"))
    platform = metered_platform(venue.platform, metrics)
    assert [await platform.has_member("test:den", each) for each in ("test:Ada", "test:Bo")] == [True, False]
    labels = {"platform": "test", "call": "has_member", "outcome": "ok"}
    assert metrics.registry.get_sample_value("ghostdice_platform_calls_total", labels) == 2
