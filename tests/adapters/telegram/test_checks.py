import pytest

from adapters.findings import Health
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.telegram.checks import check_telegram

HOOK = "http://127.0.0.1:8443/hook"


async def problems(api, **settings):
    findings = await check_telegram(api.settings(**settings))
    assert all(catalogue(language).text(each.key, **each.arguments) for each in findings for language in LANGUAGES)
    return {each.key.removeprefix("telegram-"): each.health for each in findings if each.health is not Health.GOOD}


async def test_a_sound_bot_is_only_looked_at(api):
    assert await problems(api) == {}
    assert set(api.calls) == {"getMe", "getWebhookInfo"}


async def test_botfathers_switches(api):
    api.privacy, api.joins_groups = True, False
    assert await problems(api) == {"privacy-on": Health.WARNING, "groups-closed": Health.BROKEN}


@pytest.mark.parametrize(
    ("settings", "found"),
    [
        ({"telegram_token": None}, {"token-missing": Health.WARNING}),
        ({"telegram_token": "4242:wrong"}, {"token-refused": Health.BROKEN}),
        ({"telegram_token": "<token>"}, {"token-malformed": Health.BROKEN}),
        ({"telegram_allow": "12, -10034"}, {}),
        ({"telegram_allow": "12, @ren"}, {"allow-wrong": Health.BROKEN}),
        ({"telegram_webhook_url": HOOK}, {"webhook-unregistered": Health.WARNING}),
        ({"telegram_webhook_url": HOOK, "telegram_webhook_listen": "x"}, {"webhook-listen-wrong": Health.BROKEN}),
    ],
)
async def test_settings(api, settings, found):
    assert await problems(api, **settings) == found


async def test_a_server_that_fails(api):
    api.fail("getMe", 502)
    assert await problems(api) == {"unreachable": Health.BROKEN}
    api.fail("getWebhookInfo", 404)
    assert await problems(api) == {"webhook-unknown": Health.WARNING}


async def test_a_webhooks_error_counts_only_while_updates_wait(api, group, ren):
    api.updates.webhook, api.updates.webhook_error = {"url": HOOK}, "Connection refused"
    assert await problems(api) == {"webhook-left-over": Health.WARNING}
    assert await problems(api, telegram_webhook_url=HOOK) == {}
    group.say(ren, "I shoot")
    assert await problems(api, telegram_webhook_url=HOOK) == {"webhook-failing": Health.BROKEN}


async def test_the_doctor_gives_a_link_that_avoids_privacy_mode(api):
    said = [catalogue().text(each.key, **each.arguments) for each in await check_telegram(api.settings())]
    assert any("https://t.me/ghostdice_bot?startgroup&admin=pin_messages" in line for line in said)
