"""What the bot sends, as another client receives it."""

import pytest

from adapters.matrix.homeserver import Homeserver
from adapters.platform.events import Arrival, Message
from adapters.platform.protocol import Rejected, RoomGone, TryLater
from adapters.platform.views import Button, Span, Style, View
from tests.support.matrix_bot import envelope, view
from tools.harness.waiting import until

PROMPT = view("Which move?", Button("사격", "a", 1), Button("none", "b", 3))


@pytest.mark.parametrize("encrypted", [False, True], ids=["open", "encrypted"])
async def test_a_prompt_is_sent_offered_edited_and_deleted(bot, yuna, encrypted):
    room = await bot.enter(yuna, encrypted=encrypted)
    root = await yuna.say(room, "scene one")
    declaration = await yuna.say(room, "I do something", thread=root)
    sent = envelope(room, reply_to=declaration, thread=root)

    prompt = await bot.platform.send(sent, PROMPT)
    await bot.platform.offer(sent, prompt, PROMPT)
    await bot.platform.offer(sent, prompt, PROMPT)
    await until(lambda: [post for post in yuna.posts(room) if post.reactions == ["1️⃣", "3️⃣"]], "the reactions")
    post = await yuna.sees(room, "Which move?")
    assert (post.id, post.text) == (prompt, "Which move?\n1️⃣ 사격\n3️⃣ none")
    assert (post.content["msgtype"], post.encrypted) == ("m.notice", encrypted)
    assert (post.reply_to, post.thread) == (declaration, root)

    await bot.platform.edit(sent, prompt, view("It was 사격."))
    assert (await yuna.sees(room, "It was 사격.")).id == prompt

    await bot.platform.delete(sent, prompt)
    await until(lambda: not yuna.posts(room, sender=bot.id), "the redaction")


async def test_messages_stay_readable_when_the_saved_sessions_are_behind(bot, yuna):
    """As after a restore, or when a frozen process has used them since its standby loaded them."""
    room = await bot.enter(yuna, encrypted=True)
    await bot.send(room, "first")
    await bot.stop_idle()
    [keys] = bot.settings.data_dir.rglob("keys-*.db")
    stale = keys.read_bytes()
    for text in ("second", "third"):
        keys.write_bytes(stale)
        await bot.connect()
        await bot.send(room, text)
        await yuna.sees(room, text)
        await bot.stop()


async def test_the_same_key_gives_the_same_event_after_a_restart(bot, yuna):
    room, other = await bot.enter(yuna, encrypted=True), await bot.enter(yuna)
    first = await bot.platform.send(envelope(room, "log/41"), view("#41"))
    await bot.stop_idle()
    await bot.connect()

    assert await bot.platform.send(envelope(room, "log/41"), view("#41")) == first
    assert await bot.platform.send(envelope(other, "log/41"), view("#41")) != first
    await bot.send(room, "#42")
    await yuna.sees(room, "#42")
    assert yuna.transcript(room) == "#41\n#42"


async def test_sending_between_a_join_and_the_next_sync(new_bot, yuna, synapse):
    await new_bot.connect()
    room = await yuna.create_room(new_bot.id, encrypted=True)
    synapse.request("POST", f"join/{room}", {}, new_bot.token)

    await new_bot.send(room, "hello")

    assert (await yuna.sees(room, "hello")).encrypted


async def test_keys_go_to_whoever_is_in_the_room_now(bot, yuna, ren):
    room = await bot.enter(yuna, encrypted=True)
    await bot.send(room, "before Ren")
    await yuna.invite(room, ren)
    await ren.join(room)
    await bot.catch_up(ren, room)
    await bot.send(room, "with Ren")
    await ren.sees(room, "with Ren")
    await yuna.kick(room, ren)
    await bot.catch_up(yuna, room)

    await bot.send(room, "after Ren")
    after = await yuna.sees(room, "after Ren")

    assert "before Ren" not in ren.everything()
    sealed = (await yuna.client.room_get_event(room, after.id)).event
    assert sealed.session_id not in {session.id for session in ren.client.olm.inbound_group_store}


async def test_a_mention_notifies_under_the_default_rules_and_nothing_else_does(bot, yuna, ren, synapse):
    room = await bot.enter(yuna, ren, power_level_override={"notifications": {"room": 0}})
    token = ren.client.access_token
    calling = View(((Span("Ren", mention=f"matrix:{ren.id}"), Span(", your turn")),))
    called = await bot.platform.send(envelope(room), calling)
    synapse.request("PUT", "pushrules/global/override/.m.rule.suppress_notices/enabled", {"enabled": False}, token)

    await bot.send(room, f"@room Ren {ren.id}")  # not even one who listens to notices
    await bot.platform.edit(envelope(room), called, calling)

    notifications = synapse.request("GET", "notifications?only=highlight", token=token)["notifications"]
    assert [each["event"]["event_id"] for each in notifications] == [called]


async def test_the_longest_message_fits_when_escaped_edited_and_encrypted(bot, yuna):
    room = await bot.enter(yuna, encrypted=True)
    message = await bot.send(room, "short")

    for character, units in [("한", 1), ("'", 1), ("\x01", 1), ("🎲", 2)]:
        text = character * (bot.platform.traits.longest_message // units)
        await bot.platform.edit(envelope(room), message, view(text, *PROMPT.buttons))
        assert (await yuna.sees(room, text)).html


async def test_what_is_refused_goes_as_plain_text_or_is_rejected(bot, yuna):
    room = await bot.enter(yuna, encrypted=True)

    await bot.platform.send(envelope(room), View(((Span("한", Style.STRONG),) * 2900,)))
    await bot.platform.send(envelope(room, thread="$unknown"), view("no such thread"))

    assert not (await yuna.sees(room, "한" * 2900)).html
    assert not (await yuna.sees(room, "no such thread")).thread
    with pytest.raises(Rejected, match="M_TOO_LARGE"):
        await bot.send(room, "x" * 50_000)


async def test_a_room_that_forbids_reactions_or_messages(bot, yuna):
    no_reactions = await bot.enter(yuna, power_level_override={"events": {"m.reaction": 50}})
    muted = await bot.enter(yuna, power_level_override={"events_default": 50})

    await bot.platform.offer(envelope(no_reactions), await bot.platform.send(envelope(no_reactions), PROMPT), PROMPT)

    assert (await yuna.sees(no_reactions, "Which move?")).reactions == []
    with pytest.raises(RoomGone, match="may not write"):
        await bot.send(muted, "hello")
    with pytest.raises(Rejected):
        await bot.platform.delete(envelope(no_reactions), await yuna.say(no_reactions, "not the bot's"))


async def test_whispers_share_one_encrypted_room_that_can_be_read_later(bot, yuna):
    account = f"matrix:{yuna.id}"
    await bot.platform.whisper(account, "one", view("first secret"))
    await bot.stop_idle()
    await bot.start()
    await bot.platform.whisper(account, "one", view("first secret"))
    await bot.platform.whisper(account, "two", view("second secret"))

    room = await yuna.accept_invitation()

    assert any(event["content"].get("is_direct") for event in yuna.events(room))
    assert (await yuna.sees(room, "second secret")).encrypted
    assert yuna.transcript(room) == "first secret\nsecond secret"
    assert (await bot.hears(Message, room, id=await yuna.say(room, "!sheet"))).room.private
    assert not bot.heard(Arrival, room)


async def test_a_whisper_room_is_made_anew_when_its_user_left_or_has_company(bot, yuna, ren):
    async def whisper(text):
        await bot.platform.whisper(f"matrix:{yuna.id}", text, view(text))
        room = await yuna.accept_invitation()
        await yuna.sees(room, text)
        return room

    first = await whisper("first secret")
    await yuna.leave(first)
    second = await whisper("second secret")
    await yuna.invite(second, ren)
    third = await whisper("third secret")

    assert len({first, second, third}) == 3
    assert "third" not in yuna.transcript(second)


async def test_a_whisper_to_someone_whose_homeserver_is_away_is_given_up(bot, yuna, monkeypatch):
    call, account = Homeserver.call, f"matrix:{yuna.id}"

    async def failing_to_invite(server, method, *path, **details):
        if path[-1] == yuna.id:
            raise TryLater("HTTP 502 M_UNKNOWN Failed to send the invitation")
        return await call(server, method, *path, **details)

    with monkeypatch.context() as patch:
        patch.setattr("adapters.retry._PAUSES", (0,))
        patch.setattr(Homeserver, "call", failing_to_invite)
        with pytest.raises(Rejected, match="502"):
            await bot.platform.whisper(account, "one", view("first secret"))

    await bot.platform.whisper(account, "two", view("second secret"))
    await yuna.sees(await yuna.accept_invitation(), "second secret")


async def test_only_those_who_are_joined_now_are_members(bot, yuna, ren):
    room = await bot.enter(yuna)

    async def is_member(user):
        return await bot.platform.has_member(f"matrix:{room}", f"matrix:{user.id}")

    assert await is_member(yuna)
    assert not await is_member(ren)
    for remove in (lambda room, _: ren.leave(room), yuna.client.room_kick, yuna.client.room_ban):
        await yuna.invite(room, ren)
        assert not await is_member(ren)
        await ren.join(room)
        assert await is_member(ren)
        await remove(room, ren.id)
        assert not await is_member(ren)
    await yuna.kick(room, bot.id)
    assert not await is_member(yuna)


@pytest.mark.parametrize("version", ["10", "12"])
async def test_whoever_made_a_room_is_its_admin_and_a_guest_is_not(bot, yuna, ren, version):
    room = await bot.enter(yuna, ren, room_version=version)
    admins = [user for user in (yuna, ren) if await bot.platform.has_admin(f"matrix:{room}", f"matrix:{user.id}")]
    assert admins == [yuna]
