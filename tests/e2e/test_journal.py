"""The table's memory, on each platform."""


async def test_a_handout_is_kept_by_a_reply_found_by_a_question_and_sent_again(side):
    game = await side.game()
    room = game.room
    handout = await room.send_file(game.gm, "tides.png", b"pixels", caption="The ferryman's tide table.")
    await room.say(game.ren, "/note", reply_to=handout)
    await room.expect("Note 1", "tide table", "tides.png")
    assert "tide table" in (await room.ask(game.ren, "who was the ferryman again?")).text
    assert await room.file_for(await room.say(game.ren, "/note 1")) == ("tides.png", b"pixels")
