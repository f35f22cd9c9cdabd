"""The other tests are worth only as much as the stand-in refuses."""

import asyncio

import aiohttp
import pytest

from tools.harness.waiting import until


async def call(api, method, **parameters):
    async with aiohttp.request("POST", f"{api.url}/bot{api.token}/{method}", json=parameters) as response:
        return await response.json()


def keys(count, data="x"):
    return {"inline_keyboard": [[{"text": "key", "callback_data": data}] * count]}


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"text": " "}, "empty"),
        ({"text": "🎲" * 2049}, "too long"),
        ({"text": "1 < 2", "parse_mode": "HTML"}, "can't parse"),
        ({"text": "<script>x</script>", "parse_mode": "HTML"}, "can't parse"),
        ({"text": "<b><i>x</b></i>", "parse_mode": "HTML"}, "can't parse"),
        ({"text": "<b>x", "parse_mode": "HTML"}, "can't parse"),
        ({"text": "x", "reply_markup": keys(9)}, "markup is too long"),
        ({"text": "x", "reply_markup": keys(1, "가" * 22)}, "BUTTON_DATA_INVALID"),
        ({"text": "x", "reply_parameters": {"message_id": 99}}, "replied not found"),
    ],
)
async def test_faulty_messages_are_refused(api, group, message, error):
    assert error in (await call(api, "sendMessage", chat_id=group.id, **message))["description"]


async def test_careless_text_notifies_and_previews(api, group):
    await call(api, "sendMessage", chat_id=group.id, text="<b>@aramaki</b> http://127.0.0.1/", parse_mode="HTML")
    [sent] = group.from_bot
    assert (sent.content.notifies, sent.content.previews) == (["@aramaki"], True)


async def test_a_flood_gets_a_429(api, group):
    api.rate_limits = True
    answers = await asyncio.gather(*(call(api, "sendMessage", chat_id=group.id, text="x") for _ in range(6)))
    assert sorted(answer.get("error_code", 200) for answer in answers) == [200] * 5 + [429]


async def test_a_second_poller_ends_the_first(api):
    first = asyncio.create_task(call(api, "getUpdates", timeout=60))
    await until(lambda: api.calls["getUpdates"])
    await call(api, "getUpdates")
    assert (await first)["error_code"] == 409


async def test_privacy_mode_hides_talk_until_the_bot_is_added_again(api, ren, inbox, drain):
    api.privacy = True
    group = api.group("Docks", ren)
    api.privacy = False
    for text in ("hidden", "/시작", "/start@ghostdice_bot"):
        group.say(ren, text)
    group.kick_bot()
    group.add_bot()
    group.say(ren, "heard")
    await drain()
    assert inbox.texts == ["/start", "heard"]
