import asyncio

import pytest

from adapters.platform.protocol import Envelope, Rejected, RoomGone, RoomMoved, TryLater
from adapters.platform.views import Button, Span, Style, View
from tools.harness.waiting import until


def view(text, *labels):
    return View(((Span(text),),), tuple(Button(label, f"p:{label}") for label in labels))


def to(room, reply_to=None):
    return Envelope(room.room, "key", reply_to and str(reply_to.id))


async def test_a_result_answers_its_declaration_in_its_topic(api, ren, platform):
    topic = api.group("Section 9", ren, forum=True).topic("Chapter one")
    said = topic.say(ren, "I shoot")
    sent = await platform.send(to(topic, said), view("Which move?", "Shoot", "None"))
    assert (
        topic.transcript
        == f"{said.id}. Ren: I shoot\n{sent}. ghostdice (to {said.id}): Which move?\n    [Shoot] [None]"
    )


async def test_a_reply_outlives_its_target(api, group, ren, platform):
    said = group.say(ren, "I shoot")
    said.delete()
    await platform.send(to(group, said), view("one"))
    assert not api.refusals
    api.fail("sendMessage", 400, description="Bad Request: message to be replied not found")
    await platform.send(to(group, said), view("two"))
    assert [message.text for message in group.from_bot] == ["one", "two"]


async def test_only_a_mention_notifies_and_no_link_previews(group, ren, platform):
    line = (
        Span("<Ren>", Style.STRONG, ren.account),
        Span(" @aramaki http://127.0.0.1/ "),
        Span("Y", mention="matrix:@y:x"),
    )
    await platform.send(to(group), View((line,)))
    [sent] = group.from_bot
    assert sent.text == "<Ren> @aramaki http://127.0.0.1/ Y"
    assert (sent.content.notifies, sent.content.previews) == ([ren.id], False)


async def test_refused_html_goes_as_plain_text_with_its_reply_and_buttons(api, group, ren, platform):
    said = group.say(ren, "I shoot")
    api.fail("sendMessage", 400, description="Bad Request: can't parse entities")
    await platform.send(to(group, said), view("<b> @aramaki", "Roll"))
    [sent] = group.from_bot
    assert (sent.content.source, sent.reply_to, sent.labels) == ("<b> ＠aramaki", said, ["Roll"])


async def test_too_many_buttons_lose_neither_the_message_nor_its_choices(api, group, platform):
    await platform.send(to(group), view("Whom?", *map(str, range(130))))
    api.fail("sendMessage", 400, times=2, description="Bad Request: reply markup is too long")
    await platform.send(to(group), view("Which bond?", "A long one"))
    await platform.send(to(group), view("Where?", *(f"{number} {'x' * 40}" for number in range(300))))
    many, refused, endless = group.from_bot
    assert (many.text.split("\n• "), len(many.labels)) == (["Whom?", *map(str, range(100, 130))], 100)
    assert (refused.text, refused.labels) == ("Which bond?\n• A long one", [])
    assert endless.text.endswith("x\n…")


async def test_the_longest_message_fits_and_a_longer_one_is_rejected(group, platform):
    await platform.send(to(group), view("<" * platform.traits.longest_message))
    with pytest.raises(Rejected, match="too long"):
        await platform.send(to(group), view("<" * (platform.traits.longest_message + 1)))


async def test_an_edit_takes_the_buttons_away_and_may_be_repeated(group, platform):
    sent = await platform.send(to(group), view("Which move?", "Shoot"))
    for _ in range(2):
        await platform.edit(to(group), sent, view("Shoot"))
    [message] = group.from_bot
    assert (message.text, message.labels, len(message.versions)) == ("Shoot", [], 2)


async def test_a_deleted_message_can_be_deleted_again_but_not_edited(group, platform):
    sent = await platform.send(to(group), view("Which move?"))
    for _ in range(2):
        await platform.delete(to(group), sent)
    assert group.from_bot == []
    with pytest.raises(Rejected):
        await platform.edit(to(group), sent, view("Shoot"))


async def test_a_pin_needs_rights_and_is_silent(api, group, platform):
    sent = await platform.send(to(group), view("The party"))
    with pytest.raises(Rejected, match="rights"):
        await platform.pin(group.room, sent)
    group.add_bot(admin=True)
    await platform.pin(group.room, sent)
    assert group.pinned == group.from_bot
    assert api.calls["pinChatMessage"][-1]["disable_notification"]


async def test_a_failed_pin_or_deletion_neither_stalls_nor_parks_the_room(api, group, platform):
    for status in (403, 404, 502):
        api.fail("pinChatMessage", status)
        api.fail("deleteMessage", status)
        with pytest.raises(Rejected):
            await platform.pin(group.room, "1")
        with pytest.raises(Rejected):
            await platform.delete(to(group), "1")


async def test_rooms_that_cannot_be_written_to_are_gone(api, group, ren, platform):
    group.kick_bot()
    blocker = api.user("Blocker")
    blocker.private.kick_bot()
    topic = api.group("Section 9", ren, forum=True).topic("Deleted")
    topic.chat.history[topic.topic_id].delete()
    for room in (group.room, blocker.account, ren.account, topic.room, "telegram:-1"):
        with pytest.raises(RoomGone):
            await platform.send(Envelope(room, "key"), view("hello"))


async def test_a_send_learns_of_a_supergroup(group, platform):
    supergroup = group.migrate(announce=False)
    with pytest.raises(RoomMoved) as moved:
        await platform.send(to(group), view("hello"))
    assert moved.value.successor == supergroup.room


async def test_passing_failures_are_to_be_tried_later(api, group, platform):
    for fault, seconds in [(401, None), (404, None), (500, None), ("lose", None), (429, 7)]:
        api.fail("sendMessage", fault, retry_after=7)
        with pytest.raises(TryLater) as failure:
            await platform.send(to(group), view("hello"))
        assert failure.value.seconds == seconds


async def test_the_topics_of_a_chat_share_its_budget(api, ren, connect):
    platform = await connect(telegram_rate_limits=True)
    forum = api.group("Section 9", ren, forum=True)
    topics = [forum.topic(str(number)) for number in range(6)]
    *burst, one_too_many = [asyncio.create_task(platform.send(to(topic), view("hello"))) for topic in topics]
    await asyncio.gather(*burst)
    await platform.send(to(api.group("Docks", ren)), view("hello"))
    assert [len(topic.from_bot) for topic in topics] == [1, 1, 1, 1, 1, 0]
    one_too_many.cancel()


async def test_talk_is_heard_without_privacy_mode_by_an_admin_and_in_doubt(api, group, ren, platform):
    assert await platform.hears_talk(group.room)
    api.privacy = True
    assert not await platform.hears_talk(group.room)
    assert await platform.hears_talk(ren.account)
    api.fail("getChatMember", 404)
    assert await platform.hears_talk(group.room)
    group.add_bot(admin=True)
    assert await platform.hears_talk(group.room)


async def test_each_language_gets_its_menu_less_what_telegram_refuses(api, listen):
    korean = [("roll", "가" * 300), ("굴림", "주사위")]
    await listen(menus={("members", "en"): [("roll", "Roll dice")], ("admins", "ko"): korean})
    await until(lambda: len(api.menus) == 2)
    assert api.menus == {
        ("default", ""): [("roll", "Roll dice")],
        ("all_chat_administrators", "ko"): [("roll", "가" * 256)],
    }


@pytest.mark.parametrize("fault", [404, "hang"])
async def test_the_bot_runs_without_its_menu(api, group, ren, inbox, listen, fault):
    api.fail("setMyCommands", fault)
    await listen(menus={("members", "en"): [("roll", "Roll dice")]})
    await until(lambda: api.calls["setMyCommands"])
    group.say(ren, "I shoot")
    await api.settled()
    assert inbox.texts == ["I shoot"]


async def test_a_spoiler_stays_hidden_also_in_plain_text(api, group, platform):
    secret = View(((Span("🎲 the mole"),), (Span("is "), Span("@aramaki 🎲", Style.SPOILER), Span("!"))))
    await platform.send(to(group), secret)
    api.fail("sendMessage", 400, description="Bad Request: can't parse entities")
    await platform.send(to(group), secret)
    assert [(sent.content.hidden, sent.content.notifies) for sent in group.from_bot] == [(["＠aramaki 🎲"], [])] * 2


async def test_more_spoilers_than_telegram_heeds_are_all_hidden(group, platform):
    await platform.send(to(group), View(((Span("-"), Span("x", Style.SPOILER)),) * 130))
    [sent] = group.from_bot
    assert "".join(sent.content.hidden).count("x") == 130


async def test_a_muted_bot_has_lost_the_room(group, platform):
    group.mute_bot()
    with pytest.raises(RoomGone, match="no write access"):
        await platform.send(to(group), view("hello"))
