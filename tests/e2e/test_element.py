"""A game whose players are on Element's own stack, and deal only with cross-signed devices."""

import pytest

from tests.support.element.client import Element
from tools.harness.matrix_user import keycap
from tools.harness.rooms import SCORES, MatrixRoom
from tools.harness.waiting import until


@pytest.fixture
async def element(synapse, tmp_path):
    async with Element(synapse, tmp_path / "element.log") as running:
        yield running


@pytest.mark.timeout(600)  # it has many steps, and each has a limit of its own
async def test_a_game_in_an_encrypted_room(matrix, element):
    gm, ren, mika = people = [await element.user(name) for name in ("Aramaki", "Ren", "Mika")]
    room = await open_game(matrix, gm, ren, mika)

    await answer_by_reaction_and_by_reply(room, gm, ren)
    await quote_and_edit(room, ren, mika)
    await hide_words_under_a_spoiler(room, gm, ren)
    await roll_in_secret(room, matrix.bot, gm, ren, mika)
    await download_the_replay(room, mika)
    await mention_a_player(room, gm, mika)

    for person in people:
        await MatrixRoom(room.bot, person, room.room).expect("Mika is now a GM")
        posts = [post for each in person.rooms for post in person.posts(each, sender=room.bot)]
        assert [post for post in posts if post.warning or not post.encrypted] == []
    assert not room.holding("decrypt")


async def test_these_players_shut_out_an_unsigned_device(element, matrix_user):
    """Without this, the game above would say nothing about the bot's cross-signing."""
    ren, unsigned = await element.user("Ren"), await matrix_user("Togusa")
    room = await ren.create_room()
    await ren.invite(room, unsigned.id)
    await unsigned.join(room)
    await ren.learn_device(unsigned.id, signed=False)

    await unsigned.say(room, "Anyone there?")
    await until(lambda: "[UNSIGNED_SENDER_DEVICE]" in ren.transcript(room), lambda: ren.transcript(room))
    said = await ren.say(room, "Only for signed devices.")
    await until(lambda: said in unsigned.everything(), "Ren's message")
    assert "Only for signed" not in unsigned.everything()


async def open_game(matrix, gm, *players):
    """The bot is invited while it is down, or its welcome could reach a client before the news of its device does."""
    bot = (await matrix.room("Elsewhere", await matrix.person("Togusa"))).bot  # by now it has signed its device
    await matrix.bot.stop()
    room = MatrixRoom(bot, gm, await gm.create_room(*players))
    await gm.invite(room.room, bot)
    for person in (gm, *players):
        for other in (bot, gm.id, *(player.id for player in players)):
            await person.learn_device(other)
    matrix.bot.start()
    await room.expect("I am ghostdice")
    await room.ask(gm, "!start en")
    for player in players:
        await room.ask(player, f"!join {player.name} {SCORES}")
    return room


async def answer_by_reaction_and_by_reply(room, gm, ren):
    question = await room.ask(ren, "Can I search the room for clues?")
    assert gm.pill(gm.name) in question.html
    assert question.highlighted
    assert not (await MatrixRoom(room.bot, ren, room.room).expect("❓")).highlighted
    await until(lambda: {keycap(1), keycap(2)} <= set(room.holding("❓")[0].reactions), "the ready-made reactions")
    await room.choose(gm, question, "Discern")
    assert not (await room.expect("#1 Ren · Discern")).highlighted
    assert (await room.edited(question, "✔ Discern")).edited

    await room.say(gm, "1", reply_to=(await room.ask(ren, "Can I search the room for clues?")).id)
    await room.expect("#2 Ren · Discern")


async def quote_and_edit(room, ren, mika):
    quotation = "<blockquote>\n<p>I punch the guard.</p>\n</blockquote>\n<p>That was brave.</p>\n"
    await room.say(mika, "> I punch the guard.\n\nThat was brave.", html=quotation)
    await ren.edit(room.room, await room.say(ren, "It is snowing."), "I punch the snowman.")
    recap = await room.ask(mika, "!recap")
    assert "Ren: I punch the snowman." in recap.text
    assert "snowing" not in recap.text
    assert "#3 Mika · Melee" in (await room.ask(mika, "I punch the guard.")).text


async def hide_words_under_a_spoiler(room, gm, ren):
    await room.say(gm, "It was the mole.", html="It was <span data-mx-spoiler>the mole</span>.")
    recap = await room.ask(ren, "!recap")
    assert "It was <span data-mx-spoiler>the mole</span>." in recap.html
    assert "It was ▒▒▒." in recap.text


async def roll_in_secret(room, bot, gm, ren, mika):
    bot.will_roll(777)
    assert "777" not in (await room.ask(ren, "!secret 1d1000 tailing")).text
    chats = [MatrixRoom(room.bot, reader, await reader.accept_invitation()) for reader in (gm, ren)]
    for chat in chats:
        await chat.expect("tailing", "[777]")
    assert "HP 18/18" in (await chats[1].ask(ren, "!sheet")).text
    assert list(mika.rooms) == [room.room]


async def download_the_replay(room, mika):
    name, data = await room.file_for(await room.say(mika, "!replay"))
    page = data.decode()
    assert name.endswith(".html")
    assert "I punch the snowman." in page
    assert "[777]" not in page


async def mention_a_player(room, gm, mika):
    html = f"!gm {mika.pill('our medic')}"  # so that only the link can say who is meant
    assert "Mika is now a GM" in (await room.ask(gm, "!gm our medic", html=html, mentions=[mika])).text
