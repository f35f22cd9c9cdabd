import asyncio

import aiohttp
import pytest

from adapters.platform.protocol import CannotConnect
from tools.harness.waiting import free_port, until


@pytest.fixture
def hook():
    port = free_port()
    return {"telegram_webhook_url": f"http://127.0.0.1:{port}/hook", "telegram_webhook_listen": f"127.0.0.1:{port}"}


async def test_updates_arrive_with_no_poll_even_if_registering_fails_once(api, group, ren, inbox, listen, hook):
    api.fail("setWebhook", 502)
    group.say(ren, "one")
    await listen(**hook)
    group.say(ren, "two")
    await api.settled()
    assert inbox.texts == ["one", "two"]
    assert not api.calls["getUpdates"]
    assert api.token.partition(":")[2] not in api.updates.webhook["secret_token"]


async def test_an_update_is_posted_again_if_the_bot_stops_before_the_commit(api, group, ren, inbox, listen, hook):
    gate = inbox.hold(group.room)
    first_run = await listen(**hook)
    group.say(ren, "I shoot")
    await until(lambda: inbox.begun)
    first_run.cancel()
    await asyncio.wait([first_run])
    assert api.updates.pending
    gate.set()
    await listen(**hook)
    await api.settled()
    assert inbox.texts == ["I shoot"]


async def test_only_a_post_with_the_secret_is_heard(api, group, ren, inbox, listen, hook):
    group.say(ren, "I shoot")
    update = api.updates.pending.pop()
    await listen(**hook, telegram_webhook_secret="open-sesame")
    await until(lambda: api.updates.webhook)

    async def post(secret, **body):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.request("POST", hook["telegram_webhook_url"], headers=headers, **body) as response:
            return response.status

    assert [await post(secret, json=update) for secret in (None, "open", "열려라")] == [403] * 3
    assert await post("open-sesame", data="{") == 400
    assert await post("open-sesame", json=["no update"]) == 200
    assert inbox.events == []
    assert await post("open-sesame", json=update) == 200
    assert inbox.texts == ["I shoot"]


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"telegram_webhook_listen": "8443"}, "a host and a port"),
        ({"telegram_webhook_listen": "127.0.0.1:99999"}, "a host and a port"),
        ({"telegram_webhook_secret": "two words"}, "WEBHOOK_SECRET"),
        ({"telegram_webhook_url": "no address"}, "public HTTPS"),
    ],
)
async def test_a_wrong_setting_is_named(listen, hook, setting, advice):
    with pytest.raises(CannotConnect, match=advice):
        await (await listen(**hook | setting))


async def test_a_port_in_use_is_named(api, listen, hook):
    with pytest.raises(CannotConnect, match="cannot listen"):
        await (await listen(**hook | {"telegram_webhook_listen": api.url.removeprefix("http://")}))
