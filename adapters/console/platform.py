"""A platform with one room and no network: what is sent is only collected."""

import asyncio
from dataclasses import dataclass
from itertools import count

from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.table.platform import Envelope, Inbox, Memory, Traits
from adapters.table.view import View


@dataclass(frozen=True, slots=True)
class Sent:
    id: MessageId
    view: View
    whispered_to: AccountId | None = None


class ConsolePlatform:
    bot = BotId("console:ghostdice")
    traits = Traits(longest_message=100_000)

    def __init__(self) -> None:
        self.sent: list[Sent] = []
        self._ids = (MessageId(f"bot {number}") for number in count(1))

    async def connect(self, memory: Memory) -> None:
        pass

    async def listen(self, inbox: Inbox) -> None:
        """The console hands its lines to the table itself."""
        await asyncio.Future()

    async def close(self) -> None:
        pass

    async def send(self, envelope: Envelope, view: View) -> MessageId:
        self.sent.append(Sent(next(self._ids), view))
        return self.sent[-1].id

    async def whisper(self, account: AccountId, key: str, view: View) -> None:
        self.sent.append(Sent(next(self._ids), view, account))

    # A terminal cannot take back what it has printed, and needs no ready-made answers.

    async def offer(self, envelope: Envelope, message: MessageId, view: View) -> None:
        pass

    async def edit(self, envelope: Envelope, message: MessageId, view: View) -> None:
        pass

    async def delete(self, envelope: Envelope, message: MessageId) -> None:
        pass

    async def pin(self, room: RoomId, message: MessageId) -> None:
        pass

    async def hears_talk(self, room: RoomId) -> bool:
        return True
