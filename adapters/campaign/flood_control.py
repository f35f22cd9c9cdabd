"""Turning away what is too long or comes too fast, before any work is spent on it."""

from collections.abc import Callable

from cachetools import LRUCache

from adapters.campaign.errors import TableProblem
from adapters.ids import AccountId, RoomId, chat_of
from adapters.platform.events import Message
from engine.errors import Refused, RuleProblem

LONGEST_MESSAGE = 50_000


class Flood(Exception):
    """One more message from someone who has been told to slow down."""


class FloodControl:
    def __init__(self, clock: Callable[[], float], messages_a_minute: int) -> None:
        self._clock, self._most = clock, messages_a_minute
        self._counts: LRUCache[tuple[RoomId, AccountId], tuple[int, int]] = LRUCache(10_000)
        """The minute in which each person last spoke in a chat, and how often."""

    def admit(self, message: Message) -> None:
        """Minutes are by the platform's clock, or the backlog after an outage would look like a flood."""
        minute = int(message.sent_at or self._clock()) // 60
        speaker, most = (chat_of(message.room.id), message.sender.account), self._most
        last_minute, count = self._counts.get(speaker, (minute, 0))
        count = count + 1 if minute == last_minute else 1
        self._counts[speaker] = minute, count
        if most and count == most + 1:
            raise Refused(TableProblem.TOO_FAST, most=most)
        if most and count > most:
            raise Flood
        if len(message.text) > LONGEST_MESSAGE:
            raise Refused(RuleProblem.TOO_LONG, length=len(message.text), most=LONGEST_MESSAGE)
