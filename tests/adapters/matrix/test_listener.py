"""Every message once and in order, whatever happens to the bot, the room or the homeserver."""

import asyncio
import uuid

import nio
import peewee
import pytest

from adapters.platform.events import Arrival, Departure, Message, Migration, Unreadable
from adapters.platform.protocol import RoomGone, RoomMoved, TryLater
from adapters.platform.views import Button
from tests.support.matrix_bot import MatrixBot, envelope, view
from tools.harness.matrix_user import MatrixUser
from tools.harness.synapse import Synapse
from tools.harness.waiting import until


async def test_after_downtime_every_missed_message_comes_once_in_order(bot, yuna, monkeypatch):
    monkeypatch.setattr("adapters.matrix.catch_up._PAGE", 4)
    room = await bot.enter(yuna, encrypted=True)
    await yuna.say(room, "before")
    await bot.stop_idle()
    missed = [f"missed {number}" for number in range(60)]
    for text in missed:
        await yuna.say(room, text)

    await bot.start()
    await bot.catch_up(yuna, room)

    assert bot.texts(room) == ["before", *missed]


async def test_missed_messages_wait_for_keys_that_come_in_a_later_sync(bot, yuna, synapse):
    room = await bot.enter(yuna, encrypted=True)
    await bot.stop_idle()
    for _ in range(110):
        path = f"sendToDevice/org.example.filler/{uuid.uuid4()}"
        synapse.request("PUT", path, {"messages": {bot.id: {"*": {"a": 1}}}}, yuna.client.access_token)
    await yuna.say(room, "missed")

    await bot.start()

    await bot.hears(Message, room, text="missed")
    assert not bot.heard(Unreadable, room)


async def test_a_key_that_the_disk_would_not_take_is_fetched_again(bot, yuna, monkeypatch):
    room = await bot.enter(yuna, encrypted=True)
    save, failures = nio.store.SqliteStore.save_inbound_group_session, [peewee.OperationalError("disk is full")]

    def save_unless_full(store, session):
        if failures and store.user_id == bot.id:
            raise failures.pop()
        save(store, session)

    monkeypatch.setattr(nio.store.SqliteStore, "save_inbound_group_session", save_unless_full)
    await yuna.say(room, "I duck")

    await bot.hears(Message, room, text="I duck")
    assert not failures
    assert not bot.heard(Unreadable, room)


async def test_a_stalled_room_holds_the_cursor_but_no_other_room(bot, yuna):
    slow, quick = await bot.enter(yuna), await bot.enter(yuna)
    bot.stalled_on = "stuck"
    await yuna.say(slow, "stuck")
    await yuna.say(slow, "behind it")
    await bot.catch_up(yuna, quick)
    await bot.catch_up(yuna, quick)
    assert bot.texts(slow) == []

    await bot.stop()
    bot.stalled_on = None
    await bot.start()
    await bot.catch_up(yuna, slow)

    assert bot.texts(slow) == ["stuck", "behind it"]


@pytest.mark.parametrize("version", ["10", "12"])
async def test_the_game_starts_at_the_invitation(new_bot, yuna, version):
    room = await yuna.create_room(room_version=version)
    await yuna.say(room, "old history")
    await yuna.invite(room, new_bot.id)
    await yuna.say(room, "!start")

    await new_bot.start()
    await new_bot.hears(Arrival, room)
    await new_bot.catch_up(yuna, room)

    assert [type(event) for event in new_bot.events] == [Arrival, Message]
    assert new_bot.texts(room) == ["!start"]


async def test_a_stop_before_the_first_cursor_loses_nothing(bot, yuna):
    room = await bot.enter(yuna)
    await bot.stop()
    del bot.memory["v1/since"]
    await yuna.say(room, "!start")

    await bot.start()

    await bot.hears(Message, room, text="!start")


async def test_with_an_empty_store_the_past_is_not_played_again(bot, yuna):
    room = await bot.enter(yuna)
    await yuna.say(room, "long ago")
    await bot.stop()
    bot.memory.clear()
    bot.events.clear()

    await bot.start()
    await bot.catch_up(yuna, room)

    assert bot.events == []


@pytest.mark.parametrize("down", [False, True], ids=["while running", "while down"])
async def test_kicked_and_invited_again(bot, yuna, down):
    room = await bot.enter(yuna)
    await yuna.say(room, "first stay")
    await (bot.stop_idle() if down else bot.catch_up(yuna, room))
    await yuna.say(room, "last words")
    await yuna.kick(room, bot.id)
    await yuna.say(room, "behind its back")
    await yuna.invite(room, bot.id)
    await yuna.say(room, "welcome back")
    if down:
        await bot.start()
    await bot.hears(Message, room, text="welcome back")

    story = [getattr(event, "text", type(event)) for event in bot.events]
    assert story == [Arrival, "first stay", "last words", Departure, Arrival, "welcome back"]
    await bot.send(room, "back again")


async def test_a_ban_is_a_departure(bot, yuna):
    room = await bot.enter(yuna, encrypted=True)
    await yuna.client.room_ban(room, bot.id)

    with pytest.raises(RoomGone):
        await bot.send(room, "hello?")
    await bot.hears(Departure, room)
    with pytest.raises(RoomGone):
        await bot.platform.delete(envelope(room), "$anything")


async def test_only_allowed_invitations_are_accepted(new_bot, yuna, ren):
    new_bot.options["matrix_allow"] = f"example.org, {yuna.id}"
    await new_bot.start()

    unwanted = await ren.create_room()
    await ren.client.room_invite(unwanted, new_bot.id)
    await until(lambda: any(event["content"].get("membership") == "leave" for event in ren.events(unwanted)))
    await new_bot.catch_up(yuna, await new_bot.enter(yuna))

    assert not new_bot.heard(object, unwanted)


async def test_a_room_is_private_only_while_it_is_a_direct_chat_of_two(bot, yuna, ren):
    game, direct = await bot.enter(yuna), await bot.enter(yuna, direct=True)
    await bot.stop_idle()
    await bot.start()

    async def is_private(room):
        return (await bot.hears(Message, room, id=await yuna.say(room, "hello"))).room.private

    assert not await is_private(game)
    assert await is_private(direct)
    await yuna.invite(direct, ren)
    assert not await is_private(direct)


def upgrade(synapse, user, room):
    request = ("POST", f"rooms/{room}/upgrade", {"new_version": "12"}, user.client.access_token)
    return synapse.request(*request)["replacement_room"]


async def test_the_bot_follows_an_upgrade_that_it_missed(bot, yuna, synapse):
    room = await bot.enter(yuna, room_version="10", preset=nio.RoomPreset.public_chat)
    await bot.stop_idle()
    await yuna.say(room, "in the old room")
    successor = upgrade(synapse, yuna, room)
    await yuna.sees_join(successor, yuna)
    await yuna.say(successor, "in the new room")

    await bot.start()
    await bot.hears(Message, successor)

    story = [getattr(event, "text", type(event)) for event in bot.events[1:]]
    assert story == ["in the old room", Migration, Arrival, "in the new room"]
    assert bot.heard(Migration, room)[0].successor.id == f"matrix:{successor}"
    with pytest.raises(RoomMoved) as moved:
        await bot.send(room, "anyone here?")
    assert moved.value.successor == f"matrix:{successor}"


async def test_an_upgraded_room_that_needs_an_invitation(bot, yuna, synapse):
    room = await bot.enter(yuna, encrypted=True)
    successor = upgrade(synapse, yuna, room)
    await bot.hears(Migration, room)
    with pytest.raises(RoomGone):
        await bot.send(successor, "let me in")
    await yuna.sees_join(successor, yuna)
    await yuna.say(successor, "before the invitation")

    await yuna.invite(successor, bot.id)
    await bot.hears(Arrival, successor)
    await bot.catch_up(yuna, successor)
    await bot.send(successor, "here I am")

    assert (await yuna.sees(successor, "here I am")).encrypted
    assert [type(event) for event in bot.heard(object, successor)] == [Arrival]


async def test_a_tombstone_that_points_to_an_old_room_replays_none_of_it(bot, yuna):
    elsewhere = await yuna.create_room(preset=nio.RoomPreset.public_chat)
    await yuna.say(elsewhere, "old history")
    room = await bot.enter(yuna)
    await bot.stop_idle()
    await bot.start()

    await yuna.client.room_put_state(room, "m.room.tombstone", {"body": "moved", "replacement_room": elsewhere})
    await bot.hears(Arrival, elsewhere)
    await bot.catch_up(yuna, elsewhere)

    assert bot.texts(elsewhere) == []


async def test_a_homeserver_that_restarts_and_then_throttles(tmp_path):
    with Synapse(tmp_path / "synapse") as server:
        bot = MatrixBot(server, tmp_path)
        async with MatrixUser(server, "Yuna") as yuna:
            await bot.start()
            room = await bot.enter(yuna, encrypted=True)
            first = await bot.platform.send(envelope(room, "log/41"), view("#41"))

            server.stop()
            with pytest.raises(TryLater):
                await bot.send(room, "lost?")
            server.configure(rc_message={"per_second": 0.01, "burst_count": 3})
            await asyncio.to_thread(server.start)

            await bot.catch_up(yuna, room)
            assert await bot.platform.send(envelope(room, "log/41"), view("#41")) == first
            prompt = view("Which?", *(Button("move", "token", number) for number in range(1, 6)))
            await bot.platform.offer(envelope(room), await bot.platform.send(envelope(room), prompt), prompt)
            with pytest.raises(TryLater) as throttled:
                await bot.send(room, "one too many")
            assert throttled.value.seconds > 0
            await yuna.sees(room, "Which?")
            assert yuna.transcript(room).count("#41") == 1
            await bot.stop()
