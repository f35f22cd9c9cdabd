"""Slow games, and games across rooms and platforms."""

from datetime import timedelta

from tools.harness.rooms import ask_to_link, link


async def test_pending_recap_and_playing_for_someone_who_is_away(side):
    game = await side.game()
    room, gm, ren = game.room, game.gm, game.ren
    await room.say(ren, "The rain will not stop.")
    assert "Ren is away" in (await room.ask(ren, "/away")).text
    assert "#1 Ren · Hack" in (await room.ask(gm, "/as Ren hack")).text
    await room.say(gm, "The terminal goes dark.")
    first = await room.ask(game.mika, "Can I check the door?")

    side.bot.now += timedelta(days=3)
    listing = await room.ask(gm, "/pending")
    assert "GM · 3 days" in listing.text
    await room.choose(gm, listing, "Discern")
    for question in (first, listing):
        await room.edited(question, "✔ Discern")
    await room.expect("#2 Mika · Discern")

    recap = (await room.ask(ren, "/recap")).text
    assert all(words in recap for words in ("#1 Ren · Hack", "Mika: Can I check the door?", "#2 Mika"))
    assert "rain" not in recap


async def test_a_reminder_comes_once_across_restarts_and_never_in_quiet_hours(side):
    game = await side.game()
    room, bot = game.room, side.bot
    await room.ask(game.gm, "/remind 2h 22-8 Asia/Seoul")  # where it is now 21:00
    await room.ask(game.gm, "/call Ren hack")

    async def reminders_after(hours):
        bot.now += timedelta(hours=hours)
        await bot.restart()
        await room.catch_up(game.mika)
        return [reminder for reminder in room.texts if reminder.startswith("⏰")]

    assert not await reminders_after(hours=3)
    (reminder,) = await reminders_after(hours=9)
    assert "Ren" in reminder
    assert await reminders_after(hours=1) == [reminder]


async def test_linked_rooms_share_the_story_from_the_link_until_the_unlink(matrix, telegram):
    game = await matrix.game()
    sealed, gm = game.room, game.gm
    await sealed.say(gm, "The minister is the mole.")
    await sealed.ask(game.ren, "hack")
    togusa = await telegram.person("Togusa")
    plain = await telegram.room("Annex", togusa)

    question = await ask_to_link(sealed, gm, plain, togusa)
    assert "joins an encrypted room to an open one" in question.text
    await sealed.choose(gm, question, "Yes")
    await plain.expect("is linked")
    await sealed.say(gm, "Night falls.")
    await plain.expect("💬 Aramaki (GM): Night falls.")
    await sealed.say(game.ren, "lights a cigarette", msgtype="m.emote")
    await plain.expect("💬 Ren lights a cigarette")
    await plain.say(togusa, "Nice weather.")
    await sealed.expect("💬 Togusa: Nice weather.")

    await sealed.ask(gm, "!relay off")
    await sealed.say(gm, "A whisper in the dark.")
    await sealed.ask(game.mika, "hack")
    await plain.expect("#2 Mika · Hack")
    for command in ("/recap", "/unlink"):
        await plain.ask(togusa, command)
    assert "Only a GM" in plain.texts[-1]

    await sealed.ask(gm, "!unlink 2")
    await sealed.ask(game.ren, "hack")
    assert "no campaign" in (await plain.ask(togusa, "/party")).text
    assert not [words for words in ("mole", "#1 ", "whisper", "#3 ") if words in togusa.received]


async def test_two_accounts_are_one_player_after_a_yes_from_both(matrix, telegram):
    game = await telegram.game()
    ren = await matrix.person("Ren at home")
    home = await matrix.room("Home", ren, encrypted=False)
    await link(game.room, game.gm, home, ren)

    question = await home.ask(ren, "!iam Ren")
    assert "to answer" in await home.refusal_of(ren, question, "Yes")
    question = await game.room.expect("Ren at home", "you?")
    for other in (game.mika, game.gm):
        assert "to answer" in await game.room.refusal_of(other, question, "Yes")
    assert "no character" in (await home.ask(ren, "!sheet")).text

    await game.room.choose(game.ren, question, "Yes")
    await home.expect("accounts are now one player")
    assert "#1 Ren · Hack" in (await home.ask(ren, "hack")).text
    assert "#2 Ren · Hack" in (await game.room.ask(game.ren, "hack")).text
