"""An update as the event that the table knows, or None if it is nothing to the table."""

import re

from adapters.ids import MessageId
from adapters.table.contract.inbound import (
    Arrival,
    Attachment,
    Departure,
    Edit,
    Inbound,
    Manner,
    Message,
    Migration,
    Press,
    Quoted,
    Room,
    Sender,
)
from adapters.table.contract.view import well_formed
from adapters.telegram import wire
from adapters.telegram.addresses import Address, account_of, token_and_topic

_ADDRESSED_COMMAND = re.compile(r"\s*[/!]\w+@[A-Za-z0-9_]")


def event_of(update: wire.Update, bot_name: str) -> Inbound | None:
    if update.message:
        return _migration(update.message) or _message(update.message, bot_name)
    if update.edited_message:
        said = _message(update.edited_message, bot_name)
        return said and Edit(said.room, f"edit:{said.id}:{update.update_id}", said.sender, said.id, said.text)
    if update.callback_query:
        return _press(update.callback_query)
    if update.my_chat_member:
        return _membership(update.my_chat_member, f"member:{update.update_id}")
    return None


def _message(message: wire.Message, bot_name: str) -> Message | None:
    sender = _author(message)
    text = re.sub(rf"(?ai) ?@{re.escape(bot_name)}\b", "", message.text or message.caption).strip()
    if not sender or not (text or message.document) or _ADDRESSED_COMMAND.match(text):
        return None
    borrowed = message.forward_origin or message.forward_date or message.via_bot
    named = (entity.user for entity in message.entities + message.caption_entities)
    return Message(
        _room(message.chat, message.topic),
        MessageId(str(message.message_id)),
        sender,
        well_formed(text),
        Manner.FORWARDED if borrowed else Manner.SAID,
        _quoted(message),
        mentions=tuple(_sender(user) for user in named if user and not user.is_bot),
        attachment=_attachment(message),
        sent_at=message.date,
    )


def _attachment(message: wire.Message) -> Attachment | None:
    document = message.document
    return Attachment(well_formed(document.file_name), document.file_id) if document else None


def _quoted(message: wire.Message) -> Quoted | None:
    target = message.reply_to_message
    # In a topic, a message that answers nobody comes as a reply to the topic's first.
    if not target or target.message_id == message.topic:
        return None
    return Quoted(MessageId(str(target.message_id)), _author(target), _attachment(target))


def _migration(message: wire.Message) -> Migration | None:
    """Telegram tells of it twice, once in each chat. Both give the same event."""
    if not (message.migrate_from_chat_id or message.migrate_to_chat_id):
        return None
    old, new = message.migrate_from_chat_id or message.chat.id, message.migrate_to_chat_id or message.chat.id
    title = well_formed(message.chat.title)
    return Migration(Room(Address(old).room, title), f"migration:{new}", Room(Address(new).room, title))


def _press(query: wire.CallbackQuery) -> Press | None:
    if not query.message or not query.data:
        return None
    message, (token, topic) = query.message, token_and_topic(well_formed(query.data))
    room = _room(message.chat, topic if message.is_inaccessible else message.topic)
    return Press(room, f"press:{query.id}", _sender(query.user), MessageId(str(message.message_id)), token)


def _membership(change: wire.MemberChange, event_id: str) -> Arrival | Departure | None:
    if change.chat.type == "channel" or change.old_chat_member.can_play == change.new_chat_member.can_play:
        return None
    if change.new_chat_member.can_play:
        return Arrival(_room(change.chat), event_id, _sender(change.user).language)
    return Departure(_room(change.chat), event_id)


def _room(chat: wire.Chat, topic: int | None = None) -> Room:
    return Room(Address(chat.id, topic).room, well_formed(chat.title), private=chat.type == "private")


def _author(message: wire.Message) -> Sender | None:
    """None for a bot. Anonymous admins and channels come as one shared bot user, so they are looked for first."""
    if chat := message.sender_chat:
        return Sender(account_of(chat.id), well_formed(chat.title), anonymous=True)
    return _sender(message.user) if message.user and not message.user.is_bot else None


def _sender(user: wire.User) -> Sender:
    language = user.language_code.partition("-")[0].lower() if user.language_code else None
    return Sender(account_of(user.id), well_formed(f"{user.first_name} {user.last_name}".strip()), language)
