"""One address that leads to whichever Redis is the primary."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Any

from tools.harness.redis_server import HOST, RedisServer
from tools.harness.tcp_proxy import TcpProxy
from tools.harness.waiting import until


class RedisAddress:
    def __init__(self, servers: ExitStack, primary: RedisServer, proxy: TcpProxy) -> None:
        self.primary, self._servers, self._proxy = primary, servers, proxy

    @classmethod
    @asynccontextmanager
    async def opened(cls) -> AsyncIterator["RedisAddress"]:
        with ExitStack() as servers:
            primary = servers.enter_context(_server())
            async with TcpProxy(primary.port) as proxy:
                yield cls(servers, primary, proxy)

    @property
    def url(self) -> str:
        return f"redis://{HOST}:{self._proxy.port}"

    async def add_replica(self) -> RedisServer:
        replica: RedisServer = await asyncio.to_thread(self._servers.enter_context, _server())
        replica.command("REPLICAOF", HOST, self.primary.port)
        await until(lambda: _replication(self.primary).get("slave0", {}).get("state") == "online", "a replica")
        return replica

    async def fail_over(self, replica: RedisServer) -> RedisServer:
        """Gives the old primary, which keeps its connections. Redis lets the replica catch up, so no commit is lost."""
        demoted = self.primary
        demoted.command("FAILOVER", "TO", HOST, replica.port)
        await until(lambda: _replication(replica)["role"] == "master", "the replica's promotion")
        self.primary, self._proxy.target = replica, replica.port
        return demoted


def _server() -> RedisServer:
    return RedisServer(repl_diskless_sync_delay=0)


def _replication(server: RedisServer) -> dict[str, Any]:
    info: dict[str, Any] = server.command("INFO", "replication")
    return info
