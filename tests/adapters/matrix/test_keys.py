"""Keys that run out, are withheld or never come."""

import uuid

import pytest

from adapters.matrix.homeserver import Homeserver
from adapters.platform.events import KeyTrouble, Message, Unreadable
from adapters.render.catalogue import LANGUAGES, catalogue
from tools.harness.waiting import until


def claim(synapse, bot):
    request = {"one_time_keys": {bot.id: {bot.key_store.session().device_id: "signed_curve25519"}}}
    [keys] = synapse.request("POST", "keys/claim", request, bot.token)["one_time_keys"][bot.id].values()
    [key] = keys.values()
    return key


def use_up_one_time_keys(synapse, bot):
    while not (key := claim(synapse, bot)).get("fallback"):
        pass
    return key


def send_sealed(synapse, user, room, content):
    path = f"rooms/{room}/send/m.room.encrypted/{uuid.uuid4()}"
    return synapse.request("PUT", path, content, user.client.access_token)["event_id"]


def send_without_key(synapse, user, room):
    content = {"algorithm": "m.megolm.v1.aes-sha2", "session_id": "never-shared", "ciphertext": "AAAA"}
    return send_sealed(synapse, user, room, content)


@pytest.mark.parametrize("count", ["given", "omitted"])
async def test_one_time_keys_are_replaced_when_all_were_used(bot, synapse, monkeypatch, count):
    call = Homeserver.call

    async def omitting(server, method, *path, **details):
        answer = await call(server, method, *path, **details)
        if path == ("sync",) and count == "omitted":
            del answer["device_one_time_keys_count"]
        return answer

    await bot.stop()
    use_up_one_time_keys(synapse, bot)
    monkeypatch.setattr(Homeserver, "call", omitting)
    await bot.start()

    await until(lambda: not claim(synapse, bot).get("fallback"), "new one-time keys")


async def test_with_no_one_time_key_left_the_fallback_serves_and_is_then_replaced(bot, yuna, ren, synapse):
    room = await bot.enter(yuna, ren, encrypted=True)
    await bot.stop_idle()
    used = use_up_one_time_keys(synapse, bot)
    await yuna.say(room, "first")
    await ren.say(room, "second")

    await bot.start()
    await bot.catch_up(yuna, room)
    await bot.stop()

    assert bot.texts(room) == ["first", "second"]
    assert use_up_one_time_keys(synapse, bot) != used


async def test_an_event_needs_no_sender_key_or_device_id(bot, yuna, synapse):
    room = await bot.enter(yuna, encrypted=True)
    await bot.catch_up(yuna, room)
    _, sealed = yuna.client.encrypt(room, "m.room.message", {"msgtype": "m.text", "body": "I duck"})
    del sealed["sender_key"], sealed["device_id"]

    send_sealed(synapse, yuna, room, sealed)
    await bot.catch_up(yuna, room)

    assert bot.texts(room) == ["I duck"]


async def test_one_notice_for_each_person_and_room_until_they_are_readable_again(bot, yuna, ren, synapse):
    room, other = await bot.enter(yuna, ren, encrypted=True), await bot.enter(yuna, encrypted=True)
    first = send_without_key(synapse, yuna, room)
    send_without_key(synapse, yuna, room)
    await bot.catch_up(ren, room)
    await bot.stop_idle()
    await bot.start()
    send_without_key(synapse, yuna, room)
    rens = send_without_key(synapse, ren, room)
    await bot.hears(Unreadable, other, id=send_without_key(synapse, yuna, other))
    await bot.catch_up(yuna, room)
    again = send_without_key(synapse, yuna, room)

    await bot.hears(Unreadable, room, id=again, cause=KeyTrouble.MISSING)
    assert [event.id for event in bot.heard(Unreadable, room)] == [first, rens, again]


@pytest.mark.parametrize(
    ("withheld", "unsigned", "cause"),
    [
        ({"code": "m.unverified", "session_id": "never-shared"}, False, KeyTrouble.UNVERIFIED),
        ({"code": "m.unverified", "session_id": "never-shared"}, True, KeyTrouble.UNSIGNED),
        ({"code": "m.blacklisted", "session_id": "never-shared"}, False, KeyTrouble.WITHHELD),
        ({"code": "m.no_olm"}, False, KeyTrouble.NO_CHANNEL),
        ({"code": "m.blacklisted", "session_id": "another"}, False, KeyTrouble.MISSING),
    ],
)
async def test_the_notice_has_the_cause(bot, yuna, synapse, withheld, unsigned, cause):
    room = await bot.enter(yuna, encrypted=True)
    if unsigned:
        bot.lose_identity_to_another_client()
    path = f"sendToDevice/m.room_key.withheld/{uuid.uuid4()}"
    synapse.request("PUT", path, {"messages": {bot.id: {"*": withheld}}}, yuna.client.access_token)

    send_without_key(synapse, yuna, room)

    assert (await bot.hears(Unreadable, room)).cause is cause
    assert all("유나" in catalogue(each).text(f"undecryptable-{cause}", name="유나") for each in LANGUAGES)


async def test_however_many_messages_wait_for_a_key_all_are_read(bot, yuna, monkeypatch):
    monkeypatch.setattr("adapters.matrix.unread._PAGE", 2)
    room = await bot.enter(yuna, encrypted=True)
    await bot.catch_up(yuna, room)
    texts = [f"line {number}" for number in range(5)]
    async with yuna.keys_held_back(room):
        for text in texts:
            await yuna.say(room, text)
        await bot.stop_idle()
    await bot.start()

    await bot.hears(Message, room, text=texts[-1])
    assert bot.texts(room) == texts
