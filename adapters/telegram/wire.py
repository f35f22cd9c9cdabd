"""The fields of an update that we read. Whatever else Telegram sends, now or later, cannot fail to decode."""

from typing import Any

from msgspec import Struct, field


class User(Struct):
    id: int
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str | None = None


class Chat(Struct):
    id: int
    type: str
    title: str = ""
    is_forum: bool = False

    @property
    def is_supergroup(self) -> bool:
        return self.type == "supergroup"


class Entity(Struct):
    type: str = ""
    offset: int = 0
    length: int = 0
    user: User | None = None
    """Set only in a mention by name."""


class TelegramDocument(Struct):
    file_id: str
    file_name: str = ""


class TelegramItem(Struct):
    text: str = ""


class Poll(Struct):
    question: str = ""
    options: tuple[TelegramItem, ...] = ()


class Checklist(Struct):
    title: str = ""
    tasks: tuple[TelegramItem, ...] = ()


class Venue(Struct):
    title: str = ""
    address: str = ""


class PhotoSize(Struct):
    file_id: str


class TelegramMessage(Struct):
    message_id: int
    chat: Chat
    date: int | None = None
    user: User | None = field(default=None, name="from")
    sender_chat: Chat | None = None
    text: str = ""
    caption: str = ""
    rich_message: Any = None
    poll: Poll | None = None
    checklist: Checklist | None = None
    venue: Venue | None = None
    location: Any = None
    document: TelegramDocument | None = None
    photo: tuple[PhotoSize, ...] = ()
    """One picture in several sizes, the largest last."""
    new_chat_members: tuple[User, ...] = ()
    entities: tuple[Entity, ...] = ()
    caption_entities: tuple[Entity, ...] = ()
    message_thread_id: int | None = None
    is_topic_message: bool = False
    reply_to_message: "TelegramMessage | None" = None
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
    message: TelegramMessage | None = None
    data: str | None = None


class Member(Struct):
    status: str
    user: User | None = None
    is_member: bool = True
    can_send_messages: bool = True

    @property
    def is_present(self) -> bool:
        """Restrictions outlast membership, and so does the rank of a group's creator."""
        return self.status not in ("left", "kicked") and self.is_member

    @property
    def is_admin(self) -> bool:
        return self.status in ("creator", "administrator")

    @property
    def can_play(self) -> bool:
        return self.is_present and self.can_send_messages


class MemberChange(Struct):
    chat: Chat
    user: User = field(name="from")
    old_chat_member: Member
    new_chat_member: Member
    date: int = 0


class Numbered(Struct):
    update_id: int


class Update(Numbered):
    message: TelegramMessage | None = None
    edited_message: TelegramMessage | None = None
    callback_query: CallbackQuery | None = None
    my_chat_member: MemberChange | None = None

    @property
    def chats(self) -> tuple[int, ...]:
        """The chat that it is about, or of a migration the new one and then the old."""
        if message := self.message:
            ids = (message.migrate_to_chat_id, message.chat.id, message.migrate_from_chat_id)
            return tuple(dict.fromkeys(filter(None, ids)))
        place = self.edited_message or self.my_chat_member or (self.callback_query and self.callback_query.message)
        return (place.chat.id,) if place else ()

    @property
    def actor(self) -> User | None:
        """The person who caused it. Anonymous admins and channels come as a bot."""
        cause = self.message or self.edited_message or self.callback_query or self.my_chat_member
        return cause.user if cause and cause.user and not cause.user.is_bot else None

    @property
    def people(self) -> list[User]:
        """Everyone whom it shows."""
        found = [self.actor]
        if message := self.message:
            found += [*message.new_chat_members, message.reply_to_message.user if message.reply_to_message else None]
        return [user for user in found if user and not user.is_bot]
