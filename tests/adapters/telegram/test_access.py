import asyncio

import pytest

from adapters.platform.events import Migration
from adapters.platform.protocol import CannotConnect
from tools.harness.bot_api.content import Content


@pytest.fixture
def owner(api):
    return api.user("Aramaki")


@pytest.fixture
def allow(api, listen):
    """Start the bot afresh with these on its list, and let it catch up."""
    runs = []

    async def restart(*listed):
        for run in runs:
            run.cancel()
            await asyncio.wait([run])
        runs.append(await listen(telegram_allow=", ".join(str(each.id) for each in listed)))
        await api.settled()

    return restart


@pytest.mark.parametrize(("value", "cause"), [("12 @ren", "@ren"), ("1;2", "1;2"), (",", ","), ("12:secret", "12:…")])
async def test_a_malformed_list_stops_the_bot(connect, value, cause):
    with pytest.raises(CannotConnect, match=f'"{cause}", which is no id'):
        await connect(telegram_allow=value)


async def test_a_stranger_is_told_once_and_costs_no_storage(api, owner, inbox, allow, memory):
    stranger = api.user("Kuze", username="kuze")
    theirs = api.group("Elsewhere", stranger)
    await allow(owner)
    for room in (theirs, stranger.private):
        room.say(stranger, "/start en")
        await room.expect("private", "비공개", str(room.id))
        room.say(stranger, "/start en").edit("/start ko")
        room.send(stranger, sticker={})
    await api.settled()
    assert (len(theirs.from_bot), len(stranger.private.from_bot), inbox.events, memory) == (1, 1, [], {})
    prompt = theirs.post(api.bot, Content("Which?", [[{"text": "This", "callback_data": "p1"}]]))
    assert "private" in await prompt.press(stranger, "This")


async def test_a_listed_groups_players_have_their_private_chat_while_they_are_in_it(api, group, ren, inbox, allow):
    ren.private.say(ren, "/sheet")
    await allow(group)
    group.say(ren, "I shoot")
    await api.settled()
    group.kick(ren)
    ren.private.say(ren, "/start en")
    await ren.private.expect("private")
    assert inbox.texts == ["/sheet", "I shoot"]


async def test_a_group_is_open_while_whoever_added_the_bot_is_listed(api, owner, ren, inbox, allow):
    docks = api.group("Docks", owner, ren)
    docks.say(ren, "I shoot")
    await allow(owner)
    ren.private.say(ren, "/sheet")
    api.group("Ren's own", ren).say(ren, "/start en")
    await allow(owner)
    await allow(api.user("Somebody else"))
    docks.say(ren, "I run")
    ren.private.say(ren, "/party")
    await api.settled()
    assert inbox.texts == ["I shoot", "/sheet"]


async def test_a_listed_users_command_opens_a_group_and_mere_talk_does_not(group, owner, ren, inbox, allow):
    group.say(owner, "who added me?")
    group.say(owner, "/help", forwarded=True)
    group.say(ren, "too early")
    group.say(owner, "/도움말")
    group.say(ren, "I shoot")
    await allow(owner)
    assert inbox.texts == ["who added me?", "/help", "/도움말", "I shoot"]


async def test_a_listed_group_stays_open_as_a_supergroup(group, ren, inbox, allow):
    supergroup = group.migrate()
    await allow(group)
    supergroup.say(ren, "I shoot")
    await allow(group)
    assert (inbox.texts, supergroup.from_bot) == (["I shoot"], [])


async def test_a_campaign_follows_a_group_that_is_shut_out(group, owner, ren, inbox, allow, memory):
    group.migrate().say(ren, "I shoot")
    await allow(owner)
    assert ({type(event) for event in inbox.events}, memory) == ({Migration}, {})
