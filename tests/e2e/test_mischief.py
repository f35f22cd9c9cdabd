"""A player who tries what is not theirs to do, or to see."""

import json
import re

from adapters.render.catalogue import catalogue
from adapters.table.commands import COMMANDS
from tools.harness.rooms import MatrixRoom, TelegramRoom, ask_to_link, link

MARKUP = '<b>x</b> <a href="tg://user?id=1">y</a> &amp; *z* @room @Aramaki'
# For these, the example in the help only shows a setting, which anyone may do.
CHANGES = {"gm": "/gm Ren", "rooms": None, "tuning": "/tuning reset"}


async def test_a_player_tries_every_command_and_button_of_the_gms(side):
    game = await side.game()
    room, gm, ren = game.room, game.gm, game.ren
    await room.ask(gm, "/npc guard hp 9 d8")
    result = await room.ask(ren, "hack")
    side.bot.will_roll(7)
    cost = await room.ask(ren, "hack")
    annex = await side.room("Annex", game.mika)
    questions = [
        (cost, "Attack barrier"),
        (await room.ask(ren, "Can I check the door?"), "Discern"),
        (await room.ask(ren, "/undo", reply_to=result if isinstance(room, TelegramRoom) else result.id), "Yes"),
        (await room.ask(ren, "/amend +1"), "Yes"),
        (await ask_to_link(room, gm, annex, game.mika), "Yes"),
    ]
    before = [(await room.ask(gm, command)).text for command in ("/sheet Ren", "/rooms")]

    for question, label in questions:
        assert "for the GM" in await room.refusal_of(ren, question, label)
    names = [name for name, command in COMMANDS.by_name.items() if command.is_for_gms]
    orders = filter(None, (CHANGES.get(name, catalogue().text(f"example-{name}")) for name in names))
    attempts = {order: await room.say(game.mika, order) for order in orders}
    replies = {order: (await room.reply_to(said)).text for order, said in attempts.items()}
    assert {order: reply for order, reply in replies.items() if "Only a GM" not in reply} == {}
    await room.say(ren, "Ren heals 4. Mika takes 5 damage")

    assert [(await room.ask(gm, command)).text for command in ("/sheet Ren", "/rooms")] == before
    assert not room.holding("#3")


async def test_a_stale_button_does_nothing(side):
    game = await side.game()
    room = game.room
    question = await room.ask(game.ren, "Can I check the door?")
    buttons = question.buttons if isinstance(room, TelegramRoom) else None
    await room.choose(game.gm, question, "Discern")
    await room.expect("#1")
    if buttons:
        assert "already closed" in await question.press(game.gm, data=buttons["No move"])
    else:
        assert "already closed" in await room.refusal_of(game.gm, question, "No move")
    await room.catch_up(game.gm)
    assert not room.holding("#2")


async def test_a_button_of_another_campaign_does_nothing(telegram):
    game = await telegram.game()
    question = await game.room.ask(game.ren, "Can I check the door?")
    secret = await game.room.ask(game.gm, "/secret d6")
    own = await telegram.room("Ren's table", game.ren)
    opening = await own.ask(game.ren, "/start en")  # here Ren is the GM
    for data in (question.buttons["Discern"], *secret.buttons.values(), "nonsense"):
        assert "does not belong" in await opening.press(game.ren, data=data)
    listing = await game.room.ask(game.gm, "/pending")
    assert re.findall("❓.*", listing.text) == ["❓ Ren: “Can I check the door?”"]


async def test_markup_and_mentions_in_names_and_talk_stay_text(telegram, matrix, api):
    gm, joker = await matrix.person("Aramaki"), await telegram.person(MARKUP)
    forum, group = await matrix.room(MARKUP, gm), await telegram.room(MARKUP, joker)
    await forum.ask(gm, "!start en")
    await link(forum, gm, group, joker)
    await group.ask(joker, '/join "<i>@room</i>" str 15 con 12 dex 16 int 13 wis 9 cha 8')
    await group.ask(joker, f"/roll d6 for {MARKUP}")
    await group.say(joker, f"(({MARKUP}))")
    await forum.expect(f"💬 <i>@room</i>: (({MARKUP}))")
    await forum.say(gm, MARKUP)
    await group.expect(f"💬 Aramaki (GM): {MARKUP}")

    for room in (forum, group):
        assert MARKUP in room.holding("🎲 #1")[0].text
    for post in forum.from_bot:
        assert not re.search(r'<b>|<i>|href="tg', post.html)
        assert post.content["m.mentions"] in ({}, {"user_ids": [gm.id]})
    assert {who for message in group.from_bot for who in message.content.notifies} <= {joker.id}
    assert all(call["parse_mode"] == "HTML" for call in api.calls["sendMessage"])


async def test_no_secret_of_the_gms_is_in_anything_that_a_player_received(telegram, matrix):
    game = await telegram.game()
    group, gm, ren = game.room, game.gm, game.ren
    saito = await matrix.person("Saito")
    forum = await matrix.room("Forum", saito)
    await link(group, gm, forum, saito)
    await forum.ask(saito, "!join Saito str 15 con 12 dex 16 int 13 wis 9 cha 8")

    study = TelegramRoom(gm.private)
    for order in ("/npc Puppeteer hp 40", "/npc walker hp 731 d10", "/secret d6 ambush"):
        await study.ask(gm, order)
    await group.ask(gm, "/npc walker")
    for order in ("/damage walker 4", "/heal walker 2", "/undo", "/party", "/sheet walker"):
        await group.ask(gm, order)
    telegram.bot.will_roll(10, 3)
    await group.ask(ren, "melee +str")

    direct = await MatrixRoom.open(forum.bot, saito, direct=True, encrypted=True)
    for room, player in ((group, ren), (TelegramRoom(ren.private), ren), (forum, saito), (direct, saito)):
        for command in ("/party", "/sheet walker", "/sheet Puppetee", "/recap", "/pending", "/odds melee"):
            await room.ask(player, command)
    for message in group.from_bot:
        for label in (label for label in message.labels if "Peek" in label):
            await message.press(ren, label)
            await message.press(gm, label)

    secrets = re.compile(r"Puppeteer|ambush|(?<![\w-])7[23]\d(?![\w-])")  # the walker's HP, but no part of an id
    assert {"Puppeteer", "ambush", "731", "727"} <= set(secrets.findall(gm.received))
    assert not secrets.findall(ren.received)
    contents = [event["content"] for room in (forum, direct) for event in saito.events(room.room)]
    assert not secrets.findall(json.dumps(contents, ensure_ascii=False).replace("\\n", " "))
    assert not saito.client.invited_rooms
