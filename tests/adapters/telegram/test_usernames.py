import asyncio

import pytest

from adapters.platform.events import Sender
from adapters.store.base import StoreError


@pytest.fixture
def yuna(api, group):
    group.members.append(user := api.user("유나", username="Yuna_K"))
    return user


def named(message):
    return [(message.text[each.start : each.end], each.account) for each in message.mention_spans]


async def stop(listening):
    listening.cancel()
    await asyncio.wait([listening])


async def test_a_username_names_someone_who_has_been_seen(api, group, ren, yuna, drain):
    group.send(yuna, sticker={})
    text = "@ghostdice_bot 🎲 @yuna_k를 Ren @nobody me@yuna_k @yuna_k2 `@Yuna_K`"
    group.say(ren, text, mentions=[ren], marks={"`@Yuna_K`": "code"})
    [message] = await drain()
    assert named(message) == [("@yuna_k", yuna.account), ("Ren", ren.account)]
    assert Sender(yuna.account, "유나") in message.mentions


async def test_usernames_outlive_a_restart_and_the_store_holds_no_name(api, group, ren, yuna, inbox, listen, memory):
    group.say(yuna, "hello")
    listening = await listen()
    await api.settled()
    await stop(listening)
    group.say(ren, "/gm @yuna_k")
    await listen()
    await api.settled()
    assert inbox.events[-1].mentions == (Sender(yuna.account, "유나"),)
    assert list(memory.values()) == [str(yuna.id)]
    assert "yuna" not in str(memory).lower()


@pytest.mark.parametrize("seen_since", [True, False])
async def test_a_username_that_was_given_up_names_nobody(api, group, ren, yuna, inbox, listen, seen_since):
    group.say(yuna, "hello")
    listening = await listen()
    await api.settled()
    yuna.username = "major"
    if seen_since:
        group.say(yuna, "hello again")
    else:
        await stop(listening)
        await listen()
    group.say(ren, "/gm @yuna_k")
    await inbox.heard("/gm @yuna_k")
    assert inbox.events[-1].mentions == ()


async def test_a_store_that_refuses_the_note_loses_no_message(group, ren, yuna, drain, memory):
    async def refuse(*_):
        raise StoreError("full")

    memory.remember = refuse
    group.say(yuna, "hello")
    group.say(ren, "@yuna_k")
    assert [named(each) for each in await drain()] == [[], [("@yuna_k", yuna.account)]]
