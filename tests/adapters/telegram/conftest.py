import asyncio

import pytest

from adapters.platform.events import Message
from adapters.platform.protocol import Receipt
from adapters.telegram.platform import TelegramPlatform
from tools.harness.bot_api import BotApi
from tools.harness.waiting import until


class RecordingInbox:
    def __init__(self):
        self.begun = []
        self.events = []
        self.receipt = Receipt()
        self._gates = {}

    @property
    def texts(self):
        return [event.text for event in self.events if isinstance(event, Message)]

    def hold(self, room):
        """Keep this room's events from committing until the gate that is returned is set."""
        self._gates[room] = asyncio.Event()
        return self._gates[room]

    async def receive(self, event):
        self.begun.append(event)
        if event.room.id in self._gates:
            await self._gates[event.room.id].wait()
        self.events.append(event)
        return self.receipt

    async def heard(self, text):
        await until(lambda: text in self.texts, lambda: f"{text!r} among {self.events}")


class KeptMemory(dict):
    async def recall(self, key):
        return self.get(key)

    async def remember(self, key, value, seconds=None):
        self[key] = value


@pytest.fixture
def memory():
    return KeptMemory()


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
def inbox():
    return RecordingInbox()


@pytest.fixture
def ren(api):
    return api.user("Ren", language="ko-KR")


@pytest.fixture
def group(api, ren):
    """A group that the bot is already in."""
    chat = api.group("Docks", ren)
    api.updates.pending.clear()
    return chat


@pytest.fixture
async def connect(api, memory):
    platforms = []

    async def connected(menus=None, **settings):
        platforms.append(TelegramPlatform(api.settings(**settings), menus or {}))
        await platforms[-1].connect(memory)
        return platforms[-1]

    yield connected
    for platform in platforms:
        await platform.close()


@pytest.fixture
async def platform(connect):
    return await connect()


@pytest.fixture
async def listen(connect, inbox):
    tasks = []

    async def listening(**settings):
        tasks.append(asyncio.create_task((await connect(**settings)).listen(inbox)))
        return tasks[-1]

    yield listening
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.fixture
def drain(api, inbox, listen):
    """Run the bot until it has confirmed all that has happened, and give the events."""

    async def drained():
        await listen()
        await api.settled()
        return inbox.events

    return drained
