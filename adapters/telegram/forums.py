"""When a group's topics are switched off, Telegram says nothing, and a campaign in one of them stops hearing."""

from adapters.telegram import wire
from adapters.telegram.addresses import Address
from adapters.telegram.notes import DAY, TelegramNotes
from adapters.telegram.notices import Notices

_KEPT_SECONDS = 365 * DAY


async def watch_topics(message: wire.TelegramMessage, notes: TelegramNotes, notices: Notices) -> None:
    chat, key = message.chat, f"topics/{message.chat.id}"
    if chat.is_forum and message.topic:
        await notes.write(key, "used", _KEPT_SECONDS)
    elif chat.is_supergroup and not (chat.is_forum or message.topic) and await notes.read(key):
        notices.tell("telegram-topics-off", Address(chat.id).room)
        await notes.write(key, "", DAY)
