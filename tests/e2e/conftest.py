"""The whole bot in the test's own event loop, with the real chat libraries, and the people who play with it."""

import asyncio
import logging
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import pytest

from adapters.console.dice import DiceQueue
from adapters.matrix.platform import MatrixPlatform
from adapters.runtime.service import serve
from adapters.store.opening import open_store
from adapters.table.commands import COMMANDS
from adapters.table.environment import Environment
from adapters.telegram.platform import TelegramPlatform
from engine.pack import bundled_pack
from parser import prose
from tools.harness.bot_api import BotApi
from tools.harness.matrix_user import MatrixUser
from tools.harness.rooms import SCORES, MatrixRoom, TelegramRoom
from tools.harness.synapse import PASSWORD, unique

_LEASE_SECONDS = 600


class Bot:
    """One bot account. Its dice show 1 unless told otherwise, and its clock moves only when a test moves it."""

    def __init__(self, store, new_platform, settings):
        self.settings = settings
        self.now = datetime(2027, 1, 15, 12, tzinfo=UTC)
        self.status_pause = 0
        self._store, self._new_platform = store, new_platform
        self._dice = DiceQueue()
        self._serving = None
        self.will_roll()

    def will_roll(self, *faces):
        self._dice.load([*faces, *[1] * 200])

    def start(self):
        environment = Environment(
            clock=lambda: self.now.timestamp(), dice=self._dice.before, status_pause=self.status_pause
        )
        platform = self._new_platform(self.settings)
        self._serving = asyncio.create_task(serve(self._store, platform, bundled_pack(), environment, _LEASE_SECONDS))

    async def stop(self):
        self._serving.cancel()
        await asyncio.wait([self._serving])
        assert self._serving.cancelled(), self._serving.exception()

    async def restart(self):
        await self.stop()
        self.start()


@dataclass
class Game:
    room: Any
    gm: Any
    ren: Any
    mika: Any


class _Side:
    async def game(self, **options):
        """An English campaign whose players have the characters Ren and Mika."""
        gm, ren, mika = await asyncio.gather(*map(self.person, ("Aramaki", "Ren", "Mika")))
        room = await self.room("Docks", gm, ren, mika, **options)
        await room.ask(gm, "/start en")
        for player in (ren, mika):
            await room.ask(player, f"/join {player.name} {SCORES}")
        return Game(room, gm, ren, mika)


class TelegramSide(_Side):
    def __init__(self, bot, api):
        self.bot, self._api = bot, api

    async def person(self, name):
        return self._api.user(name)

    async def room(self, title, *members, **options):
        room = TelegramRoom(self._api.group(title, *members, **options))
        await room.expect("I am ghostdice")
        return room


class MatrixSide(_Side):
    def __init__(self, bot, new_user):
        self.bot, self.person = bot, new_user

    async def room(self, title, *members, encrypted=True, **options):
        return await MatrixRoom.open(
            self.bot.settings.matrix_user, *members, name=title, encrypted=encrypted, **options
        )


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
async def matrix_user(synapse):
    """Makes a person with an encrypting client."""
    async with AsyncExitStack() as clients:
        yield lambda name: clients.enter_async_context(MatrixUser(synapse, name))


@pytest.fixture
async def new_store(tmp_path, caplog):
    """Each bot has its own connection to one SQLite file. None may log an error."""
    prose.warm_up()
    async with AsyncExitStack() as stores:

        async def opened():
            store = await open_store(None, tmp_path)
            stores.push_async_callback(store.close)
            return store

        yield opened
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [record.getMessage() for record in errors if record.name.startswith("adapters")]


@pytest.fixture
async def telegram(new_store, api):
    bot = Bot(await new_store(), lambda settings: TelegramPlatform(settings, COMMANDS.menus()), api.settings())
    bot.start()
    yield TelegramSide(bot, api)
    await bot.stop()


@pytest.fixture
async def matrix(new_store, api, synapse, matrix_user, tmp_path):
    name = unique("bot")
    synapse.register(name)
    account = {"matrix_user": synapse.user_id(name), "matrix_password": PASSWORD, "matrix_token": None}
    settings = api.settings(matrix_homeserver=synapse.url, matrix_allow=None, data_dir=tmp_path, **account)
    bot = Bot(await new_store(), MatrixPlatform, settings)
    bot.start()
    yield MatrixSide(bot, matrix_user)
    await bot.stop()


@pytest.fixture(params=["telegram", "matrix"])
def side(request):
    return request.getfixturevalue(request.param)
