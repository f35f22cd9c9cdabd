"""A strict stand-in for Telegram's Bot API, over HTTP on loopback. It refuses what Telegram would.

async with BotApi() as api:                  # BotApi(privacy=True, rate_limits=True) for Telegram's defaults
    start_the_bot(env=api.environment)       # or in this process, with api.settings()
    gm, ren = api.user("Aramaki"), api.user("Ren", language="ko")
    group = api.group("The docks", gm, ren)  # the first member adds the bot; also admin=True, forum=True

    said = group.say(ren, "I shoot")         # also reply_to=, mentions=, anonymous=, caption=, forwarded=
    prompt = await group.expect("Which move")   # the first such message of the bot's not yet expected
    assert prompt.reply_to is said and "Shoot" in prompt.labels
    alert = await prompt.press(gm, "Shoot")  # what the bot showed to the presser alone, or ""
    said.edit("I run")
    group.send_file(gm, "rules.yaml", b"…", caption="/pack")   # a file of the bot's is `message.document`
    group.say(ren, "I hide", marks={"hide": "spoiler"})        # an entity; group.send(ren, rich_message=…)
    print(group.transcript)                  # with buttons, edits and pins
    assert "hp 12" not in ren.received       # every version of every message in Ren's chats, and Ren's alerts

    ren.private.say(ren, "/sheet")
    supergroup = group.migrate()             # also kick_bot(), mute_bot(), add_bot(), kick(ren), topic("OOC")
    api.fail("sendMessage", 502, times=2)    # also 429, "hang" and "lose"; api.updates.repeat()
    await api.settled()                      # the bot has confirmed every update
    assert not api.refusals
"""

from tools.harness.bot_api.server import BotApi

__all__ = ["BotApi"]
