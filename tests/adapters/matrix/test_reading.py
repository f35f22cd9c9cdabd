import uuid
from dataclasses import replace

import nio
import pytest

from adapters.platform.events import (
    Attachment,
    Edit,
    Manner,
    Message,
    Press,
    Quoted,
    Retraction,
    Room,
    Sender,
    Unreadable,
)
from tests.support.matrix_bot import envelope, view
from tools.harness.waiting import until


def sender(user):
    return Sender(f"matrix:{user.id}", user.name)


@pytest.mark.parametrize("encrypted", [False, True], ids=["open", "encrypted"])
async def test_each_kind_of_event_reaches_the_table(bot, yuna, ren, encrypted):
    room = await bot.enter(yuna, ren, encrypted=encrypted, name="9과")
    ours = await bot.send(room, "Which move?")
    said = await yuna.say(room, "드론 쏠게요")
    emoted = await ren.emote(room, "dives for cover")
    reply = await ren.say(room, f"> <{yuna.id}> 드론 쏠게요\n\n위험 돌파", reply_to=said, mentions=[yuna])
    answer = await yuna.reply(room, ours, "2")
    threaded = await yuna.say(room, "psst, Ren", thread=said, mentions=[ren, bot.id])
    threaded_reply = await ren.say(room, "what?", thread=said, reply_to=threaded)
    caption = await ren.send(room, {"msgtype": "m.image", "body": "I hack it", "filename": "a.png", "url": "mxc://a/b"})
    edit = await yuna.edit(room, said, "드론 안 쏠게요")
    press = await yuna.press(room, ours, 2)
    bare_press = await ren.react(room, ours, "1\u20e3")
    await bot.hears(Press, room, id=bare_press)
    retraction = await ren.redact(room, emoted)
    await bot.catch_up(yuna, room)

    here = Room(f"matrix:{room}", "9과", private=False, encrypted=encrypted)
    expected = [
        Message(here, said, sender(yuna), "드론 쏠게요"),
        Message(here, emoted, sender(ren), "dives for cover", Manner.EMOTED),
        Message(here, reply, sender(ren), "위험 돌파", reply_to=Quoted(said, sender(yuna), text="드론 쏠게요")),
        Message(here, answer, sender(yuna), "2", reply_to=Quoted(ours, None, text="Which move?")),
        Message(here, threaded, sender(yuna), "psst, Ren", thread=said, mentions=(sender(ren),)),
        Message(
            here,
            threaded_reply,
            sender(ren),
            "what?",
            reply_to=Quoted(threaded, sender(yuna), text="psst, Ren"),
            thread=said,
        ),
        Message(here, caption, sender(ren), "I hack it", attachment=Attachment("a.png", '{"url": "mxc://a/b"}')),
        Edit(here, edit, sender(yuna), said, "드론 안 쏠게요"),
        Press(here, press, sender(yuna), ours, 2),
        Press(here, bare_press, sender(ren), ours, 1),
        Retraction(here, retraction, emoted),
    ]
    await yuna.sees(room, "mark")
    sent_at = {event["event_id"]: event["origin_server_ts"] / 1000 for event in yuna.events(room)}
    assert bot.events[1:] == [
        replace(each, sent_at=sent_at[each.id]) if isinstance(each, Message) else each for each in expected
    ]


async def test_what_is_not_for_the_table_is_dropped(bot, yuna, ren):
    room = await bot.enter(yuna, ren, encrypted=True)
    ours = await bot.send(room, "!roll d10")
    said = await yuna.say(room, "I wait")
    await ren.say(room, "!roll d10", msgtype="m.notice")
    await ren.edit(room, said, "I shoot my friend")
    await ren.react(room, ours, "👍")
    await ren.press(room, said, 1)
    await ren.send(room, {"msgtype": "m.image", "body": "shoot.png", "url": "mxc://a/b"})
    await ren.send(room, {"msgtype": ["m.text"], "body": {"text": 7}, "m.mentions": 3})
    await bot.catch_up(yuna, room)

    assert [event.id for event in bot.events[1:]] == [said]


async def test_an_encrypted_reaction_and_one_to_an_edit_are_presses(bot, yuna):
    room = await bot.enter(yuna, encrypted=True)
    prompt = await bot.send(room, "Which move?")
    await bot.platform.edit(envelope(room), prompt, view("Which move now?"))
    await yuna.sees(room, "now")
    await bot.catch_up(yuna, room)
    [edit] = [event["event_id"] for event in yuna.events(room) if "m.new_content" in event["content"]]

    reaction = {"m.relates_to": {"rel_type": "m.annotation", "event_id": edit, "key": "🔟"}}
    kind, sealed = yuna.client.encrypt(room, "m.reaction", reaction)
    await send_as_it_is(yuna, room, kind, sealed)

    assert (await bot.hears(Press, room, choice=10)).message == prompt


async def test_a_new_display_name_is_used_and_the_bots_own_is_taken_off(bot, yuna):
    room = await bot.enter(yuna)
    await yuna.client.set_displayname("소령")
    await until(lambda: yuna.client.rooms[room].user_name(yuna.id) == "소령")

    message = await bot.hears(Message, room, id=await yuna.say(room, f"{bot.name}: !help", mentions=[bot.id]))

    assert (message.sender.name, message.text, message.mentions) == ("소령", "!help", ())


@pytest.mark.parametrize("restart", [False, True], ids=["while running", "across a restart"])
async def test_a_message_is_read_when_its_key_arrives(bot, yuna, restart):
    room = await bot.enter(yuna, encrypted=True)
    await bot.catch_up(yuna, room)
    olm = yuna.client.olm
    olm.create_outbound_group_session(room)
    [(_, key)] = olm.share_group_session_parallel(room, [bot.id], ignore_unverified_devices=True)
    olm.outbound_group_sessions[room].mark_as_shared()
    first, withdrawn, second = [await yuna.say(room, text) for text in ("first", "withdrawn", "second")]
    await yuna.edit(room, first, "first!")
    await bot.hears(Unreadable, room, id=first)
    await yuna.redact(room, withdrawn)
    await bot.hears(Retraction, room)

    if restart:
        await bot.stop_idle()
    await send_to_devices(yuna, key)
    if restart:
        await bot.start()

    await bot.hears(Edit, room, text="first!")
    assert [(event.id, event.sender) for event in bot.heard(Unreadable, room)] == [(first, sender(yuna))]
    assert [(message.id, message.text) for message in bot.heard(Message, room)] == [
        (first, "first"),
        (second, "second"),
    ]


async def test_malformed_encryption_stops_nothing(bot, yuna):
    room = await bot.enter(yuna, encrypted=True)
    await bot.catch_up(yuna, room)
    [device] = yuna.client.device_store.active_user_devices(bot.id)
    olm = {"algorithm": "m.olm.v1.curve25519-aes-sha2", "sender_key": "x"}
    garbage = olm | {"ciphertext": {device.curve25519: {"type": 0, "body": "!"}}}

    await send_to_devices(yuna, {"messages": {bot.id: {device.id: garbage}}})
    broken = await send_as_it_is(yuna, room, "m.room.encrypted", {"algorithm": "rot13", "ciphertext": 5})
    await bot.catch_up(yuna, room)

    assert [event.id for event in bot.heard(Unreadable, room)] == [broken]


async def send_as_it_is(user, room, kind, content):
    request = nio.Api.room_send(user.client.access_token, room, kind, content, uuid.uuid4())
    return (await (await user.client.send(*request)).json())["event_id"]


async def send_to_devices(user, messages):
    request = nio.Api.to_device(user.client.access_token, "m.room.encrypted", messages, uuid.uuid4())
    assert await (await user.client.send(*request)).json() == {}
