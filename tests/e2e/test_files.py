"""A file's way from a command to the room."""


async def test_a_replay_comes_as_a_file(side):
    game = await side.game()
    await game.room.say(game.gm, "Night falls on the docks.")
    await game.room.ask(game.ren, "hack")
    asked = await game.room.say(game.ren, "/replay")
    name, data = await game.room.file_for(asked)
    assert name.endswith(".html")
    assert b"Night falls on the docks." in data


async def test_the_room_is_told_of_a_file_that_is_too_large_and_play_goes_on(telegram, api):
    game = await telegram.game()
    api.most_upload_bytes = 10
    await game.room.ask(game.ren, "hack")
    await game.room.say(game.ren, "/replay")
    await game.room.expect(".html is too large")
    assert "#2" in (await game.room.ask(game.ren, "hack")).text


async def test_a_pack_saved_by_notepad_is_loaded_from_an_upload(side):
    game = await side.game()
    pack = "extends: gits\r\nname: 항구의 밤\r\nrolling: {dice: 2d6}\r\n".encode("utf-16")
    await game.room.send_file(game.gm, "harbor.yaml", pack, caption="/pack")
    await game.room.expect("항구의 밤")
    assert "2d6 [" in (await game.room.ask(game.ren, "spout lore")).text
