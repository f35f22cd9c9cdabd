"""Real Redis servers on loopback, which a test may kill, restart and stall."""

import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tools.harness.waiting import free_port

HOST = "127.0.0.1"
SLOTS = 16384


class RedisServer:
    """`with RedisServer(maxmemory_policy="allkeys-lru") as server:` takes any setting of redis.conf."""

    def __init__(self, **settings: object) -> None:
        self._settings = {"appendonly": "yes", "appendfsync": "always", "save": ""} | settings
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        assert shutil.which("redis-server"), "these tests need redis-server: apt-get install redis-server"
        self.folder = Path(tempfile.mkdtemp(prefix="ghostdice-redis-"))
        try:
            # Another process may take a free port before Redis does.
            assert any(self._start_on_new_ports() for _ in range(5)), self._log()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self.folder)

    @property
    def url(self) -> str:
        password = self._settings.get("requirepass")
        return f"redis://:{password}@{HOST}:{self.port}" if password else f"redis://{HOST}:{self.port}"

    def command(self, *words: object) -> Any:
        with redis.Redis.from_url(self.url, protocol=2, socket_timeout=30, retry=Retry(NoBackoff(), 0)) as client:
            return client.execute_command(*words)

    def start(self) -> None:
        """Start again after `kill`, on the same port and with the same data."""
        assert self._start(), self._log()

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    @contextmanager
    def stalled(self) -> Iterator[None]:
        """Connections stay open and take what is sent, but nothing is done until the block ends."""
        assert self._process
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def _start_on_new_ports(self) -> bool:
        self.port, self.bus_port = free_port(), free_port()
        return self._start()

    def _start(self) -> bool:
        place = {"bind": HOST, "port": self.port, "cluster_port": self.bus_port, "dir": self.folder}
        words = ["redis-server"]
        for name, value in (place | self._settings).items():
            words += [f"--{name.replace('_', '-')}", str(value)]
        with (self.folder / "redis.log").open("w") as log:
            process = self._process = subprocess.Popen(words, stdout=log, stderr=log)
        _wait(lambda: process.poll() is not None or "Ready to accept" in self._log(), "Redis to start")
        return process.poll() is None

    def _log(self) -> str:
        return (self.folder / "redis.log").read_text()


class RedisCluster:
    """Three primaries, in `nodes`."""

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self.nodes = [stack.enter_context(RedisServer(cluster_enabled="yes")) for _ in range(3)]
            for index, node in enumerate(self.nodes):
                node.command("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
                node.command("CLUSTER", "ADDSLOTSRANGE", SLOTS * index // 3, SLOTS * (index + 1) // 3 - 1)
                for other in self.nodes[:index]:
                    node.command("CLUSTER", "MEET", HOST, other.port, other.bus_port)
            self.wait_until_whole()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def url(self) -> str:
        return self.nodes[0].url

    def wait_until_whole(self) -> None:
        _wait(lambda: all(b"cluster_state:ok" in node.command("CLUSTER", "INFO") for node in self.nodes), "the cluster")

    def node_of(self, key: str) -> RedisServer:
        slot = self.nodes[0].command("CLUSTER", "KEYSLOT", key)
        ranges = self.nodes[0].command("CLUSTER", "SLOTS")
        port = next(owner[1] for first, last, owner in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    @contextmanager
    def moving_slot(self, key: str) -> Iterator[None]:
        """Inside the block, one key of this key's slot has reached another node. The rest follow as it ends."""
        source = self.node_of(key)
        target = next(node for node in self.nodes if node is not source)
        slot = source.command("CLUSTER", "KEYSLOT", key)
        source_id, target_id = (node.command("CLUSTER", "MYID") for node in (source, target))

        def move(count: int) -> list[bytes]:
            if keys := source.command("CLUSTER", "GETKEYSINSLOT", slot, count):
                source.command("MIGRATE", HOST, target.port, "", 0, 30_000, "KEYS", *keys)
            return list(keys)

        target.command("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        source.command("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        move(1)
        try:
            yield
        finally:
            while move(100):
                pass
            for node in sorted(self.nodes, key=lambda each: each is not target):
                node.command("CLUSTER", "SETSLOT", slot, "NODE", target_id)


def _wait(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
