"""Telling a room that an event cannot be played, without answering every line of its chatter."""

import logging
from collections.abc import Callable

from cachetools import TTLCache

from adapters.ids import RoomId
from adapters.store.base import StoreError
from adapters.table.committing.turn import Answers
from adapters.table.contract.inbound import Inbound, Message, Press
from adapters.table.contract.platform import Receipt
from adapters.table.delivery.responder import Responder
from adapters.table.hearing import talk
from adapters.table.hearing.messages import command_in
from adapters.table.hearing.words import Words
from adapters.table.state.cards import card
from adapters.table.state.formats import UnreadableData
from adapters.table.wording.catalogue import LANGUAGES
from engine.pack import Pack
from parser.reading import Action
from parser.terms import vocabulary_of
from parser.vocabulary import Scene

log = logging.getLogger(__name__)
QUIET_SECONDS = 600
_LONGEST_CHATTER = 1000


class FailureNotices:
    def __init__(self, responder: Responder, pack: Pack, clock: Callable[[], float]) -> None:
        """`pack` stands in for the campaign's own, which may be what cannot be read."""
        self._responder, self._pack = responder, pack
        self._told: TTLCache[RoomId, bool] = TTLCache(10_000, QUIET_SECONDS, timer=clock)

    async def answer(self, event: Inbound, error: Exception) -> Receipt:
        """What asks for something is always answered, and other talk once in a while."""
        if not isinstance(event, Message | Press):
            return Receipt()
        keys = [_key_of(error)]
        if isinstance(event, Message) and not command_in(event):
            if event.room.id in self._told and not await self._may_be_play(event):
                return Receipt(refused=True)
            self._told[event.room.id] = True
            keys += ["unheard"] if isinstance(error, StoreError) else []
        else:
            return self._responder.fail(event, keys[0])
        voices = [self._responder.voice(language) for language in LANGUAGES]
        lines = [line for voice in voices for key in keys for line in voice.lines(key)]
        return self._responder.respond(event, Answers(voices[0], [card(lines)], refused=True))

    async def _may_be_play(self, message: Message) -> bool:
        answers_us = message.reply_to is not None and message.reply_to.author is None
        if answers_us or len(message.text) > _LONGEST_CHATTER:
            return True
        try:
            reading = await talk.read(Words(message.text, message.formatting), vocabulary_of(self._pack), Scene())
        except Exception:
            log.exception("a message cannot be told from chatter")
            return True
        return reading.action is not Action.QUIET


def _key_of(error: Exception) -> str:
    if isinstance(error, UnreadableData):
        return "unreadable-data"
    return "unplayable" if isinstance(error, StoreError) else "failed"
