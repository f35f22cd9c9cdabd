"""The fields of an update that we read. Whatever else Telegram sends, now or later, cannot fail to decode."""

from typing import Any

from msgspec import Struct, field


class User(Struct):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None


class Chat(Struct):
    id: int
    type: str
    title: str = ""


class Entity(Struct):
    user: User | None = None
    """Set only in a mention by name."""


class Document(Struct):
    file_id: str
    file_name: str = ""


class Message(Struct):
    message_id: int
    chat: Chat
    date: int | None = None
    user: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    text: str = ""
    caption: str = ""
    document: Document | None = None
    entities: tuple[Entity, ...] = ()
    caption_entities: tuple[Entity, ...] = ()
    message_thread_id: int | None = None
    is_topic_message: bool = False
    reply_to_message: "Message | None" = None
    forward_origin: Any = None
    forward_date: int | None = None
    """What servers older than Bot API 7.0 send in place of `forward_origin`."""
    via_bot: User | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def is_inaccessible(self) -> bool:
        """Of an old or deleted message, Telegram gives only the chat and the id."""
        return self.date == 0

    @property
    def topic(self) -> int | None:
        """Outside forums, `message_thread_id` names a mere chain of replies."""
        return self.message_thread_id if self.is_topic_message else None


class CallbackQuery(Struct):
    id: str
    user: User = field(name="from")
    message: Message | None = None
    data: str | None = None


class Member(Struct):
    status: str
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def is_present(self) -> bool:
        """Restrictions outlast membership, and so does the rank of a group's creator."""
        return self.status not in ("left", "kicked") and self.is_member

    @property
    def can_play(self) -> bool:
        return self.is_present and self.can_send_messages


class MemberChange(Struct):
    chat: Chat
    user: User = field(name="from")
    old_chat_member: Member
    new_chat_member: Member


class Numbered(Struct):
    update_id: int


class Update(Numbered):
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: CallbackQuery | None = None
    my_chat_member: MemberChange | None = None
