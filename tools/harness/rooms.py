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
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from tools.harness.bot_api.chats import Room
from tools.harness.bot_api.messages import Message, User
from tools.harness.matrix_user import MatrixUser, Post
from tools.harness.waiting import until

SCORES = "str 15 con 12 dex 16 int 13 wis 9 cha 8"

U = TypeVar("U", bound=User | MatrixUser)
M = TypeVar("M", bound=Message | Post)


class GameRoom(ABC, Generic[U, M]):
    """`U` is the platform's kind of user, and `M` its kind of message."""

    def __init__(self, room_id: str) -> None:
        self.id = room_id
        self._expected: set[int | str] = set()

    @property
    @abstractmethod
    def from_bot(self) -> list[M]: ...

    @property
    @abstractmethod
    def transcript(self) -> str: ...

    @abstractmethod
    async def say(self, user: U, text: str, **details: Any) -> object:
        """Gives what a reply to the message has as its `reply_to`."""

    @abstractmethod
    async def choose(self, user: U, prompt: M, label: str) -> str | None: ...

    @property
    def texts(self) -> list[str]:
        return [message.text for message in self.from_bot]

    def holding(self, words: str) -> list[M]:
        return [message for message in self.from_bot if words in message.text]

    async def ask(self, user: U, text: str, **details: Any) -> M:
        return await self.reply_to(await self.say(user, text, **details))

    async def reply_to(self, said: object) -> M:
        return await self._next(lambda message: message.reply_to == said, "a reply")

    async def expect(self, *words: str) -> M:
        return await self._next(lambda message: all(word in message.text for word in words), words)

    async def edited(self, message: M, words: str) -> M:
        """Wait until an edit has put these words in a message, and give it as it is then."""
        return await until(
            lambda: next((each for each in self.holding(words) if each.id == message.id), None),
            lambda: f"{words!r} in message {message.id} of:\n{self.transcript}",
        )

    async def catch_up(self, user: U) -> None:
        """The bot answers a command only after all that was said here before it, and all that its log then held."""
        await self.ask(user, "/lang")

    async def _next(self, fits: Callable[[M], object], what: object) -> M:
        message = await until(
            lambda: next((each for each in self.from_bot if each.id not in self._expected and fits(each)), None),
            lambda: f"{what} in:\n{self.transcript}",
        )
        self._expected.add(message.id)
        return message


class TelegramRoom(GameRoom[User, Message]):
    def __init__(self, chat: Room) -> None:
        """`chat` is a chat or a topic of the Bot API stand-in."""
        super().__init__(chat.room)
        self.chat = chat

    @property
    def from_bot(self) -> list[Message]:
        return self.chat.from_bot

    @property
    def transcript(self) -> str:
        return self.chat.transcript

    async def say(self, user: User, text: str, **details: Any) -> Message:
        return self.chat.say(user, text, **details)

    async def send_file(self, user: User, name: str, data: bytes, caption: str = "") -> Message:
        return self.chat.send_file(user, name, data, caption)

    async def file_for(self, said: Message) -> tuple[str, bytes]:
        message = await self._next(lambda each: each.reply_to == said and each.document, "a file")
        assert message.document
        return message.document.name, message.document.data

    async def choose(self, user: User, prompt: Message, label: str) -> str:
        """Gives what the bot showed to the presser alone."""
        return await prompt.press(user, label)

    async def refusal_of(self, user: User, prompt: Message, label: str) -> str:
        return await self.choose(user, prompt, label)


class MatrixRoom(GameRoom[MatrixUser, Post]):
    def __init__(self, bot: str, reader: MatrixUser, room: str) -> None:
        """The room as `reader`'s client shows it."""
        super().__init__(f"matrix:{room}")
        self.bot, self.reader, self.room = bot, reader, room

    @classmethod
    async def open(cls, bot: str, host: MatrixUser, *guests: MatrixUser | str, **options: Any) -> Self:
        room = cls(bot, host, await host.create_room(bot, *guests, **options))
        await room.expect("ghostdice")
        return room

    @property
    def from_bot(self) -> list[Post]:
        return self.reader.posts(self.room, sender=self.bot)

    @property
    def transcript(self) -> str:
        return self.reader.transcript(self.room)

    async def say(self, user: MatrixUser, text: str, **details: Any) -> str:
        return await user.say(self.room, text, **details)

    async def send_file(self, user: MatrixUser, name: str, data: bytes, caption: str = "") -> str:
        return await user.send_file(self.room, name, data, caption)

    async def file_for(self, said: str) -> tuple[str, bytes]:
        message = await self._next(lambda each: each.reply_to == said and "filename" in each.content, "a file")
        return message.content["filename"], await self.reader.download(message)

    async def choose(self, user: MatrixUser, prompt: Post, label: str) -> None:
        keycap = re.search(rf"^(\d\ufe0f\u20e3|🔟) .*{re.escape(label)}", prompt.text, re.MULTILINE)
        assert keycap, f"{label!r} is no choice of:\n{prompt.text}"
        await user.react(self.room, prompt.id, keycap[1])

    async def refusal_of(self, user: MatrixUser, prompt: Post, label: str) -> str:
        await self.choose(user, prompt, label)
        return (await self.reply_to(prompt.id)).text


async def ask_to_link(first: GameRoom[U, M], gm: U, second: GameRoom[Any, Any], host: User | MatrixUser) -> M:
    """Give the question that the GM is then asked in the first room."""
    code = re.search(r"link (\w{8})$", (await first.ask(gm, "/link")).text, re.MULTILINE)
    assert code, f"no code in:\n{first.transcript}"
    await second.ask(host, f"/link {code[1]}")
    return await first.expect("🔗", host.name)


async def link(first: GameRoom[U, M], gm: U, second: GameRoom[Any, Any], host: User | MatrixUser) -> None:
    question = await ask_to_link(first, gm, second, host)
    await first.choose(gm, question, "Yes" if "GM" in question.text else "예")
    for room in (first, second):
        await room.expect("🔗", "/lang" if isinstance(room, TelegramRoom) else "!lang")
