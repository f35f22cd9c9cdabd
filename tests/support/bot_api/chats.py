"""Chats and forum topics, and what their members can do in them."""

import re
import time

from tests.support.bot_api.content import Content, entities, entity
from tests.support.bot_api.messages import Document, Message, User
from tests.support.waiting import until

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

    def __init__(self, chat, topic_id=None):
        self.chat = chat
        self.topic_id = topic_id

    @property
    def room(self):
        return f"telegram:{self.chat.id}" + (f"#{self.topic_id}" if self.topic_id else "")

    @property
    def messages(self):
        here = (each for each in self.chat.history.values() if each.topic == self.topic_id)
        return [each for each in here if each.text or each.document]

    @property
    def from_bot(self):
        return [each for each in self.messages if each.author is self.chat.api.bot and not each.deleted]

    @property
    def pinned(self):
        return [each for each in self.from_bot if each.pinned]

    @property
    def transcript(self):
        return "\n".join(map(str, self.messages))

    def say(
        self, user, text, *, reply_to=None, mentions=(), marks=None, anonymous=False, caption=False, forwarded=False
    ):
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

    def send(self, user, **fields):
        """A message with no text, such as a `rich_message`, a `poll` or a `sticker`."""
        message = self.chat.post(user, Content(""), topic=self.topic_id, extra=fields)
        self.chat.tell_bot(message)
        return message

    def send_file(self, user, name, data, caption=""):
        message = self.chat.post(user, Content(caption), topic=self.topic_id, document=Document(name, data))
        self.chat.tell_bot(message)
        return message

    async def expect(self, *words, seconds=60):
        """Wait for a message of the bot's that holds all these words, and that no earlier call has given."""

        def find():
            unread = (each for each in self.from_bot if not each.expected)
            return next((each for each in unread if all(word in each.text for word in words)), None)

        message = await until(find, lambda: f"{words} in:\n{self.transcript}", seconds)
        message.expected = True
        return message


class Chat(Room):
    def __init__(self, api, chat_id, kind, title, members, forum=False):
        super().__init__(self)
        self.api, self.id, self.kind, self.title, self.forum = api, chat_id, kind, title, forum
        self.members = list(members)
        self.history = {}
        self.bot_status = "left"
        self.privacy = api.privacy
        self.successor = None
        self._last_bot = None
        self._banned, self._restricted = set(), set()

    def add_bot(self, admin=False):
        """Add, promote or unblock the bot. A change of privacy mode reaches a group only when the bot joins it."""
        if not self.has_bot:
            self.privacy = self.api.privacy
        self._change_status("administrator" if admin else "member")

    def kick_bot(self):
        """In a private chat, block it."""
        self._change_status("kicked")

    def mute_bot(self):
        self._change_status("restricted")

    def leave(self, user):
        self.members.remove(user)

    def kick(self, user):
        self.leave(user)
        self._banned.add(user)

    def restrict(self, user):
        self._restricted.add(user)

    def standing(self, user):
        if user in self._banned:
            return {"status": "kicked", "until_date": 0}
        if user in self._restricted:
            return {"status": "restricted", "is_member": user in self.members, "can_send_messages": False}
        return {"status": "member" if user in self.members else "left"}

    def topic(self, name):
        assert self.forum
        opening = self._announce(forum_topic_created={"name": name, "icon_color": 0})
        opening.topic = opening.id
        return Room(self, opening.id)

    def migrate(self, announce=True):
        """Become a supergroup, and give it. Its message ids start afresh, and the bot's join comes first."""
        new = self.successor = self.api.open_chat(self.api.supergroup_id(), "supergroup", self.title, self.members)
        new.bot_status, new.privacy = self.bot_status, self.privacy
        if announce:
            new._report_status({"user": self.api.bot.wire(), "status": "left"})
            self._announce(migrate_to_chat_id=new.id)
            new._announce(migrate_from_chat_id=self.id)
        return new

    @property
    def has_bot(self):
        return self.bot_status in ("member", "administrator", "restricted")

    def post(self, author, content, **details):
        message = Message(self, len(self.history) + 1, author, [content], **details)
        self.history[message.id] = message
        if author.is_bot:
            self._last_bot = author
        return message

    def show(self, content):
        buttons = [f"[{each['text']}|{each['callback_data']}]" for row in content.rows for each in row]
        for member in self.members:
            member.seen.append(" ".join([content.text, *buttons]))

    def tell_bot(self, message, kind="message", **extra):
        if self.has_bot and self._bot_hears(message):
            self.api.updates.push(kind, message.wire() | extra)

    def wire(self):
        name = {"first_name" if self.kind == "private" else "title": self.title}
        return {"id": self.id, "type": self.kind, **name, **({"is_forum": True} if self.forum else {})}

    def membership(self):
        details = {
            "administrator": {"is_anonymous": False, **dict.fromkeys(_ADMIN_RIGHTS, True)},
            "kicked": {"until_date": 0},
            "restricted": {"is_member": True, "can_send_messages": False},
        }
        return {"user": self.api.bot.wire(), "status": self.bot_status, **details.get(self.bot_status, {})}

    def _bot_hears(self, message):
        if not self.privacy or self.kind == "private" or self.bot_status == "administrator":
            return True
        if _SERVICE_FIELDS & message.extra.keys():
            return True
        command = re.match(r"/[A-Za-z0-9_]+(?:@(\w+))?", message.text)
        if command and (command[1] == self.api.bot.username if command[1] else self._last_bot is self.api.bot):
            return True
        return message.reply_to is not None and message.reply_to.author is self.api.bot

    def _announce(self, **extra):
        message = self.post(self.members[0], Content(""), extra=extra)
        self.tell_bot(message)
        return message

    def _change_status(self, status):
        old, was_here, self.bot_status = self.membership(), self.has_bot, status
        self._report_status(old)
        if self.has_bot and not was_here and self.kind != "private":
            self._announce(new_chat_members=[self.api.bot.wire()])

    def _report_status(self, old):
        change = {"chat": self.wire(), "from": self.members[0].wire(), "date": int(time.time())}
        self.api.updates.push("my_chat_member", change | {"old_chat_member": old, "new_chat_member": self.membership()})
