"""What a Telegram group expects of a bot."""

from tools.harness.rooms import SCORES, TelegramRoom, link
from tools.harness.waiting import free_port, until


async def test_the_welcome_leads_from_privacy_mode_to_a_first_roll(telegram, api):
    api.privacy = True
    gm, ren = api.user("Aramaki"), api.user("Ren")
    room = TelegramRoom(api.group("Docks", gm, ren))
    await room.expect("/start en", "/시작")
    await room.expect("Privacy mode is on", "admin")
    room.chat.add_bot(admin=True)
    assert "/join" in (await room.ask(gm, "/start@ghostdice_bot en")).text

    question = await room.ask(ren, "/join Ren")
    while question.labels:
        await room.choose(ren, question, question.labels[0])
        await room.edited(question, "✔")
        question = await room.reply_to(question.reply_to)
    assert "#1 Ren · Melee" in (await room.ask(ren, "I punch the guard")).text
    assert len(room.holding("Privacy mode")) == 1
    assert not api.refusals


async def test_a_private_start_and_the_log_give_the_link_that_adds_the_bot(telegram, api, caplog):
    caplog.set_level("INFO")
    await telegram.bot.restart()
    ren, address = api.user("Ren"), "https://t.me/ghostdice_bot?startgroup&admin=pin_messages"
    assert address in (await TelegramRoom(ren.private).ask(ren, "/start")).text
    assert address in caplog.text


async def test_the_command_menu_is_in_both_languages(telegram, api):
    await until(lambda: len(api.menus) == 6, "the menus")
    english, korean = dict(api.menus["default", ""]), dict(api.menus["default", "ko"])
    assert "npc" in dict(api.menus["all_chat_administrators", "ko"]).keys() - english.keys()
    assert max(map(len, api.menus.values())) == 12
    assert english.keys() == korean.keys() >= {"start", "join", "sheet", "pending", "help"}
    assert all(english[name] != korean[name] for name in english)


async def test_an_answered_question_is_edited_and_a_needless_one_deleted(telegram):
    game = await telegram.game()
    room = game.room
    answered = await room.ask(game.ren, "Can I check the door?")
    needless = await room.ask(game.mika, "Can I check the window?")
    assert answered.content.notifies == [game.gm.id]
    await room.choose(game.gm, needless, "No move")
    await room.choose(game.gm, answered, "Discern")
    assert "#1 Ren · Discern" in (await room.reply_to(answered.reply_to)).text
    await room.catch_up(game.gm)
    assert "✔ Discern" in answered.text
    assert not answered.labels
    assert needless.deleted


async def test_the_pinned_status_stays_current_with_few_edits(telegram):
    game = await telegram.game(admin=True)
    room = game.room
    await until(lambda: room.chat.pinned and "Mika" in room.chat.pinned[0].text, "the pinned status")
    (status,) = room.chat.pinned
    telegram.bot.status_pause = 3600
    await telegram.bot.restart()
    await room.ask(game.gm, "Ren takes 1 damage")
    await room.edited(status, "17/18")
    versions = len(status.versions)
    for _ in range(4):
        await room.ask(game.gm, "Ren takes 1 damage")
    await room.catch_up(game.gm)
    assert len(status.versions) == versions

    telegram.bot.status_pause = 0.2
    await telegram.bot.restart()
    await room.edited(status, "13/18")
    await room.ask(game.gm, "Ren takes 1 damage")
    await room.edited(status, "12/18")  # at the pause's end, with no further message
    assert room.chat.pinned == [status]


async def test_each_forum_topic_is_a_campaign_or_an_out_of_character_room(telegram, api):
    gm, ren = api.user("Aramaki"), api.user("Ren")
    forum = api.group("Section 9", gm, ren, forum=True)
    docks, tower, lounge = (TelegramRoom(forum.topic(name)) for name in ("Docks", "Tower", "Lounge"))
    for room, name in ((docks, "Ren"), (tower, "Saito")):
        await room.ask(gm, "/start en")
        await room.ask(ren, f"/join {name} {SCORES}")
    await link(docks, gm, lounge, gm)
    await lounge.ask(gm, "/ooc on")

    await lounge.say(ren, "I punch the guard")
    assert "#1 Ren · Hack" in (await docks.ask(ren, "hack")).text
    assert "#1 Saito · Hack" in (await tower.ask(ren, "hack")).text
    assert "XP 1/8" in (await lounge.ask(ren, "/sheet")).text
    assert "Saito" not in docks.transcript
    assert not docks.holding("💬")
    assert not lounge.holding("#1")

    question = await tower.ask(ren, "Can I check the door?")
    question.date -= 30 * 24 * 3600  # a press on so old a message comes without its topic
    assert not await tower.choose(gm, question, "Discern")
    await tower.expect("#2 Saito · Discern")


async def test_the_campaign_follows_a_group_that_becomes_a_supergroup(telegram):
    game = await telegram.game()
    annex = await telegram.room("Annex", game.gm)
    await link(game.room, game.gm, annex, game.gm)
    await game.room.ask(game.ren, "Can I check the door?")
    await game.room.say(game.mika, "It rains on the docks.")
    await annex.expect("It rains")

    moved = TelegramRoom(game.room.chat.migrate())
    await moved.say(game.gm, "/pending")
    listing = await moved.expect("Whose move it is", "❓ Ren", "which move")
    assert listing.text.count("❓") == 1
    await moved.choose(game.gm, listing, "Discern")
    await moved.expect("#1 Ren · Discern")
    assert not moved.holding("It rains")
    assert not moved.holding("I am ghostdice")

    # A move that the bot is not told of shows in the refusal of its next message.
    unannounced = TelegramRoom(annex.chat.migrate(announce=False))
    await moved.ask(game.mika, "hack")
    await unannounced.expect("#2 Mika · Hack")


async def test_a_caption_rolls_but_no_edit_forward_or_anonymous_admin_does(telegram):
    game = await telegram.game()
    room, ren = game.room, game.ren
    (await room.say(ren, "It rains.")).edit("melee +str")
    await room.say(ren, "shoot", forwarded=True)
    assert "anonymous" in (await room.ask(game.gm, "/damage Ren 3", anonymous=True)).text
    assert "anonymous" in (await room.ask(ren, "hack", anonymous=True)).text
    result = await room.ask(ren, "discern", caption=True)
    assert "#1 Ren · Discern" in result.text
    result.reply_to.edit("hack")
    assert "💬 Ren: melee +str" in (await room.ask(game.mika, "/recap")).text
    assert not room.holding("#2")


async def test_a_room_that_takes_the_bot_back_gets_what_it_missed(telegram):
    game = await telegram.game()
    annex = await telegram.room("Annex", game.gm)
    await link(game.room, game.gm, annex, game.gm)
    annex.chat.kick_bot()
    for player in (game.ren, game.mika):
        await game.room.ask(player, "hack")
    assert not annex.holding("🎲")

    annex.chat.add_bot()
    await annex.expect("just as you left it")
    assert [result.text[:9] for result in annex.holding("🎲")] == ["🎲 #1 Ren ", "🎲 #2 Mika"]


async def test_a_private_chat_has_the_sheet_and_the_gms_preparation(telegram):
    game = await telegram.game()
    elsewhere = await telegram.room("Tower", game.mika, game.ren)
    await elsewhere.ask(game.mika, "/start en")
    await elsewhere.catch_up(game.ren)  # Ren only looks on there
    rens, gms = TelegramRoom(game.ren.private), TelegramRoom(game.gm.private)
    assert "I am ghostdice" in (await rens.ask(game.ren, "/start")).text
    assert "HP 18/18" in (await rens.ask(game.ren, "/sheet")).text
    assert "Only a GM" in (await rens.ask(game.ren, "/npc rat hp 1")).text

    assert "walker is prepared" in (await gms.ask(game.gm, "/npc walker hp 731 armor 3 d10")).text
    for room in (rens, game.room):
        await room.ask(game.ren, "/party")
    assert "walker" not in game.ren.received
    entrance = await game.room.ask(game.gm, "/npc walker")
    assert "Enter walker" in entrance.text
    party = await game.room.ask(game.gm, "/party")
    assert "walker HP 731/731" in await party.press(game.gm, "Peek")
    assert "not for you" in await party.press(game.ren, "Peek")


async def test_a_secret_roll_is_a_button_for_the_roller_and_the_gm(telegram):
    game = await telegram.game()
    telegram.bot.will_roll(777)
    roll = await game.room.ask(game.ren, "/secret 1d1000 tailing")
    assert "777" not in roll.text
    for reader in (game.ren, game.gm):
        assert "[777]" in await roll.press(reader, "Peek")
    assert "not for you" in await roll.press(game.mika, "Peek")


async def test_a_game_by_webhook(telegram, api):
    address = f"127.0.0.1:{free_port()}"
    telegram.bot.settings = api.settings(telegram_webhook_url=f"http://{address}/hook", telegram_webhook_listen=address)
    await telegram.bot.restart()
    await until(lambda: api.updates.webhook, "the webhook")
    game = await telegram.game()
    await game.room.choose(game.gm, await game.room.ask(game.ren, "Can I check the door?"), "Discern")
    api.updates.repeat(2)
    await game.room.catch_up(game.gm)
    assert [result.text.splitlines()[0] for result in game.room.holding("🎲")] == ["🎲 #1 Ren · Discern"]
    assert not api.calls["getUpdates"]


async def test_a_campaign_goes_on_when_the_bot_is_made_private(telegram, api):
    game = await telegram.game()
    await api.settled()
    telegram.bot.settings = api.settings(telegram_allow=str(game.gm.id))
    await telegram.bot.restart()
    await game.room.say(game.ren, "hack")
    await game.room.expect("This bot is private")
    await game.room.ask(game.gm, "/help")
    assert "#1 Ren · Hack" in (await game.room.ask(game.ren, "hack")).text
    assert "HP 18/18" in (await TelegramRoom(game.ren.private).ask(game.ren, "/sheet")).text
