import pytest

from adapters.platform.protocol import TryLater


async def test_only_those_who_are_there_now_are_members_of_a_chat_and_its_topics(api, platform):
    people = stays, muted, leaves, kicked, muted_and_gone = [api.user(name) for name in "ABCDE"]
    forum = api.group("Section 9", *people, forum=True)
    forum.restrict(muted)
    forum.leave(leaves)
    forum.kick(kicked)
    forum.restrict(muted_and_gone)
    forum.leave(muted_and_gone)
    for room in (forum, forum.topic("Docks")):
        assert [each for each in people if await platform.has_member(room.room, each.account)] == [stays, muted]


async def test_a_private_chat_has_one_member(api, ren, platform):
    assert await platform.has_member(ren.private.room, ren.account)
    assert not await platform.has_member(ren.private.room, api.user("Yuna").account)


async def test_membership_follows_a_group_that_became_a_supergroup(group, ren, platform):
    supergroup = group.migrate(announce=False)
    assert await platform.has_member(group.room, ren.account)
    supergroup.kick(ren)
    assert not await platform.has_member(group.room, ren.account)


async def test_nobody_is_a_member_where_telegram_will_not_say(group, ren, platform):
    for account in ("telegram:1", "matrix:@ren:example.org", group.room):
        assert not await platform.has_member(group.room, account)
    group.kick_bot()
    assert not await platform.has_member(group.room, ren.account)


async def test_an_outage_is_no_answer(api, group, ren, platform):
    api.fail("getChatMember", 502)
    with pytest.raises(TryLater):
        await platform.has_member(group.room, ren.account)


async def test_only_an_admin_is_one(api, platform):
    people = admin, _ = [api.user(name) for name in "AB"]
    group = api.group("Section 9", *people)
    group.admins.append(admin)
    assert [each for each in people if await platform.has_admin(group.room, each.account)] == [admin]
