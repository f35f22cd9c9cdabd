"""An update as the event that the table knows, or None if it is nothing to the table."""

import re

from adapters.ids import MessageId
from adapters.platform.events import (
    Arrival,
    Attachment,
    Departure,
    Edit,
    Inbound,
    Manner,
    Mention,
    Message,
    Migration,
    Press,
    Quoted,
    Retraction,
    Room,
    Sender,
)
from adapters.platform.views import well_formed
from adapters.telegram import wire
from adapters.telegram.addresses import Address, account_of, token_and_topic
from adapters.telegram.posts import EntitySpan, Post
from adapters.telegram.rich import read_rich

_ADDRESSED_COMMAND = re.compile(r"\s*[/!]\w+@[A-Za-z0-9_]")


def event_of(update: wire.Update, bot_name: str) -> Inbound | None:
    if update.message:
        return _migration(update.message) or _message(update.message, bot_name)
    if update.edited_message:
        return _edit(update.edited_message, update.update_id, bot_name)
    if update.callback_query:
        return _press(update.callback_query)
    if update.my_chat_member:
        # Update ids start afresh after an idle week, so one alone may come round again.
        return _membership(update.my_chat_member, f"member:{update.update_id}:{update.my_chat_member.date}")
    return None


def _message(message: wire.TelegramMessage, bot_name: str) -> Message | None:
    sender = _author(message)
    post = _post(message).without(rf"(?ai) ?@{re.escape(bot_name)}\b").stripped()
    if not sender or not (post.text or message.document) or _ADDRESSED_COMMAND.match(post.text):
        return None
    borrowed = message.forward_origin or message.forward_date or message.via_bot
    in_order = sorted(post.stretches, key=lambda each: each.start)
    named = [(each, sender_of(each.user)) for each in in_order if each.user and not each.user.is_bot]
    return Message(
        _room(message.chat, message.topic),
        MessageId(str(message.message_id)),
        sender,
        post.text,
        Manner.FORWARDED if borrowed else Manner.SAID,
        _quoted(message),
        mentions=tuple(person for _, person in named),
        attachment=_attachment(message),
        sent_at=message.date,
        formatting=post.formatting,
        mention_spans=tuple(Mention(each.start, each.end, person.account) for each, person in named),
    )


def _edit(message: wire.TelegramMessage, update_id: int, bot_name: str) -> Edit | Retraction | None:
    """An edit that leaves nothing to read takes the old words back. A live location is edited as it moves."""
    message_id, event_id = MessageId(str(message.message_id)), f"edit:{message.message_id}:{update_id}"
    if (edited := _message(message, bot_name)) and edited.text:
        return Edit(edited.room, event_id, edited.sender, message_id, edited.text, edited.formatting)
    if message.location or not _author(message):
        return None
    return Retraction(_room(message.chat, message.topic), event_id, message_id)


def _post(message: wire.TelegramMessage) -> Post:
    if message.rich_message and (post := read_rich(message.rich_message)).text:
        return post
    if message.text:
        return Post.of(message.text, message.entities)
    if message.caption:
        return Post.of(message.caption, message.caption_entities)
    # A poll's options or a list's tasks are part of the talk, but nobody has done them.
    text = well_formed("\n".join(_listed(message)))
    return Post(text, (EntitySpan(0, len(text), "blockquote"),))


def _listed(message: wire.TelegramMessage) -> list[str]:
    if message.poll:
        return [message.poll.question, *(option.text for option in message.poll.options)]
    if message.checklist:
        return [message.checklist.title, *(task.text for task in message.checklist.tasks)]
    return [message.venue.title, message.venue.address] if message.venue else []


def _attachment(message: wire.TelegramMessage) -> Attachment | None:
    if message.photo:
        return Attachment("photo.jpg", message.photo[-1].file_id)
    document = message.document
    return Attachment(well_formed(document.file_name), document.file_id) if document else None


def _quoted(message: wire.TelegramMessage) -> Quoted | None:
    target = message.reply_to_message
    # In a topic, a message that answers nobody comes as a reply to the topic's first.
    if not target or target.message_id == message.topic:
        return None
    post = _post(target)
    return Quoted(MessageId(str(target.message_id)), _author(target), _attachment(target), post.text, post.formatting)


def _migration(message: wire.TelegramMessage) -> Migration | None:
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
    # With topics switched off, a topic's buttons stand in the main chat.
    is_in_general = message.chat.is_forum and not message.is_inaccessible
    room = _room(message.chat, message.topic or (None if is_in_general else topic))
    return Press(room, f"press:{query.id}", sender_of(query.user), MessageId(str(message.message_id)), token)


def _membership(change: wire.MemberChange, event_id: str) -> Arrival | Departure | None:
    if change.chat.type == "channel" or change.old_chat_member.can_play == change.new_chat_member.can_play:
        return None
    if change.new_chat_member.can_play:
        return Arrival(_room(change.chat), event_id, sender_of(change.user).language)
    return Departure(_room(change.chat), event_id)


def _room(chat: wire.Chat, topic: int | None = None) -> Room:
    return Room(Address(chat.id, topic).room, well_formed(chat.title), private=chat.type == "private")


def _author(message: wire.TelegramMessage) -> Sender | None:
    """None for a bot. Anonymous admins and channels come as one shared bot user, so they are looked for first."""
    if chat := message.sender_chat:
        return Sender(account_of(chat.id), well_formed(chat.title), anonymous=True)
    return sender_of(message.user) if message.user and not message.user.is_bot else None


def sender_of(user: wire.User) -> Sender:
    language = user.language_code.partition("-")[0].lower() if user.language_code else None
    return Sender(account_of(user.id), well_formed(f"{user.first_name} {user.last_name}".strip()), language)
