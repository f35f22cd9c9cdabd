"""Chats and forum topics, and what their members can do in them."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from tools.harness.bot_api.content import Content, entities, entity
from tools.harness.bot_api.messages import Document, Message, User
from tools.harness.bot_api.wire import Json
from tools.harness.waiting import until

if TYPE_CHECKING:
    from tools.harness.bot_api.server import BotApi

_ADMIN_RIGHTS = (
    "can_be_edited",
    "can_change_info",
    "can_delete_messages",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_pin_messages",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
)
_SERVICE_FIELDS = {"forum_topic_created", "migrate_from_chat_id", "migrate_to_chat_id", "new_chat_members"}


class Room:
    """A chat, or one topic of it."""

    def __init__(self, chat: Chat, topic_id: int | None = None) -> None:
        self.chat = chat
        self.topic_id = topic_id

    @property
    def room(self) -> str:
        return f"telegram:{self.chat.id}" + (f"#{self.topic_id}" if self.topic_id else "")

    @property
    def messages(self) -> list[Message]:
        here = (each for each in self.chat.history.values() if each.topic == self.topic_id)
        return [each for each in here if each.text or each.document]

    @property
    def from_bot(self) -> list[Message]:
        return [each for each in self.messages if each.author is self.chat.api.bot and not each.deleted]

    @property
    def pinned(self) -> list[Message]:
        return [each for each in self.from_bot if each.pinned]

    @property
    def transcript(self) -> str:
        return "\n".join(map(str, self.messages))

    def say(
        self,
        user: User,
        text: str,
        *,
        reply_to: Message | None = None,
        mentions: Iterable[User] = (),
        marks: Mapping[str, str] | None = None,
        anonymous: bool = False,
        caption: bool = False,
        forwarded: bool = False,
    ) -> Message:
        """`mentions` are users whose names are in the text. `marks` gives words of it their kind of entity."""
        chat, extra = self.chat, {}
        named = [entity(text, each.name, "text_mention") | {"user": each.wire()} for each in mentions]
        content = Content(text, entities=named + entities(text, marks))
        if forwarded:
            extra["forward_origin"] = {"type": "hidden_user", "date": 1, "sender_user_name": "Somebody"}
        if anonymous:
            user = User(chat.api, 1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
            extra["sender_chat"] = chat.wire()
        if chat.kind == "private" and chat.bot_status == "left":
            chat.bot_status = "member"
        message = chat.post(user, content, topic=self.topic_id, reply_to=reply_to, extra=extra, caption=caption)
        chat.tell_bot(message)
        return message

    def send(self, user: User, **fields: object) -> Message:
        """A message with no text, such as a `rich_message`, a `poll` or a `sticker`."""
        message = self.chat.post(user, Content(""), topic=self.topic_id, extra=fields)
        self.chat.tell_bot(message)
        return message

    def send_file(self, user: User, name: str, data: bytes, caption: str = "") -> Message:
        message = self.chat.post(user, Content(caption), topic=self.topic_id, document=Document(name, data))
        self.chat.tell_bot(message)
        return message

    async def expect(self, *words: str, seconds: float = 60) -> Message:
        """Wait for a message of the bot's that holds all these words, and that no earlier call has given."""

        def find() -> Message | None:
            unread = (each for each in self.from_bot if not each.expected)
            return next((each for each in unread if all(word in each.text for word in words)), None)

        message = await until(find, lambda: f"{words} in:\n{self.transcript}", seconds)
        message.expected = True
        return message


class Chat(Room):
    def __init__(
        self, api: BotApi, chat_id: int, kind: str, title: str, members: Iterable[User], forum: bool = False
    ) -> None:
        super().__init__(self)
        self.api, self.id, self.kind, self.title, self.forum = api, chat_id, kind, title, forum
        self.members = list(members)
        self.admins: list[User] = []
        self.history: dict[int, Message] = {}
        self.bot_status = "left"
        self.privacy = api.privacy
        self.successor: Chat | None = None
        self._last_bot: User | None = None
        self._banned: set[User] = set()
        self._restricted: set[User] = set()

    def add_bot(self, admin: bool = False) -> None:
        """Add, promote or unblock the bot. A change of privacy mode reaches a group only when the bot joins it."""
        if not self.has_bot:
            self.privacy = self.api.privacy
        self._change_status("administrator" if admin else "member")

    def kick_bot(self) -> None:
        """In a private chat, block it."""
        self._change_status("kicked")

    def mute_bot(self) -> None:
        self._change_status("restricted")

    def leave(self, user: User) -> None:
        self.members.remove(user)

    def kick(self, user: User) -> None:
        self.leave(user)
        self._banned.add(user)

    def restrict(self, user: User) -> None:
        self._restricted.add(user)

    def standing(self, user: User) -> Json:
        if user in self._banned:
            return {"status": "kicked", "until_date": 0}
        if user in self._restricted:
            return {"status": "restricted", "is_member": user in self.members, "can_send_messages": False}
        if user in self.admins and user in self.members:
            return {"status": "administrator", "is_anonymous": False, **dict.fromkeys(_ADMIN_RIGHTS, True)}
        return {"status": "member" if user in self.members else "left"}

    def topic(self, name: str) -> Room:
        assert self.forum
        opening = self._announce(forum_topic_created={"name": name, "icon_color": 0})
        opening.topic = opening.id
        return Room(self, opening.id)

    def migrate(self, announce: bool = True) -> Chat:
        """Become a supergroup, and give it. Its message ids start afresh, and the bot's join comes first."""
        new = self.successor = self.api.open_chat(self.api.supergroup_id(), "supergroup", self.title, self.members)
        new.bot_status, new.privacy = self.bot_status, self.privacy
        if announce:
            new._report_status({"user": self.api.bot.wire(), "status": "left"})
            self._announce(migrate_to_chat_id=new.id)
            new._announce(migrate_from_chat_id=self.id)
        return new

    @property
    def has_bot(self) -> bool:
        return self.bot_status in ("member", "administrator", "restricted")

    def post(self, author: User, content: Content, **details: Any) -> Message:
        message = Message(self, len(self.history) + 1, author, [content], **details)
        self.history[message.id] = message
        if author.is_bot:
            self._last_bot = author
        return message

    def show(self, content: Content) -> None:
        buttons = [f"[{each['text']}|{each['callback_data']}]" for row in content.rows for each in row]
        for member in self.members:
            member.seen.append(" ".join([content.text, *buttons]))

    def tell_bot(self, message: Message, kind: str = "message", **extra: object) -> None:
        if self.has_bot and self._bot_hears(message):
            self.api.updates.push(kind, message.wire() | extra)

    def wire(self) -> Json:
        name = {"first_name" if self.kind == "private" else "title": self.title}
        return {"id": self.id, "type": self.kind, **name, **({"is_forum": True} if self.forum else {})}

    def membership(self) -> Json:
        details: dict[str, Json] = {
            "administrator": {"is_anonymous": False, **dict.fromkeys(_ADMIN_RIGHTS, True)},
            "kicked": {"until_date": 0},
            "restricted": {"is_member": True, "can_send_messages": False},
        }
        return {"user": self.api.bot.wire(), "status": self.bot_status, **details.get(self.bot_status, {})}

    def _bot_hears(self, message: Message) -> bool:
        if not self.privacy or self.kind == "private" or self.bot_status == "administrator":
            return True
        if _SERVICE_FIELDS & message.extra.keys():
            return True
        command = re.match(r"/[A-Za-z0-9_]+(?:@(\w+))?", message.text)
        if command and (command[1] == self.api.bot.username if command[1] else self._last_bot is self.api.bot):
            return True
        return message.reply_to is not None and message.reply_to.author is self.api.bot

    def _announce(self, **extra: object) -> Message:
        message = self.post(self.members[0], Content(""), extra=extra)
        self.tell_bot(message)
        return message

    def _change_status(self, status: str) -> None:
        old, was_here, self.bot_status = self.membership(), self.has_bot, status
        self._report_status(old)
        if self.has_bot and not was_here and self.kind != "private":
            self._announce(new_chat_members=[self.api.bot.wire()])

    def _report_status(self, old: Json) -> None:
        change = {"chat": self.wire(), "from": self.members[0].wire(), "date": int(time.time())}
        self.api.updates.push("my_chat_member", change | {"old_chat_member": old, "new_chat_member": self.membership()})
