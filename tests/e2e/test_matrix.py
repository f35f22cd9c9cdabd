"""What an encrypted play-by-post room on Matrix expects of a bot."""

import re

import nio

from tools.harness.rooms import MatrixRoom
from tools.harness.waiting import until

DOUBT = "Can I search the room for clues?"


async def test_mentions_threads_replies_reactions_and_emotes(matrix):
    game = await matrix.game()
    room, gm, ren = game.room, game.gm, game.ren

    question = await room.ask(ren, DOUBT)
    assert question.content["m.mentions"] == {"user_ids": [gm.id]}
    assert f'href="https://matrix.to/#/{gm.id}"' in question.html
    assert question.text.endswith("Reply to this message with a number, or react with it.")
    await until(lambda: len(room.holding("❓")[0].reactions) == 3, "the ready-made reactions")
    await room.choose(gm, question, "Discern")
    await room.expect("#1 Ren · Discern")
    assert "No move" not in (await room.edited(question, "✔ Discern")).text

    fallback = f"> <{room.bot}> ❓ Ren\n> 3️⃣ No move\n\n"
    for number, answer in enumerate(["1", "discern", f"{fallback}1", f"{fallback}상황 파악"], 2):
        await room.say(gm, answer, reply_to=(await room.ask(ren, DOUBT)).id)
        await room.expect(f"#{number} Ren · Discern")

    assert "#6 Ren · Melee" in (await room.ask(ren, "punches the guard", msgtype="m.emote")).text

    root = await room.say(gm, "Meanwhile, on the roof.")
    question = await room.ask(game.mika, DOUBT, thread=root)
    await room.choose(gm, question, "Discern")
    assert question.thread == (await room.expect("#7 Mika · Discern")).thread == root

    await room.say(gm, "!gm Mika", mentions=[game.mika])
    await room.expect("Mika is now a GM")
    assert all(post.encrypted for post in room.from_bot)
    assert {post.text[0] for post in room.from_bot if post.content["msgtype"] != "m.notice"} == {"❓", "🎲"}  # a miss
    assert "#7 Mika" in ren.transcript(room.room)


async def test_edits_and_redactions_reach_the_recap_and_never_roll(matrix):
    game = await matrix.game()
    room, ren = game.room, game.ren
    await ren.edit(room.room, await room.say(ren, "It is snowing."), "melee +str")
    await ren.redact(room.room, await room.say(ren, "My phone number is on the wall."))
    assert (await room.ask(game.mika, "!recap")).text.splitlines()[1:] == ["💬 Ren: melee +str"]
    assert not room.holding("🎲")


async def test_secrets_come_by_direct_message(matrix):
    game = await matrix.game()
    matrix.bot.will_roll(777)
    assert "777" not in (await game.room.ask(game.ren, "!secret 1d1000 tailing")).text
    chats = [MatrixRoom(game.room.bot, each, await each.accept_invitation()) for each in (game.gm, game.ren)]
    for chat in chats:
        assert (await chat.expect("tailing", "[777]")).encrypted
    assert "HP 18/18" in (await chats[1].ask(game.ren, "!sheet")).text
    assert not game.mika.client.invited_rooms


async def test_a_message_is_reported_while_its_key_is_missing_and_read_once_it_comes(matrix):
    game = await matrix.game()
    room, ren = game.room, game.ren
    async with ren.keys_held_back(room.room):
        report = await room.ask(ren, "hack")
        assert "could not decrypt a message from Ren" in report.text
    assert "#1 Ren · Hack" in (await room.reply_to(report.reply_to)).text


async def test_all_that_was_missed_is_handled_once_in_order_and_nothing_from_before(matrix):
    gm = await matrix.person("Aramaki")
    bot = matrix.bot.settings.matrix_user
    room = MatrixRoom(bot, gm, await gm.create_room())
    await room.say(gm, "!start ko")
    await gm.invite(room.room, bot)
    await room.expect("I am ghostdice")
    assert "A campaign begins" in (await room.ask(gm, "!start en")).text
    await gm.client.room_put_state(room.room, "m.room.encryption", {"algorithm": "m.megolm.v1.aes-sha2"})
    await until(lambda: gm.client.rooms[room.room].encrypted, "the room's encryption")
    await room.ask(gm, "!roll d6 post0")

    await matrix.bot.stop()
    for number in range(1, 25):
        await room.say(gm, f"!roll d6 post{number}")
    matrix.bot.start()
    await room.expect("post24")
    await matrix.bot.restart()
    await room.catch_up(gm)
    assert re.findall(r"#(\d+) Aramaki · post(\d+)", room.transcript) == [(str(n + 1), str(n)) for n in range(25)]


async def test_the_campaign_follows_a_room_upgrade(matrix, synapse):
    game = await matrix.game(room_version="10", preset=nio.RoomPreset.public_chat)
    old, gm = game.room, game.gm
    await old.ask(game.ren, "hack")
    upgraded = synapse.request("POST", f"rooms/{old.room}/upgrade", {"new_version": "11"}, gm.client.access_token)
    new = MatrixRoom(old.bot, gm, upgraded["replacement_room"])
    await new.expect("just as you left it")
    await game.ren.join(new.room)
    result = await new.ask(game.ren, "hack")
    assert "#2 Ren · Hack" in result.text
    assert result.encrypted
    assert not new.holding("#1 ")
