"""Telling a room that an event cannot be played, without answering every line of its chatter."""

import logging

from cachetools import TTLCache

from adapters.campaign.cards import card
from adapters.campaign.codec import UnreadableData
from adapters.delivery.replies import Replies
from adapters.ids import RoomId
from adapters.platform.events import Inbound, Message, Press
from adapters.platform.protocol import Receipt
from adapters.render.catalogue import LANGUAGES
from adapters.store.base import StoreError
from adapters.table.commands import COMMANDS
from adapters.table.environment import Services
from adapters.table.private_chats import MembershipUnknown
from adapters.table.readers import read_alone
from parser.commands.message_text import MessageText
from parser.reading import Action

log = logging.getLogger(__name__)
QUIET_SECONDS = 600
_LONGEST_CHATTER = 1000


class FailureNotices:
    def __init__(self, services: Services) -> None:
        self._replier = services.replier
        self._pack = services.default_pack  # the campaign's own may be what cannot be read
        self._told: TTLCache[RoomId, bool] = TTLCache(10_000, QUIET_SECONDS, timer=services.environment.clock)

    async def answer(self, event: Inbound, error: Exception) -> Receipt:
        """What asks for something is always answered, and other talk once in a while."""
        if not isinstance(event, Message | Press):
            return Receipt()
        if isinstance(error, MembershipUnknown):
            return self._replier.fail(event, "membership-unknown")
        if isinstance(event, Press) or COMMANDS.given_in(event):
            return self._replier.fail(event, _key_of(error))
        if event.room.id in self._told and not await self._may_be_play(event):
            return Receipt(refused=True)
        self._told[event.room.id] = True
        keys = [_key_of(error), *(["unheard"] if isinstance(error, StoreError) else [])]
        voices = [self._replier.voice(language) for language in LANGUAGES]
        lines = [line for voice in voices for key in keys for line in voice.lines(key)]
        return self._replier.respond(event, Replies(voices[0], [card(lines)], refused=True))

    async def _may_be_play(self, message: Message) -> bool:
        answers_us = message.reply_to is not None and message.reply_to.author is None
        if answers_us or len(message.text) > _LONGEST_CHATTER:
            return True
        try:
            reading = await read_alone(MessageText(message.text, message.formatting), self._pack)
        except Exception:
            log.exception("a message cannot be told from chatter")
            return True
        return reading.action is not Action.QUIET


def _key_of(error: Exception) -> str:
    if isinstance(error, UnreadableData):
        return "unreadable-data"
    return "unplayable" if isinstance(error, StoreError) else "failed"
