import pytest

from adapters.table.contract.inbound import Message, Migration
from adapters.table.contract.platform import Envelope, Receipt
from adapters.table.contract.view import Button, Span, View
from tests.support.waiting import until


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
    assert [type(event) for event in inbox.events] == [Message, Message, Migration, Migration, Message]
    assert inbox.texts == ["elsewhere", "old", "new"]
