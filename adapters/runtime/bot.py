"""The parts that serve one bot account, put together."""

from adapters.campaign.repository import Repository
from adapters.delivery.dispatcher import Dispatcher
from adapters.delivery.replier import Replier
from adapters.ids import RoomId
from adapters.platform.protocol import Platform
from adapters.runtime.maintenance import Maintenance
from adapters.table.environment import Environment, Services
from adapters.table.pipeline import Table
from engine.pack import Pack


class Bot:
    """The table takes events in, the dispatcher sends results out, and maintenance does what no message asks for."""

    def __init__(self, repository: Repository, platform: Platform, pack: Pack, environment: Environment) -> None:
        """`pack` is the one that new campaigns are pinned to."""
        self.dispatcher = Dispatcher(repository, platform, self, environment.status_pause)
        replier = Replier(self.dispatcher, platform, pack)
        services = Services(repository, platform, self.dispatcher, replier, pack, environment)
        self.maintenance = Maintenance(services)
        self.table = Table(services, self.maintenance)

    async def follow(self, chat: RoomId, successor: RoomId) -> None:
        """The dispatcher may learn of a move from a failed send, and is made before the maintenance that needs it."""
        await self.maintenance.follow(chat, successor)
