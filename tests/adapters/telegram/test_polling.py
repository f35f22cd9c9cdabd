import asyncio
import json

import pytest

from adapters.platform.protocol import CannotConnect
from tools.harness.waiting import until


async def test_a_slow_chat_holds_the_offset_but_no_other_chat(api, group, ren, inbox, listen):
    gate = inbox.hold(group.room)
    ren.private.say(ren, "before")
    group.say(ren, "slow")
    group.say(ren, "behind it")
    await listen()
    await until(lambda: len(api.calls["getUpdates"]) >= 2)
    ren.private.say(ren, "after")
    await inbox.heard("after")
    assert [update["message"]["text"] for update in api.updates.pending] == ["slow", "behind it", "after"]
    gate.set()
    await api.settled()
    assert inbox.texts == ["before", "after", "slow", "behind it"]


async def test_polls_are_paced_while_an_update_is_in_hand(api, group, ren, inbox, listen):
    inbox.hold(group.room)
    group.say(ren, "slow")
    start = asyncio.get_running_loop().time()
    await listen()
    await until(lambda: len(api.calls["getUpdates"]) >= 3)
    assert asyncio.get_running_loop().time() - start > 0.5


async def test_an_uncommitted_update_comes_again_after_a_crash(api, group, ren, inbox, listen):
    gate = inbox.hold(group.room)
    group.say(ren, "I shoot")
    first_run = await listen()
    await until(lambda: len(api.calls["getUpdates"]) >= 2)
    first_run.cancel()
    await asyncio.wait([first_run])
    gate.set()
    await listen()
    await api.settled()
    assert inbox.texts == ["I shoot"]
    assert inbox.begun == inbox.events * 2


async def test_a_backlog_of_several_polls_comes_once_and_in_order(group, ren, inbox, drain):
    for number in range(250):
        group.say(ren, str(number))
    await drain()
    await inbox.heard("249")
    assert inbox.texts == [str(number) for number in range(250)]


async def test_a_slow_chats_long_backlog_delays_no_other_and_outlives_a_crash(api, group, ren, inbox, listen, memory):
    gate, flood = inbox.hold(group.room), [str(number) for number in range(250)]
    for text in flood:
        group.say(ren, text)
    ren.private.say(ren, "far behind")
    first_run = await listen()
    await inbox.heard("far behind")
    first_run.cancel()
    await asyncio.wait([first_run])
    assert len(api.updates.pending) < 100

    gate.set()
    group.say(ren, "after the crash")
    await listen()
    await inbox.heard("after the crash")
    assert [text for text in inbox.texts if text != "far behind"] == [*flood, "after the crash"]
    await until(lambda: not any(memory.values()), "the backlog to be cleared")


async def test_one_slow_update_hides_nothing_and_is_kept_only_until_its_commit(api, group, ren, inbox, listen, memory):
    gate = inbox.hold(group.room)
    group.say(ren, "slow")
    for number in range(120):
        ren.private.say(ren, f"line {number}")
    await listen()
    await api.settled()
    await inbox.heard("line 119")
    await until(lambda: "line" not in "".join(memory.values()))
    kept = "".join(memory.values())
    assert (len(inbox.texts), "slow" in kept, "line" in kept) == (120, True, False)
    gate.set()
    await until(lambda: not any(memory.values()), "the backlog to be cleared")
    assert inbox.texts[120:] == ["slow"]


async def test_a_flood_of_any_size_hides_no_other_chat_and_waits_outside_the_process(api, group, ren, inbox, listen):
    gate, before = inbox.hold(group.room), len(asyncio.all_tasks())
    for number in range(600):
        group.say(ren, f"{number} {'x' * 4000}")
    ren.private.say(ren, "far behind")
    await listen()
    await inbox.heard("far behind")
    assert len(asyncio.all_tasks()) - before < 150
    gate.set()
    await until(lambda: len(inbox.texts) == 601)
    assert [int(text.split()[0]) for text in inbox.texts[1:]] == list(range(600))


async def test_after_a_restart_one_chats_backlog_holds_up_no_other(api, group, ren, inbox, listen):
    inbox.hold(group.room)
    for number in range(120):
        group.say(ren, str(number))
    first_run = await listen()
    await api.settled()
    first_run.cancel()
    await asyncio.wait([first_run])
    ren.private.say(ren, "elsewhere")
    await listen()
    await inbox.heard("elsewhere")
    assert inbox.texts == ["elsewhere"]


async def test_a_supergroup_waits_for_the_backlog_of_the_group_that_it_was(api, group, ren, inbox, listen):
    gate = inbox.hold(group.room)
    for number in range(250):
        group.say(ren, str(number))
    group.migrate().say(ren, "new")
    ren.private.say(ren, "elsewhere")
    await listen()
    await inbox.heard("elsewhere")
    gate.set()
    await until(lambda: len(inbox.texts) == 252)
    assert inbox.texts == ["elsewhere", *map(str, range(250)), "new"]
    assert [type(event).__name__ for event in inbox.events[250:252]] == ["Message", "Migration"]


async def test_a_backlog_in_format_1_is_finished_first(api, group, ren, inbox, drain, memory):
    group.say(ren, "left over")
    memory["v1/backlog"] = json.dumps(api.updates.pending.pop())
    group.say(ren, "new")
    await drain()
    assert (inbox.texts, memory["v1/backlog"]) == (["left over", "new"], "")


async def test_a_repeated_update_is_the_same_event(api, group, ren, inbox, drain):
    group.say(ren, "I shoot").edit("I run")
    await drain()
    api.updates.repeat(2)
    await api.settled()
    assert len(inbox.events) == 4
    assert inbox.events[:2] == inbox.events[2:]


async def test_update_ids_may_start_afresh(api, group, ren, inbox, drain):
    group.say(ren, "last week")
    await drain()
    await until(lambda: "offset" not in api.calls["getUpdates"][-1], "an idle poll")
    api.updates.next_id = 7
    group.say(ren, "today")
    await api.settled()
    assert inbox.texts == ["last week", "today"]


@pytest.mark.parametrize("fault", [404, 409, 429, 502, "lose"])
async def test_polling_outlasts_a_failure(api, group, ren, inbox, drain, fault):
    api.fail("getUpdates", fault)
    api.fail("deleteWebhook", 404)
    group.say(ren, "I shoot")
    await drain()
    assert inbox.texts == ["I shoot"]


async def test_a_left_over_webhook_is_removed_and_its_updates_kept(api, group, ren, inbox, drain):
    api.updates.webhook = {"url": "http://127.0.0.1:8443/hook"}
    group.say(ren, "I shoot")
    await drain()
    assert (api.updates.webhook, inbox.texts) == ({}, ["I shoot"])


async def test_a_revoked_token_ends_it_with_advice(api, listen):
    listening = await listen()
    api.token = "4242:another"
    with pytest.raises(CannotConnect, match="BotFather"):
        await listening


async def test_what_the_backlog_took_just_before_a_crash_is_not_heard_twice(api, group, ren, inbox, listen):
    gate, flood = inbox.hold(group.room), [str(number) for number in range(100)]
    for text in flood:
        group.say(ren, text)
    first_run = await listen()
    await api.settled()
    first_run.cancel()
    await asyncio.wait([first_run])
    api.updates.repeat(100)
    gate.set()
    group.say(ren, "last")
    await listen()
    await inbox.heard("last")
    assert inbox.texts == [*flood, "last"]
