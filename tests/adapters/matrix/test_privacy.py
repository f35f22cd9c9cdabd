"""A secret reaches its one reader, or the table is told that it did not."""

import pytest

from adapters.platform.events import Message
from adapters.platform.protocol import Rejected
from adapters.platform.views import File, Span, Style, View
from tests.support.matrix_bot import envelope, view
from tools.harness.synapse import unique
from tools.harness.waiting import until


async def whisper(bot, user_id, text):
    await bot.platform.whisper(f"matrix:{user_id}", text, view(text))


async def test_blocked_invitations_raise_and_leave_no_trail_of_rooms(bot, yuna, synapse):
    setting = f"user/{yuna.id}/account_data/m.invite_permission_config"
    synapse.request("PUT", setting, {"default_action": "block"}, yuna.client.access_token)
    for text in ("one", "two"):
        with pytest.raises(Rejected, match="M_INVITE_BLOCKED"):
            await whisper(bot, yuna.id, text)
        await bot.stop()
        await bot.start()

    synapse.request("PUT", setting, {}, yuna.client.access_token)
    await whisper(bot, yuna.id, "three")

    room = await yuna.accept_invitation()
    await yuna.sees(room, "three")
    assert synapse.request("GET", "joined_rooms", token=bot.token)["joined_rooms"] == [room]


async def test_a_declined_invitation_raises_and_a_new_one_leads_to_every_secret(bot, yuna):
    await whisper(bot, yuna.id, "first secret")
    [room] = await until(lambda: list(yuna.client.invited_rooms))
    await yuna.leave(room)

    with pytest.raises(Rejected, match="declined"):
        await whisper(bot, yuna.id, "second secret")

    await yuna.join(room)
    await yuna.sees(room, "second secret")
    history = (await yuna.client.room_messages(room, limit=50)).chunk
    assert "first secret" in [event.source["content"].get("body") for event in history]


async def test_someone_with_no_encrypting_device_cannot_be_whispered_to(bot, synapse):
    name = unique("plain")
    synapse.register(name)

    with pytest.raises(Rejected, match="no device"):
        await whisper(bot, synapse.user_id(name), "secret")


async def test_an_invitation_that_no_sync_has_told_of_ends_privacy(new_bot, yuna, ren):
    bot = new_bot
    await bot.start()
    room = await bot.enter(yuna, direct=True)
    await bot.stop_idle()
    await yuna.say(room, "!sheet")
    await bot.connect()
    await yuna.invite(room, ren)
    bot.listen()

    assert not (await bot.hears(Message, room, text="!sheet")).room.private


async def test_a_private_answer_is_refused_once_a_third_person_is_invited(bot, yuna, ren):
    room = await bot.enter(yuna, direct=True)
    asked = await bot.hears(Message, room, id=await yuna.say(room, "!sheet"))
    await bot.platform.send(envelope(room, reply_to=asked.id), view("page one"))
    await yuna.invite(room, ren)

    with pytest.raises(Rejected, match="private"):
        await bot.platform.send(envelope(room, reply_to=asked.id), view("page two"))
    with pytest.raises(Rejected, match="private"):
        await bot.platform.send_file(envelope(room, reply_to=asked.id), File("notes", "text/plain", b"secret"))


async def test_a_direct_chat_that_anyone_may_read_is_not_private(bot, yuna):
    room = await bot.enter(yuna, direct=True)
    await yuna.client.room_put_state(room, "m.room.history_visibility", {"history_visibility": "world_readable"})

    assert not (await bot.hears(Message, room, id=await yuna.say(room, "!sheet"))).room.private


async def test_a_spoiler_can_be_opened_though_its_thread_was_refused(bot, yuna):
    room = await bot.enter(yuna)

    await bot.platform.send(envelope(room, thread="$unknown"), View(((Span("the butler", Style.SPOILER),),)))

    assert (await yuna.sees(room, "▒")).html == "<span data-mx-spoiler>the butler</span>"
