"""Under a rate limit, results go first and share messages, and all else waits for a spare write."""

import asyncio
import time
from unittest.mock import patch

import pytest

from adapters.platform.protocol import Pace, Rejected, TryLater
from tools.harness.table import Venue
from tools.harness.waiting import until

TIGHT, LIMITED = Pace(is_limited=True, spare_wait=3600), Pace(is_limited=True)


@pytest.fixture
async def venue():
    """Like Matrix: choices are numbered, secrets are whispered, and a key that is used again changes nothing."""
    async with Venue(has_buttons=False) as opened:
        opened.now = time.time()
        platform, send, sent = opened.platform, opened.platform.send, {}

        async def send_once(envelope, view):
            if envelope.key not in sent:
                sent[envelope.key] = await send(envelope, view)
            return sent[envelope.key]

        platform.send = send_once
        yield opened


def set_pace(room, pace):
    room.venue.platform.paces[room.room.id] = pace


async def pile_up(room, *lines):
    """Commit these while the room takes no write. Each is a speaker, a text and the faces of its dice."""
    set_pace(room, Pace(is_limited=True, wait=0.01, spare_wait=3600))
    for name, text, *faces in lines:
        room.venue.dice(*faces)
        await room.venue.table.receive(room.message(name, text))
    # The worker's next look at the pace may be from a run that read the log too early. The one after it cannot be.
    with patch.object(room.venue.platform, "pace", wraps=room.venue.platform.pace) as pace:
        await until(lambda: pace.call_count >= 2)
    set_pace(room, TIGHT)


async def backlog(room, *lines):
    before = len(room.posted)
    await pile_up(room, *lines)
    await room.venue.table.dispatcher.drain()
    return room.posted[before:]


async def relax(room):
    set_pace(room, LIMITED)
    room.venue.table.dispatcher.wake((await room.loaded()).campaign.id)
    await room.venue.table.dispatcher.drain()


def choices(posted):
    return {button.number: button.label for button in posted.view.buttons}


def times_shown(room, words):
    return sum(each.text.count(words) for each in room.posted)


def crash_after(venue, method):
    """The next such write reaches the platform, and the process never hears of it."""
    call, made = getattr(venue.platform, method), asyncio.Event()

    async def hang(*arguments):
        setattr(venue.platform, method, call)
        await call(*arguments)
        made.set()
        await asyncio.Future()

    setattr(venue.platform, method, hang)
    return made


async def test_a_backlog_is_one_message_whose_numbers_all_work_and_never_shift(room):
    [merged] = await backlog(room, ("Ada", "melee guard", 10), ("gm", "/roll d6", 4), ("Bo", "melee guard", 10))
    assert merged.text.index("Ada, pick one") < merged.text.index("#2 ") < merged.text.index("Bo, pick one")
    offered = choices(merged)
    assert [(number, label[:3]) for number, label in offered.items()] == [
        (1, "#1:"),
        (2, "#1:"),
        (3, "#3:"),
        (4, "#3:"),
    ]
    await room.press("Ada", merged, 1)
    assert choices(merged) == {3: offered[3], 4: offered[4]}
    await room.say("Bo", "3", reply_to=merged)
    assert "#3 Bo · Stay safe" in merged.text
    assert "with a number" not in "".join(span.text for span in merged.view.hint)


async def test_each_result_of_a_merged_message_keeps_its_secret_button():
    async with Venue() as venue:
        room = await venue.game()
        [merged] = await backlog(room, ("Ada", "/secret d6 the lock"), ("Bo", "/secret d6 the safe"))
        for name, label, secret in (("Ada", "#1", "the lock"), ("Bo", "#2", "the safe")):
            await room.press(name, merged, label)
            assert secret in room.receipt.aside


async def test_a_long_backlog_is_cut_between_results(room):
    posted = await backlog(room, *[("Ada", "/roll 20d100")] * 60)
    assert 1 < len(posted) < 10
    assert all(each.text.startswith("🎲 #") for each in posted)
    assert [times_shown(room, f"#{number} ") for number in range(1, 61)] == [1] * 60


async def test_a_correction_in_reply_to_several_results_guesses_none(room):
    [merged] = await backlog(room, ("Ada", "melee guard", 10), ("Bo", "melee guard", 10))
    [refusal] = await room.say("gm", "/undo", reply_to=merged)
    assert refusal.text.startswith("⚠️")
    assert len((await room.game()).prompts) == 2


async def test_a_declined_question_does_not_take_its_message_with_it(room):
    [merged] = await backlog(room, ("Bo", "/roll d6"), ("Ada", "Can I check the door?"))
    await room.say("gm", "none", reply_to=merged)
    await relax(room)
    assert (merged.deleted, merged.view.buttons) == (False, ())


async def test_a_follow_up_goes_into_its_result_for_one_write(room):
    [result] = await backlog(room, ("Ada", "melee guard", 10))
    assert "with a number" in result.view.hint[0].text
    assert await room.press("Ada", result, 1) == []
    assert ("= 11" in result.text, "Damage" in result.text, result.view.buttons) == (True, True, ())


@pytest.mark.parametrize("trouble", ["out of view", "deleted"])
async def test_a_follow_up_that_would_not_be_seen_there_is_a_message(venue, room, trouble):
    async def refuse(*_):
        raise Rejected("message to edit not found")

    [result] = await backlog(room, ("Ada", "melee guard", 10))
    if trouble == "deleted":
        venue.platform.edit = refuse
    else:
        for _ in range(3):
            await room.say("Bo", "/roll d6")
    [follow_up] = await room.press("Ada", result, 1)
    assert "Damage" in follow_up.text


async def test_reactions_secrets_and_edits_wait_for_a_spare_write_and_outlive_a_crash(venue, room):
    offered, whispers = [], venue.platform.whispers

    async def offer(envelope, message, view):
        offered.extend(button.number for button in view.buttons)

    venue.platform.offer = offer
    whispers.clear()
    [declined] = await backlog(room, ("Ada", "Can I check the door?"))
    await room.say("gm", "none", reply_to=declined)
    await backlog(room, ("gm", "/damage guard 1"), ("gm", "/damage guard 2"), ("Bo", "melee guard", 10))
    assert (offered, whispers, declined.deleted) == ([], [], False)
    set_pace(room, LIMITED)
    await venue.restart()
    [(_, secrets)] = whispers
    assert (offered, "#1" in secrets, "#2" in secrets, declined.deleted) == ([1, 2], True, True, True)


async def test_a_secret_roll_and_an_overdue_secret_do_not_wait(venue, room):
    await backlog(room, ("gm", "/secret d6 the lock"))
    assert "the lock" in venue.platform.whispers[-1][1]
    venue.now -= 61
    await backlog(room, ("gm", "/damage guard 1"))
    assert "#2" in venue.platform.whispers[-1][1]


async def test_what_comes_during_a_refusal_joins_the_message_that_was_refused(venue, room):
    send, before = venue.platform.send, len(room.posted)

    async def throttle(*_):
        venue.platform.send = send
        await venue.table.receive(room.message("Bo", "/roll d6"))
        set_pace(room, TIGHT)
        raise TryLater("429", 0.01)

    venue.platform.send = throttle
    await room.say("Ada", "/roll d6")
    [merged] = room.posted[before:]
    assert ("#1 " in merged.text, "#2 " in merged.text) == (True, True)


@pytest.mark.parametrize("results", [1, 3])
@pytest.mark.parametrize("pace_after", [TIGHT, Pace()])
async def test_a_crash_after_a_send_neither_doubles_nor_drops_a_result(venue, room, results, pace_after):
    sent = crash_after(venue, "send")
    await pile_up(room, *[("Ada", "/roll d6")] * results)
    await sent.wait()
    for _ in range(2):
        await venue.table.receive(room.message("Bo", "/roll d6"))
    set_pace(room, pace_after)
    await venue.restart()
    assert [times_shown(room, f"#{number} ") for number in range(1, results + 3)] == [1] * (results + 2)


async def test_a_crash_after_a_follow_ups_edit_does_not_send_it_as_a_message(venue, room):
    [result] = await backlog(room, ("Ada", "melee guard", 10))
    edited = crash_after(venue, "edit")
    await venue.table.receive(room.press_of("Ada", result, 1))
    await edited.wait()
    await venue.restart()
    assert times_shown(room, "Damage") == 1


async def test_a_result_waits_behind_one_answer_at_most(venue, room):
    gate = venue.platform.gates[room.room.id] = asyncio.Event()
    before = len(room.posted)
    await pile_up(room, ("Bo", "/roll d6"), *[("Ada", "/sheet")] * 4)
    await until(lambda: venue.platform.held_up)
    await venue.table.receive(room.message("Bo", "/roll d6"))
    gate.set()
    await venue.table.dispatcher.drain()
    assert [each.text.startswith("🎲") for each in room.posted[before:]] == [True, False, True, False, False, False]
