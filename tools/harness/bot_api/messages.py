"""People and their messages."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from tools.harness.bot_api.content import Content, entities
from tools.harness.bot_api.wire import Json
from tools.harness.waiting import until

if TYPE_CHECKING:
    from tools.harness.bot_api.chats import Chat
    from tools.harness.bot_api.server import BotApi


@dataclass(eq=False)
class User:
    api: BotApi = field(repr=False)
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False
    seen: list[str] = field(default_factory=list, repr=False)

    @property
    def account(self) -> str:
        return f"telegram:{self.id}"

    @property
    def received(self) -> str:
        """All that the bot ever let this user see: texts, buttons with their data, and answers to presses."""
        return "\n".join(self.seen)

    @cached_property
    def private(self) -> Chat:
        """The chat with the bot, which the bot may write in once the user has."""
        return self.api.open_chat(self.id, "private", self.name, [self])

    def wire(self) -> Json:
        optional = {"language_code": self.language, "username": self.username}
        known = {key: value for key, value in optional.items() if value}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **known}


@dataclass
class Document:
    name: str
    data: bytes = field(repr=False)
    media_type: str = "application/octet-stream"


@dataclass(eq=False)
class Message:
    chat: Chat = field(repr=False)
    id: int
    author: User
    versions: list[Content]
    topic: int | None = None
    reply_to: Message | None = None
    extra: Json = field(default_factory=dict)
    caption: bool = False
    document: Document | None = None
    deleted: bool = False
    pinned: bool = False
    expected: bool = False
    date: int = field(default_factory=lambda: int(time.time()))

    @property
    def content(self) -> Content:
        return self.versions[-1]

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def edited(self) -> bool:
        return len(self.versions) > 1

    @property
    def buttons(self) -> dict[str, str]:
        """Each button's label, with its data."""
        return {button["text"]: button["callback_data"] for row in self.content.rows for button in row}

    @property
    def labels(self) -> list[str]:
        return list(self.buttons)

    def edit(self, text: str, marks: Mapping[str, str] | None = None) -> None:
        self.versions.append(Content(text, entities=entities(text, marks)))
        self.chat.tell_bot(self, "edited_message", edit_date=int(time.time()))

    def delete(self) -> None:
        """Telegram tells a bot nothing of this."""
        self.deleted = True

    def tap(self, user: User, label: str = "", *, data: str | None = None) -> str:
        """Press the button with this label, or with these words in it, and give the press's id.

        With `data`, press a button that is not there, as a stale or altered client can.
        """
        if data is None:
            matches = [label] if label in self.buttons else [each for each in self.buttons if label in each]
            assert len(matches) == 1, f"{label!r} names no one button of {self.labels}"
            data = self.buttons[matches[0]]
        api = self.chat.api
        press = str(api.next_id())
        api.presses[press] = user
        query = {"id": press, "from": user.wire(), "chat_instance": str(self.chat.id), "data": data}
        message = self.wire()
        if self.deleted or time.time() - self.date > 48 * 3600:
            message = {"message_id": self.id, "chat": self.chat.wire(), "date": 0}  # an InaccessibleMessage
        api.updates.push("callback_query", {**query, "message": message})
        return press

    async def press(self, user: User, label: str = "", *, data: str | None = None) -> str:
        """Tap, wait for the bot's answer, and give its text."""
        press, answers = self.tap(user, label, data=data), self.chat.api.answers
        await until(lambda: press in answers, "the answer to a press")
        return str(answers[press].get("text", ""))

    def wire(self, nested: bool = False) -> Json:
        wire: Json = {"message_id": self.id, "date": self.date, "chat": self.chat.wire(), "from": self.author.wire()}
        if self.document:
            file_id = f"{self.chat.id}_{self.id}"
            wire["document"] = {"file_id": file_id, "file_unique_id": file_id, "file_name": self.document.name}
        elif self.caption:
            wire["photo"] = [{"file_id": "photo", "file_unique_id": "photo", "width": 1, "height": 1}]
        if self.text:
            wire["caption" if self.caption or self.document else "text"] = self.text
        if self.content.entities:
            wire["entities" if "text" in wire else "caption_entities"] = self.content.entities
        if self.content.rows:
            wire["reply_markup"] = {"inline_keyboard": self.content.rows}
        target = self.reply_to
        if self.topic and self.chat.forum:
            wire |= {"message_thread_id": self.topic, "is_topic_message": True}
            target = target or self.chat.history[self.topic]
        elif target and self.chat.kind == "supergroup":
            wire["message_thread_id"] = target.id
        if target and target is not self and not nested:
            wire["reply_to_message"] = target.wire(nested=True)
        return wire | self.extra

    def __str__(self) -> str:
        marks = {"edited": self.edited, "pinned": self.pinned, "deleted": self.deleted}
        notes = [f"to {self.reply_to.id}"] if self.reply_to else []
        notes += [self.document.name] if self.document else []
        notes += [mark for mark, holds in marks.items() if holds]
        head = f"{self.id}. {self.author.name}" + (f" ({', '.join(notes)})" if notes else "")
        rows = [" ".join(f"[{button['text']}]" for button in row) for row in self.content.rows]
        return "\n    ".join(f"{head}: {self.text}".split("\n") + rows)
