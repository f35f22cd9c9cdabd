import pytest

from adapters.platform.events import Arrival, Message, Migration
from adapters.platform.protocol import Envelope, Receipt
from adapters.platform.views import Button, Span, View
from tools.harness.waiting import until


@pytest.fixture
async def prompt(platform, group):
    await platform.send(Envelope(group.room, "key"), View(((Span("A secret"),),), (Button("Look", "s1"),)))
    return await group.expect("A secret")


async def test_an_aside_is_an_alert_for_the_presser_alone(api, group, ren, prompt, inbox, listen):
    group.members.append(yuna := api.user("Yuna"))
    inbox.receipt = Receipt(aside="hp 12")
    await listen()
    assert await prompt.press(ren, "Look") == "hp 12"
    assert [answer["show_alert"] for answer in api.answers.values()] == [True]
    assert "hp 12" in ren.received
    assert "hp 12" not in yuna.received


async def test_a_long_aside_is_cut_between_characters(ren, prompt, inbox, listen):
    inbox.receipt = Receipt(aside="🎲" * 150)
    await listen()
    assert await prompt.press(ren, "Look") == "🎲" * 99 + "…"


async def test_a_press_is_answered_even_with_nothing_to_say_or_to_do(ren, prompt, inbox, listen):
    await listen()
    assert await prompt.press(ren, "Look") == ""
    assert await prompt.press(ren, data="") == ""
    assert len(inbox.events) == 1


@pytest.mark.parametrize("fault", [400, 404, 502, "hang"])
async def test_a_failed_answer_holds_up_nothing(api, group, ren, prompt, inbox, listen, fault):
    api.fail("answerCallbackQuery", fault)
    await listen()
    prompt.tap(ren, "Look")
    await until(lambda: api.calls["answerCallbackQuery"])
    group.say(ren, "next")
    await api.settled()
    assert inbox.texts == ["next"]


async def test_an_unreadable_update_is_skipped_and_its_neighbours_are_not(api, group, ren, inbox, drain, caplog):
    group.say(ren, "before")
    api.updates.push("message", {"message_id": "x", "chat": []})
    api.updates.push("from_a_later_api", {})
    api.updates.push("message", group.say(ren, "odd").wire() | {"message_id": 99, "sticker": {"new": "shape"}})
    await drain()
    assert inbox.texts == ["before", "odd", "odd"]
    assert "Skipped an update" in caplog.text


async def test_the_first_words_in_a_supergroup_wait_for_the_migration(api, group, ren, inbox, listen):
    gate = inbox.hold(group.room)
    group.say(ren, "old")
    group.migrate().say(ren, "new")
    ren.private.say(ren, "elsewhere")
    await listen()
    await inbox.heard("elsewhere")
    gate.set()
    await inbox.heard("new")
    assert [type(event) for event in inbox.events] == [
        Message,
        Message,
        Migration,
        Arrival,
        Migration,
        Migration,
        Message,
    ]
    assert inbox.texts == ["elsewhere", "old", "new"]


async def test_a_join_to_a_supergroup_with_no_migration_is_an_arrival(api, ren, drain):
    api.group("Section 9", ren, supergroup=True)
    assert [type(event) for event in await drain()] == [Arrival]


async def test_an_aside_outlasts_a_hiccup_and_the_chat_is_told_of_one_that_is_lost(
    api, group, ren, prompt, inbox, listen
):
    inbox.receipt = Receipt(aside="hp 12")
    await listen()
    api.fail("answerCallbackQuery", 502)
    assert await prompt.press(ren, "Look") == "hp 12"
    api.fail("answerCallbackQuery", 400, description="Bad Request: query is too old")
    prompt.tap(ren, "Look")
    assert "hp 12" not in (await group.expect("press it again", "다시 눌러")).text


async def test_a_flood_of_stuck_answers_leaves_other_chats_their_connections(api, ren, prompt, platform, inbox, listen):
    other = api.group("Tower", ren)
    await platform.send(Envelope(other.room, "key"), View(((Span("Which?"),),), (Button("This", "p1"),)))
    api.fail("answerCallbackQuery", "hang", times=4)
    for _ in range(80):
        prompt.tap(ren, "Look")
    await listen()
    await api.settled()
    await until(lambda: len(api.calls["answerCallbackQuery"]) >= 4)
    await other.from_bot[0].press(ren, "This")
    assert len(api.answers) == 1


async def test_a_press_that_expired_in_an_outage_can_be_made_again(api, group, ren, prompt, inbox, listen):
    prompt.tap(ren, "Look")
    group.say(ren, "kept")
    api.updates.wait_out(151)
    await listen()
    await prompt.press(ren, "Look")
    assert [type(event).__name__ for event in inbox.events] == ["Message", "Press"]


async def test_with_topics_off_the_group_is_told_once_and_buttons_still_work(api, ren, platform, inbox, listen):
    forum = api.group("Section 9", ren, forum=True)
    topic = forum.topic("Docks")
    topic.say(ren, "in the topic")
    forum.say(ren, "in General")
    await listen()
    await api.settled()
    assert not forum.from_bot

    forum.forum = False
    await platform.send(Envelope(topic.room, "key"), View(((Span("Which?"),),), (Button("This", "p1"),)))
    await (await forum.expect("Which?")).press(ren, "This")
    assert inbox.events[-1].room.id == topic.room
    forum.say(ren, "hello?")
    await forum.expect("Topics are switched off")
    forum.say(ren, "anyone?")
    await api.settled()
    assert len(forum.from_bot) == 2


async def test_privacy_mode_hides_korean_commands_and_bare_ones_after_another_bot(api, ren, platform, inbox, drain):
    api.privacy = True
    group = api.group("Docks", ren)
    await platform.send(Envelope(group.room, "key"), View(((Span("Hello"),),)))
    group.say(ren, "/시작")
    group.say(ren, "/시작 답장", reply_to=group.from_bot[0])
    group.say(ren, "/start first")
    group.say(api.user("Other", is_bot=True), "Hello")
    group.say(ren, "/start second")
    group.say(ren, "/start@ghostdice_bot third")
    await drain()
    assert inbox.texts == ["/시작 답장", "/start first", "/start third"]
