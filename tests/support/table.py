"""The real table and a real store, with a platform that only records.

async with Venue() as venue:
    room = venue.room()
    await room.say("gm", "/start en")
    [result] = await room.say("Ada", "melee")
"""

import asyncio
from dataclasses import dataclass, field
from itertools import count

from adapters.campaign.repository import Repository
from adapters.console.dice import DiceQueue
from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.platform.events import Message, Press, Quoted, Room, Sender
from adapters.platform.protocol import Envelope, Pace, Traits
from adapters.platform.views import View
from adapters.runtime.bot import Bot
from adapters.store.sqlite.store import SqliteStore
from adapters.table.environment import Environment
from engine.pack import bundled_pack

SCORES = "str 13 con 10 dex 16 int 9 wis 12 cha 8"


@dataclass
class Posted:
    id: MessageId
    envelope: Envelope
    view: View
    deleted: bool = False

    @property
    def text(self):
        return self.view.text

    def button(self, label):
        return next(button for button in self.view.buttons if label in button.label)


@dataclass
class RecordingPlatform:
    bot: BotId
    traits: Traits
    posted: list[Posted] = field(default_factory=list)
    whispers: list[tuple[AccountId, str]] = field(default_factory=list)
    files: list = field(default_factory=list)
    failures: dict[RoomId, list[Exception]] = field(default_factory=dict)
    gates: dict[RoomId, asyncio.Event] = field(default_factory=dict)
    gone: set[tuple[RoomId, AccountId]] = field(default_factory=set)
    whisper_failures: dict[AccountId, Exception] = field(default_factory=dict)
    held_up: int = 0
    paces: dict[RoomId, Pace] = field(default_factory=dict)

    def pace(self, room):
        return self.paces.get(room, Pace())

    async def send(self, envelope, view):
        if gate := self.gates.get(envelope.room):
            self.held_up += 1
            await gate.wait()
        if failures := self.failures.get(envelope.room):
            raise failures.pop(0)
        self.posted.append(Posted(MessageId(f"bot{len(self.posted)}"), envelope, view))
        return self.posted[-1].id

    def _find(self, message):
        return next(each for each in self.posted if each.id == message)

    async def edit(self, envelope, message, view):
        self._find(message).view = view

    async def delete(self, envelope, message):
        self._find(message).deleted = True

    async def whisper(self, account, key, view):
        if failure := self.whisper_failures.get(account):
            raise failure
        self.whispers.append((account, view.text))

    async def send_file(self, envelope, file):
        self.files.append(file)

    async def fetch(self, attachment, most_bytes):
        return attachment.handle.encode()

    async def offer(self, envelope, message, view):
        pass

    async def hears_talk(self, room):
        return True

    async def has_member(self, room, account):
        return (room, account) not in self.gone


class Venue:
    def __init__(self, store=None, *, has_buttons=True, longest_message=4096, messages_a_minute=0):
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
    def table(self):
        return self.bot.table

    def another_bot(self):
        """What a second process would have."""
        environment = Environment(
            clock=lambda: self.now, dice=self._dice.before, messages_a_minute=self._messages_a_minute
        )
        return Bot(Repository(self.store), self.platform, bundled_pack(), environment)

    async def restart(self):
        await self.table.dispatcher.stop()
        self.bot = self.another_bot()
        await self.sweep()

    async def sweep(self):
        await self.bot.maintenance.sweep()
        await self.table.dispatcher.drain()

    async def __aenter__(self):
        await self.store.open()
        return self

    async def __aexit__(self, *_):
        await self.table.dispatcher.stop()
        await self.store.close()

    def dice(self, *faces):
        self._dice.load(faces)

    def room(self, name="den", **details):
        return Den(self, Room(RoomId(f"test:{name}"), name, **details))

    async def game(self, name="den", language="en"):
        """A room with a GM called gm, the characters Ada and Bo, and a guard."""
        room = self.room(name)
        await room.say("gm", f"/start {language}")
        await room.say("Ada", f"/join Ada {SCORES}")
        await room.say("Bo", f"/join Bo {SCORES}")
        await room.say("gm", "/npc guard hp 37 d6")
        return room


def person(name):
    return Sender(AccountId(f"test:{name}"), name)


class Den:
    def __init__(self, venue, room):
        self.venue, self.room = venue, room
        self.receipt = None

    @property
    def posted(self):
        return [each for each in self.venue.platform.posted if each.envelope.room == self.room.id]

    def message(self, name, text, *, reply_to=None, **details):
        if isinstance(reply_to, Posted):
            details["reply_to"] = Quoted(reply_to.id, None)
        elif reply_to:
            details["reply_to"] = Quoted(MessageId("0"), person(reply_to))
        return Message(self.room, MessageId(str(next(self.venue.ids))), person(name), text, **details)

    async def deliver(self, event):
        """Gives what the room was sent because of it."""
        before = len(self.posted)
        self.receipt = await self.venue.table.receive(event)
        await self.venue.table.dispatcher.drain()
        return self.posted[before:]

    async def say(self, name, text, **details):
        return await self.deliver(self.message(name, text, **details))

    def press_of(self, name, posted, label):
        choice = label if isinstance(label, int) else posted.button(label).token
        return Press(self.room, f"press{next(self.venue.ids)}", person(name), posted.id, choice)

    async def press(self, name, posted, label):
        return await self.deliver(self.press_of(name, posted, label))

    def kick(self, name):
        self.venue.platform.gone.add((self.room.id, person(name).account))

    async def loaded(self):
        return (await self.venue.repository.seated(self.room.id))[0]

    async def game(self):
        return (await self.loaded()).campaign.game

    async def link(self, other):
        [invitation] = await self.say("gm", "/link")
        await other.say("gm", next(line for line in invitation.text.splitlines() if line.startswith("/link ")))
        await self.press("gm", self.posted[-1], "Yes")
        return other
