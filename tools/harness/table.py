"""The real table and a real store, with a platform that only records.

async with Venue() as venue:
    room = venue.room()
    await room.say("gm", "/start en")
    [result] = await room.say("Ada", "melee")
"""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self

from adapters.campaign.repository import Loaded, Repository
from adapters.console.dice import DiceQueue
from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.platform.events import Attachment, Inbound, Message, Press, Quoted, Room, Sender
from adapters.platform.protocol import Envelope, Inbox, Memory, Pace, Receipt, Traits
from adapters.platform.views import Button, File, View
from adapters.runtime.bot import Bot
from adapters.store.base import Store
from adapters.store.sqlite.store import SqliteStore
from adapters.table.environment import Environment
from adapters.table.pipeline import Table
from engine.game import Game
from engine.pack import bundled_pack

SCORES = "str 13 con 10 dex 16 int 9 wis 12 cha 8"


@dataclass
class Posted:
    id: MessageId
    envelope: Envelope
    view: View
    deleted: bool = False

    @property
    def text(self) -> str:
        return self.view.text

    def button(self, label: str) -> Button:
        return next(button for button in self.view.buttons if label in button.label)


@dataclass
class RecordingPlatform:
    bot: BotId
    traits: Traits
    posted: list[Posted] = field(default_factory=list)
    whispers: list[tuple[AccountId, str]] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    failures: dict[RoomId, list[Exception]] = field(default_factory=dict)
    gates: dict[RoomId, asyncio.Event] = field(default_factory=dict)
    gone: set[tuple[RoomId, AccountId]] = field(default_factory=set)
    whisper_failures: dict[AccountId, Exception] = field(default_factory=dict)
    held_up: int = 0
    admins: set[AccountId] = field(default_factory=set)
    paces: dict[RoomId, Pace] = field(default_factory=dict)
    _forgotten: int = 0

    def pace(self, room: RoomId) -> Pace:
        return self.paces.get(room, Pace())

    async def send(self, envelope: Envelope, view: View) -> MessageId:
        if gate := self.gates.get(envelope.room):
            self.held_up += 1
            await gate.wait()
        if failures := self.failures.get(envelope.room):
            raise failures.pop(0)
        self.posted.append(Posted(MessageId(f"bot{self._forgotten + len(self.posted)}"), envelope, view))
        return self.posted[-1].id

    def forget(self) -> None:
        """Let go of all that was sent, as a long run must. Later changes to those messages are not recorded."""
        self._forgotten += len(self.posted)
        self.posted.clear()

    def _find(self, message: MessageId) -> Posted | None:
        if int(message.removeprefix("bot")) < self._forgotten:
            return None
        return next(each for each in self.posted if each.id == message)

    async def edit(self, envelope: Envelope, message: MessageId, view: View) -> None:
        if posted := self._find(message):
            posted.view = view

    async def delete(self, envelope: Envelope, message: MessageId) -> None:
        if posted := self._find(message):
            posted.deleted = True

    async def whisper(self, account: AccountId, key: str, view: View) -> None:
        if failure := self.whisper_failures.get(account):
            raise failure
        self.whispers.append((account, view.text))

    async def send_file(self, envelope: Envelope, file: File) -> None:
        self.files.append(file)

    async def fetch(self, attachment: Attachment, most_bytes: int) -> bytes:
        return attachment.handle.encode()

    async def offer(self, envelope: Envelope, message: MessageId, view: View) -> None:
        pass

    async def pin(self, room: RoomId, message: MessageId) -> None:
        pass

    async def connect(self, memory: Memory) -> None:
        pass

    async def listen(self, inbox: Inbox) -> None:
        """A `Den` hands its events to the table itself."""
        await asyncio.Future()

    async def close(self) -> None:
        pass

    async def hears_talk(self, room: RoomId) -> bool:
        return True

    async def has_member(self, room: RoomId, account: AccountId) -> bool:
        return (room, account) not in self.gone

    async def has_admin(self, room: RoomId, account: AccountId) -> bool:
        return account in self.admins


class Venue:
    def __init__(
        self,
        store: Store | None = None,
        *,
        has_buttons: bool = True,
        longest_message: int = 4096,
        messages_a_minute: int = 0,
    ) -> None:
        self.store = store or SqliteStore(None)
        self.repository = Repository(self.store)
        traits = Traits(longest_message, has_buttons=has_buttons, longest_aside=200 if has_buttons else None)
        self.platform = RecordingPlatform(BotId("test:bot"), traits)
        self.now = 1_800_000_000.0
        self.ids = count(1)
        self._dice = DiceQueue()
        self._messages_a_minute = messages_a_minute
        self.bot = self.another_bot()

    @property
    def table(self) -> Table:
        return self.bot.table

    def another_bot(self) -> Bot:
        """What a second process would have."""
        environment = Environment(
            clock=lambda: self.now, dice=self._dice.before, messages_a_minute=self._messages_a_minute
        )
        return Bot(Repository(self.store), self.platform, bundled_pack(), environment)

    async def restart(self) -> None:
        await self.table.dispatcher.stop()
        self.bot = self.another_bot()
        await self.sweep()

    async def sweep(self) -> None:
        await self.bot.maintenance.sweep()
        await self.table.dispatcher.drain()

    async def __aenter__(self) -> Self:
        if isinstance(self.store, SqliteStore):
            await self.store.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.table.dispatcher.stop()
        await self.store.close()

    def dice(self, *faces: int) -> None:
        self._dice.load(faces)

    def room(self, name: str = "den", **details: Any) -> Den:
        return Den(self, Room(RoomId(f"test:{name}"), name, **details))

    async def game(self, name: str = "den", language: str = "en") -> Den:
        """A room with a GM called gm, the characters Ada and Bo, and a guard."""
        room = self.room(name)
        await room.say("gm", f"/start {language}")
        await room.say("Ada", f"/join Ada {SCORES}")
        await room.say("Bo", f"/join Bo {SCORES}")
        await room.say("gm", "/npc guard hp 37 d6")
        return room


def person(name: str) -> Sender:
    return Sender(AccountId(f"test:{name}"), name)


class Den:
    def __init__(self, venue: Venue, room: Room) -> None:
        self.venue, self.room = venue, room
        self.receipt: Receipt | None = None

    @property
    def posted(self) -> list[Posted]:
        return [each for each in self.venue.platform.posted if each.envelope.room == self.room.id]

    def message(self, name: str, text: str, *, reply_to: Posted | str | None = None, **details: Any) -> Message:
        if isinstance(reply_to, Posted):
            details["reply_to"] = Quoted(reply_to.id, None)
        elif reply_to:
            details["reply_to"] = Quoted(MessageId("0"), person(reply_to))
        return Message(self.room, MessageId(str(next(self.venue.ids))), person(name), text, **details)

    async def deliver(self, event: Inbound) -> list[Posted]:
        """Gives what the room was sent because of it."""
        before = len(self.posted)
        self.receipt = await self.venue.table.receive(event)
        await self.venue.table.dispatcher.drain()
        return self.posted[before:]

    async def say(self, name: str, text: str, **details: Any) -> list[Posted]:
        return await self.deliver(self.message(name, text, **details))

    def press_of(self, name: str, posted: Posted, label: str | int) -> Press:
        choice = label if isinstance(label, int) else posted.button(label).token
        return Press(self.room, f"press{next(self.venue.ids)}", person(name), posted.id, choice)

    async def press(self, name: str, posted: Posted, label: str | int) -> list[Posted]:
        return await self.deliver(self.press_of(name, posted, label))

    def kick(self, name: str) -> None:
        self.venue.platform.gone.add((self.room.id, person(name).account))

    async def loaded(self) -> Loaded:
        seated = await self.venue.repository.seated(self.room.id)
        assert seated, f"{self.room.id} has no campaign"
        return seated[0]

    async def game(self) -> Game:
        return (await self.loaded()).campaign.game

    async def link(self, other: Den) -> Den:
        [invitation] = await self.say("gm", "/link")
        await other.say("gm", next(line for line in invitation.text.splitlines() if line.startswith("/link ")))
        await self.press("gm", self.posted[-1], "Yes")
        return other
