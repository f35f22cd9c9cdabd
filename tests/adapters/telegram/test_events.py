from adapters.platform.events import (
    Arrival,
    Departure,
    Edit,
    Manner,
    Message,
    Migration,
    Press,
    Quoted,
    Room,
    Sender,
)
from tools.harness.bot_api.content import Content


def prompt_in(api, room):
    rows = [[{"text": "Roll", "callback_data": "p1:roll"}]]
    return room.chat.post(api.bot, Content("Which move?", rows), topic=room.topic_id)


async def test_a_message_names_its_room_and_its_sender(group, ren, drain):
    said = group.say(ren, "근거리 공격 +근")
    room, sender = Room(group.room, "Docks"), Sender(ren.account, "Ren", "ko")
    assert await drain() == [Message(room, str(said.id), sender, "근거리 공격 +근", sent_at=said.date)]


async def test_a_private_chat_is_marked(ren, drain):
    ren.private.say(ren, "/sheet")
    [event] = await drain()
    assert event.room == Room(ren.account, private=True)


async def test_only_our_own_name_is_stripped_and_other_bots_commands_are_dropped(group, ren, inbox, drain):
    readings = {
        "/roll@ghostdice_bot 2d6": "/roll 2d6",
        "/시작@GhostDice_Bot ko": "/시작 ko",
        "/roll 2d6 @ghostdice_bot": "/roll 2d6",
        "@ghostdice_bot I shoot": "I shoot",
        "/gm @aramaki": "/gm @aramaki",
        "ask @ghostdice_bot2": "ask @ghostdice_bot2",
        "// mail me@example.org": "// mail me@example.org",
        "/roll@other_bot 2d6": None,
        "!roll@ghostdice_bot2 2d6": None,
        "@ghostdice_bot": None,
    }
    for typed in readings:
        group.say(ren, typed)
    await drain()
    assert inbox.texts == [text for text in readings.values() if text]


async def test_a_caption_is_read_and_a_bare_photo_is_not(group, ren, inbox, drain):
    group.say(ren, "", caption=True)
    group.say(ren, "I hack the door", caption=True)
    [captioned] = await drain()
    assert inbox.texts == ["I hack the door"]
    assert captioned.attachment.name == "photo.jpg"


async def test_forwarded_words_are_marked(group, ren, drain):
    group.say(ren, "I shoot", forwarded=True)
    assert [event.manner for event in await drain()] == [Manner.FORWARDED]


async def test_each_edit_is_an_event_of_its_own_and_never_a_message(group, ren, drain):
    said = group.say(ren, "I shot")
    said.edit("I shoot")
    said.edit("I shot")
    message, *edits = await drain()
    assert [(type(edit), edit.message, edit.text) for edit in edits] == [
        (Edit, message.id, "I shoot"),
        (Edit, message.id, "I shot"),
    ]
    assert len({message.id, edits[0].id, edits[1].id}) == 3


async def test_anonymous_admins_and_channels_are_marked_and_other_bots_ignored(api, group, ren, drain):
    group.say(api.user("Spam", is_bot=True), "I shoot")
    group.say(ren, "/start", anonymous=True)
    channel = {"id": -100777, "type": "channel", "title": "News"}
    api.updates.push("message", group.post(ren, Content("/roll d6"), extra={"sender_chat": channel}).wire())
    assert [event.sender for event in await drain()] == [
        Sender(group.room, "Docks", anonymous=True),
        Sender("telegram:-100777", "News", anonymous=True),
    ]


async def test_replies_and_mentions_name_people_by_id(api, group, ren, drain):
    yuna = api.user("유나")
    said, prompt = group.say(yuna, "I run"), prompt_in(api, group)
    group.say(ren, "/gm 유나", reply_to=said, mentions=[yuna])
    group.say(ren, "1", reply_to=prompt)
    _, to_yuna, to_bot = await drain()
    assert to_yuna.reply_to == Quoted(str(said.id), Sender(yuna.account, "유나"), text="I run")
    assert to_yuna.mentions == (Sender(yuna.account, "유나"),)
    assert to_bot.reply_to == Quoted(str(prompt.id), None, text=prompt.text)


async def test_topics_are_rooms_and_chains_of_replies_are_not(api, ren, drain):
    forum = api.group("Section 9", ren, forum=True)
    topic = forum.topic("Chapter one")
    first = topic.say(ren, "in the topic")
    topic.say(ren, "a reply there", reply_to=first)
    general = forum.say(ren, "in General")
    forum.say(ren, "a reply in General", reply_to=general)
    _, *messages = await drain()
    assert [(each.room.id, each.reply_to and int(each.reply_to.id)) for each in messages] == [
        (f"telegram:{forum.id}#{topic.topic_id}", None),
        (topic.room, first.id),
        (forum.room, None),
        (forum.room, general.id),
    ]


async def test_a_press_comes_from_the_room_of_its_message(api, ren, drain):
    topic = api.group("Section 9", ren, forum=True).topic("Chapter one")
    prompt = prompt_in(api, topic)
    press = prompt.tap(ren, "Roll")
    _, event = await drain()
    sender = Sender(ren.account, "Ren", "ko")
    assert event == Press(Room(topic.room, "Section 9"), f"press:{press}", sender, str(prompt.id), "p1:roll")


async def test_a_buttons_topic_counts_only_when_telegram_gives_none(api, ren, drain):
    forum = api.group("Section 9", ren, forum=True)
    topic, other = forum.topic("Chapter one"), forum.topic("Chapter two")
    prompt, suffix = prompt_in(api, topic), other.room.partition("#")[2]
    prompt.tap(ren, data=f"p1:roll#{suffix}")
    prompt.date -= 30 * 24 * 3600
    for data in (f"p1:roll#{suffix}", "p1:roll", "p1:roll#²"):
        prompt.tap(ren, data=data)
    _, *presses = await drain()
    assert [press.room.id for press in presses] == [topic.room, other.room, forum.room, forum.room]
    assert {press.choice for press in presses} == {"p1:roll"}


async def test_both_notices_of_a_supergroup_are_one_event(group, drain):
    supergroup = group.migrate()
    first, second = [event for event in await drain() if isinstance(event, Migration)][-2:]
    assert first == second == Migration(Room(group.room, "Docks"), first.id, Room(supergroup.room, "Docks"))


async def test_being_added_kicked_and_added_again_but_not_promoted(api, ren, drain):
    group = api.group("Docks", ren)
    group.add_bot(admin=True)
    group.kick_bot()
    group.add_bot()
    events = await drain()
    assert [type(event) for event in events] == [Arrival, Departure, Arrival]
    assert len({event.id for event in events}) == 3
    assert events[0].language == "ko"


async def test_being_blocked_and_unblocked(ren, drain):
    ren.private.say(ren, "/start")
    ren.private.kick_bot()
    ren.private.add_bot()
    assert [type(event) for event in await drain()] == [Message, Departure, Arrival]


async def test_being_muted_is_a_departure_and_channels_are_left_alone(api, group, ren, drain):
    api.open_chat(-100777, "channel", "News", [ren]).add_bot(admin=True)
    change = {"chat": group.wire(), "from": ren.wire(), "old_chat_member": {"status": "member"}}
    muted = {"status": "restricted", "is_member": True, "can_send_messages": False}
    api.updates.push("my_chat_member", change | {"new_chat_member": muted})
    assert [(type(event), event.room.id) for event in await drain()] == [(Departure, group.room)]


async def test_half_a_surrogate_pair_is_replaced(api, group, inbox, drain):
    group.say(api.user("Ren\ud83c"), "I shoot \ud83c")
    [event] = await drain()
    assert (event.sender.name, event.text) == ("Ren\ufffd", "I shoot \ufffd")
