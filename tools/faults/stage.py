"""One campaign, linked between a Korean room on Telegram and an encrypted English room on Matrix."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, Generic

from adapters.campaign.codec import decode
from adapters.campaign.records import Record
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.ids import CampaignId, RoomId
from adapters.store.opening import open_store
from tools.faults.crew import Crew
from tools.faults.failover import RedisAddress
from tools.harness.bot_api import BotApi
from tools.harness.bot_api.messages import Message, User
from tools.harness.matrix_user import MatrixUser, Post
from tools.harness.redis_server import RedisServer
from tools.harness.rooms import GameRoom, M, MatrixRoom, TelegramRoom, U, link
from tools.harness.synapse import Synapse
from tools.harness.waiting import free_port

PLATFORMS = ("telegram", "matrix")


class Setup(StrEnum):
    REDIS = auto()
    """Each platform has a process and a standby, and Telegram is polled."""
    WEBHOOK = auto()
    """Each platform has one process. Telegram posts its updates, and Redis is behind an address that can fail over."""
    SQLITE = auto()
    """One process serves both platforms, as on a laptop."""


@dataclass
class Side(Generic[U, M]):
    room: GameRoom[U, M]
    gm: U
    player: U
    crew: Crew


TelegramSide = Side[User, Message]
MatrixSide = Side[MatrixUser, Post]
AnySide = Side[Any, Any]


@dataclass
class Stage:
    api: BotApi
    synapse: Synapse
    store_server: RedisServer | RedisAddress | None
    repository: Repository
    campaign: CampaignId
    telegram: TelegramSide
    matrix: MatrixSide

    @property
    def sides(self) -> tuple[AnySide, AnySide]:
        return self.telegram, self.matrix

    @property
    def crews(self) -> list[Crew]:
        return list(dict.fromkeys(side.crew for side in self.sides))

    @property
    def redis(self) -> RedisServer:
        assert isinstance(self.store_server, RedisServer), "this setup has no Redis at an address of its own"
        return self.store_server

    async def loaded(self) -> Loaded:
        loaded = await self.repository.load(self.campaign)
        assert loaded
        return loaded

    async def records(self, after: int = 0) -> list[Record]:
        return await self.repository.records(self.campaign, after, 10**6)

    async def last_result(self) -> int:
        return (await self.loaded()).campaign.game.results

    async def cursor_keys(self) -> dict[RoomId, str]:
        return {seat.room: cursor_key(seat) for seat in (await self.loaded()).campaign.seats}

    async def cursor(self, key: str) -> Cursor:
        return decode(await self.repository.note(self.campaign, key) or b"", Cursor)

    async def unsent(self) -> int:
        """How many records the slowest room's cursor is behind the log."""
        loaded = await self.loaded()
        cursors = [await self.cursor(cursor_key(seat)) for seat in loaded.campaign.seats]
        return loaded.position - min(cursor.position for cursor in cursors)


def throttling_synapse(folder: Path) -> Synapse:
    """Most rounds go over its limit, so the bot merges its messages, and yet none has to wait for long."""
    return Synapse(folder, rc_message={"per_second": 1, "burst_count": 3})


@asynccontextmanager
async def staged(folder: Path, synapse: Synapse, setup: Setup, lease_seconds: float = 1) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        await asyncio.to_thread(folder.mkdir, parents=True, exist_ok=True)
        api = await stack.enter_async_context(BotApi())
        redis: RedisServer | RedisAddress | None = None
        if setup is Setup.REDIS:
            redis = stack.enter_context(RedisServer())
        elif setup is Setup.WEBHOOK:
            redis = await stack.enter_async_context(RedisAddress.opened())
        url = redis.url if redis else ""
        settings = api.environment | synapse.bot_environment() | _settings(folder, setup, url, lease_seconds)
        shares = [(platform,) for platform in PLATFORMS] if redis else [PLATFORMS]
        crews = [Crew(folder, settings, platforms) for platforms in shares]
        for crew in crews:
            stack.callback(crew.disband)
            crew.add()
        aramaki, yuna = api.user("Aramaki"), api.user("유나")
        batou, ren = [await stack.enter_async_context(MatrixUser(synapse, name)) for name in ("Batou", "Ren")]
        for crew in crews:
            await crew.holder()
        telegram = Side(TelegramRoom(api.group("부두", aramaki, yuna, admin=True)), aramaki, yuna, crews[0])
        room = await MatrixRoom.open(settings["GHOSTDICE_MATRIX_USER"], batou, ren, name="Docks", encrypted=True)
        matrix = Side(room, batou, ren, crews[-1])
        await _set_up(telegram, matrix)
        for crew in crews if setup is Setup.REDIS else ():
            crew.add()
        repository = Repository(await open_store(url or None, folder / "data"))
        stack.push_async_callback(repository.store.close)
        campaign = await repository.campaign_of(RoomId(telegram.room.id))
        assert campaign
        yield Stage(api, synapse, redis, repository, campaign, telegram, matrix)


def _settings(folder: Path, setup: Setup, redis_url: str, lease_seconds: float) -> dict[str, str]:
    settings = {
        "DATA_DIR": str(folder / "data"),
        "REDIS_URL": redis_url,
        "LEASE_SECONDS": str(lease_seconds),
        "MESSAGES_A_MINUTE": "0",
    }
    if setup is Setup.WEBHOOK:
        address = f"127.0.0.1:{free_port()}"
        settings |= {"TELEGRAM_WEBHOOK_URL": f"http://{address}/telegram", "TELEGRAM_WEBHOOK_LISTEN": address}
    return {f"GHOSTDICE_{name}": value for name, value in settings.items()}


async def _set_up(telegram: TelegramSide, matrix: MatrixSide) -> None:
    await telegram.room.ask(telegram.gm, "/start ko")
    await link(telegram.room, telegram.gm, matrix.room, matrix.gm)
    await matrix.room.ask(matrix.gm, "!lang en")
    await telegram.room.ask(telegram.gm, "/gm Batou")
    await telegram.room.ask(telegram.player, "/참가 유나 근 15 체 12 민 16 지 13 혜 9 매 8")
    await matrix.room.say(matrix.player, "!join Ren str 8 con 12 dex 16 int 15 wis 13 cha 9")
    await matrix.room.expect("Ren joins")
