"""One campaign, linked between a Korean room on Telegram and an encrypted English room on Matrix."""

from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from adapters.campaign.codec import decode
from adapters.campaign.repository import Repository
from adapters.delivery.cursors import Cursor
from adapters.store.opening import open_store
from tests.support.bot_api import BotApi
from tests.support.matrix_user import MatrixUser
from tests.support.redis_server import RedisServer
from tests.support.rooms import MatrixRoom, TelegramRoom, link
from tests.support.synapse import Synapse
from tools.faults.crew import Crew

PLATFORMS = ("telegram", "matrix")


@dataclass
class Side:
    room: TelegramRoom | MatrixRoom
    gm: object
    player: object
    crew: Crew


@dataclass
class Stage:
    api: BotApi
    synapse: Synapse
    redis: RedisServer | None
    repository: Repository
    campaign: str
    telegram: Side
    matrix: Side

    @property
    def sides(self):
        return self.telegram, self.matrix

    @property
    def crews(self):
        return list(dict.fromkeys(side.crew for side in self.sides))

    async def records(self, after=0):
        return await self.repository.records(self.campaign, after, 10**6)

    async def unsent(self):
        """How many records the slowest room's cursor is behind the log."""
        loaded = await self.repository.load(self.campaign)
        cursors = await self.repository.notes(self.campaign, [f"cursor:{seat.id}" for seat in loaded.campaign.seats])
        return loaded.position - min(decode(cursor, Cursor).position for cursor in cursors)


@asynccontextmanager
async def staged(folder, synapse, store):
    """On Redis each platform has a process and a standby. On SQLite one process serves both, as on a laptop."""
    async with AsyncExitStack() as stack:
        folder.mkdir(parents=True, exist_ok=True)
        api = await stack.enter_async_context(BotApi())
        redis = stack.enter_context(RedisServer()) if store == "redis" else None
        own = {
            "GHOSTDICE_DATA_DIR": str(folder / "data"),
            "GHOSTDICE_REDIS_URL": redis.url if redis else "",
            "GHOSTDICE_LEASE_SECONDS": "1",
            "GHOSTDICE_MESSAGES_A_MINUTE": "0",
        }
        settings = api.environment | synapse.bot_environment() | own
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
        for crew in crews if redis else ():
            crew.add()
        repository = Repository(await open_store(redis and redis.url, folder / "data"))
        stack.push_async_callback(repository.store.close)
        campaign = await repository.campaign_of(telegram.room.id)
        yield Stage(api, synapse, redis, repository, campaign, telegram, matrix)


async def _set_up(telegram, matrix):
    await telegram.room.ask(telegram.gm, "/start ko")
    await link(telegram.room, telegram.gm, matrix.room, matrix.gm)
    await matrix.room.ask(matrix.gm, "!lang en")
    await telegram.room.ask(telegram.gm, "/gm Batou")
    await telegram.room.ask(telegram.player, "/참가 유나 근 15 체 12 민 16 지 13 혜 9 매 8")
    await matrix.room.ask(matrix.player, "!join Ren str 8 con 12 dex 16 int 15 wis 13 cha 9")
