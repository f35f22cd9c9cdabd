import logging
import traceback

import pytest

from adapters.platform.protocol import CannotConnect, TryLater
from adapters.telegram.platform import TelegramPlatform


@pytest.mark.parametrize(
    ("token", "bot"), [("4242:abc", "telegram:4242"), ("secret", "telegram:unknown"), ("12345", "telegram:unknown")]
)
async def test_the_bot_is_known_before_connecting(api, token, bot):
    assert TelegramPlatform(api.settings(telegram_token=token), {}).bot == bot


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"telegram_token": "4242:wrong"}, "mistyped or revoked"),
        ({"telegram_token": "4242:two words"}, "does not look like a token"),
        ({"telegram_token": None}, "does not look like a token"),
        ({"telegram_api_url": "127.0.0.1:8081"}, "API_URL must be"),
    ],
)
async def test_wrong_settings_say_how_to_mend_them(connect, setting, advice):
    with pytest.raises(CannotConnect, match=advice):
        await connect(**setting)


async def test_an_address_with_a_path_is_no_bot_api(api, connect):
    with pytest.raises(CannotConnect, match="has no path"):
        await connect(telegram_api_url=f"{api.url}/v1")


async def test_connecting_may_be_tried_again_also_after_closing(api, platform):
    await platform.close()
    api.fail("getMe", 502)
    with pytest.raises(TryLater):
        await platform.connect(memory=None)
    await platform.connect(memory=None)
    assert len(api.calls["getMe"]) == 3


async def test_the_token_reaches_no_log_and_no_error(api, connect, caplog):
    caplog.set_level(logging.DEBUG)
    platform, written = await connect(), []
    for status in (400, 401, 404, 502):
        api.fail("getMe", status, description=f"A proxy failed at /bot{api.token}/getMe for {api.token}")
        with pytest.raises((TryLater, CannotConnect)) as failure:
            await platform.connect(memory=None)
        written += traceback.format_exception(failure.value)
    assert "/bot…/getMe" in caplog.text
    assert api.token.partition(":")[2] not in caplog.text + "".join(written)
