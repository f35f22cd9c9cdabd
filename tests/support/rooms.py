"""A room with the bot in it, played in the same way on either platform.

docks = TelegramRoom(api.group("Docks", gm, yuna))
forum = await MatrixRoom.open(bot_user_id, batou, ren, encrypted=True)
await docks.ask(gm, "/start ko")                         # the bot's reply to that message
await link(docks, gm, forum, batou)
prompt = await forum.ask(ren, "Can I check the door?")
await forum.choose(batou, prompt, "Discern")             # a button, or a reaction
await docks.expect("#1")                                 # the first such message of the bot's not yet expected
await docks.catch_up(gm)                                 # before checking that something did not come
"""

import re

from tests.support.waiting import until

SCORES = "str 15 con 12 dex 16 int 13 wis 9 cha 8"


class _Room:
    @property
    def texts(self):
        return [message.text for message in self.from_bot]

    def holding(self, words):
        return [message for message in self.from_bot if words in message.text]

    async def ask(self, user, text, **details):
        return await self.reply_to(await self.say(user, text, **details))

    async def reply_to(self, said):
        return await self._next(lambda message: message.reply_to == said, "a reply")

    async def expect(self, *words):
        return await self._next(lambda message: all(word in message.text for word in words), words)

    async def edited(self, message, words):
        """Wait until an edit has put these words in a message, and give it as it is then."""
        return await until(
            lambda: next((each for each in self.holding(words) if each.id == message.id), None),
            lambda: f"{words!r} in message {message.id} of:\n{self.transcript}",
        )

    async def catch_up(self, user):
        """The bot answers a command only after all that was said here before it, and all that its log then held."""
        await self.ask(user, "/lang")

    async def _next(self, fits, what):
        message = await until(
            lambda: next((each for each in self.from_bot if each.id not in self._expected and fits(each)), None),
            lambda: f"{what} in:\n{self.transcript}",
        )
        self._expected.add(message.id)
        return message


class TelegramRoom(_Room):
    def __init__(self, chat):
        """`chat` is a chat or a topic of the Bot API stand-in."""
        self.chat = chat
        self.id = chat.room
        self._expected = set()

    @property
    def from_bot(self):
        return self.chat.from_bot

    @property
    def transcript(self):
        return self.chat.transcript

    async def say(self, user, text, **details):
        return self.chat.say(user, text, **details)

    async def send_file(self, user, name, data, caption=""):
        return self.chat.send_file(user, name, data, caption)

    async def file_for(self, said):
        message = await self._next(lambda each: each.reply_to == said and each.document, "a file")
        return message.document.name, message.document.data

    async def choose(self, user, prompt, label):
        """Gives what the bot showed to the presser alone."""
        return await prompt.press(user, label)

    async def refusal_of(self, user, prompt, label):
        return await self.choose(user, prompt, label)


class MatrixRoom(_Room):
    def __init__(self, bot, reader, room):
        """The room as `reader`'s client shows it."""
        self.bot, self.reader, self.room = bot, reader, room
        self.id = f"matrix:{room}"
        self._expected = set()

    @classmethod
    async def open(cls, bot, host, *guests, **options):
        room = cls(bot, host, await host.create_room(bot, *guests, **options))
        await room.expect("ghostdice")
        return room

    @property
    def from_bot(self):
        return self.reader.posts(self.room, sender=self.bot)

    @property
    def transcript(self):
        return self.reader.transcript(self.room)

    async def say(self, user, text, **details):
        return await user.say(self.room, text, **details)

    async def send_file(self, user, name, data, caption=""):
        return await user.send_file(self.room, name, data, caption)

    async def file_for(self, said):
        message = await self._next(lambda each: each.reply_to == said and "filename" in each.content, "a file")
        return message.content["filename"], await self.reader.download(message)

    async def choose(self, user, prompt, label):
        keycap = re.search(rf"^(\d\ufe0f\u20e3|🔟) .*{re.escape(label)}", prompt.text, re.MULTILINE)
        assert keycap, f"{label!r} is no choice of:\n{prompt.text}"
        await user.react(self.room, prompt.id, keycap[1])

    async def refusal_of(self, user, prompt, label):
        await self.choose(user, prompt, label)
        return (await self.reply_to(prompt.id)).text


async def ask_to_link(first, gm, second, host):
    """Give the question that the GM is then asked in the first room."""
    code = re.search(r"link (\w{8})$", (await first.ask(gm, "/link")).text, re.MULTILINE)[1]
    await second.ask(host, f"/link {code}")
    return await first.expect("🔗", host.name)


async def link(first, gm, second, host):
    question = await ask_to_link(first, gm, second, host)
    await first.choose(gm, question, "Yes" if "GM" in question.text else "예")
    for room in (first, second):
        await room.expect("🔗", "/lang" if isinstance(room, TelegramRoom) else "!lang")
