"""A bot process on the Bot API stand-in, with rate limits lifted, and a stopwatch on its replies."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path

from tools.harness.bot_api import BotApi
from tools.harness.bot_api.chats import Chat
from tools.harness.bot_api.messages import Message, User
from tools.harness.bot_process import BotProcess
from tools.harness.redis_server import RedisServer
from tools.harness.waiting import until

# The NPC outlasts any run. Weak hits and misses leave no prompt that has to be answered, so one player can go on.
_OPENING = ("/적 경비원 hp 100000 장갑 1 d8", "/참가 유나 근 3 체 12 민 16 지 13 혜 9 매 8")


class Stage:
    def __init__(self, api: BotApi, pid: int) -> None:
        self.api, self.pid = api, pid
        self.gm, self.player = api.user("GM"), api.user("Player")
        self.rooms: list[Chat] = []
        self._awaited: dict[Message, asyncio.Future[float]] = {}
        api.on_send = self._note_reply

    def _note_reply(self, sent: Message) -> None:
        if sent.reply_to and (waiting := self._awaited.pop(sent.reply_to, None)):
            waiting.set_result(time.perf_counter())

    async def exchange(self, room: Chat, user: User, text: str) -> float:
        """Seconds from the message to the reply."""
        reply, started = asyncio.Future[float](), time.perf_counter()
        self._awaited[room.say(user, text)] = reply
        return await asyncio.wait_for(reply, 120) - started

    async def grow_to(self, count: int) -> None:
        async def open_room() -> None:
            room = self.api.group(f"Table {len(self.rooms)}", self.gm, self.player, admin=True)
            self.rooms.append(room)
            for user, text in zip((self.gm, self.gm, self.player), ("/start ko", *_OPENING), strict=True):
                await self.exchange(room, user, text)

        while (missing := count - len(self.rooms)) > 0:
            await asyncio.gather(*(open_room() for _ in range(min(missing, 50))))

    async def latencies(self, texts: Sequence[str], count: int, room: int = 0) -> list[float]:
        """One message at a time, with a breath between, as at a quiet table."""
        times = []
        for text in islice(cycle(texts), count):
            times.append(await self.exchange(self.rooms[room], self.player, text))
            await asyncio.sleep(0.005)
        return times

    async def rate(self, texts: Sequence[str], each: int) -> float:
        """Replies a second, while every room sends its next message as soon as the last is answered."""

        async def talk(place: int, room: Chat) -> None:
            for text in islice(cycle(texts), place, place + each):
                await self.exchange(room, self.player, text)

        started = time.perf_counter()
        await asyncio.gather(*(talk(place, room) for place, room in enumerate(self.rooms)))
        return len(self.rooms) * each / (time.perf_counter() - started)

    def megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024


class GhostdiceStage(Stage):
    def __init__(self, api: BotApi, bot: BotProcess, redis: RedisServer) -> None:
        super().__init__(api, bot.process.pid)
        self.bot, self.redis = bot, redis

    def stored_bytes(self) -> int:
        return int(self.redis.command("INFO", "memory")["used_memory"])


@asynccontextmanager
async def echo_stage(at_once: int) -> AsyncIterator[Stage]:
    async with BotApi() as api:
        command = [sys.executable, "-m", "tools.benchmarks.echo_bot", str(at_once)]
        process = subprocess.Popen(command, env=os.environ | api.environment)  # noqa: ASYNC220
        try:
            await until(lambda: api.calls["getUpdates"], "the echo bot")
            yield Stage(api, process.pid)
        finally:
            process.kill()
            process.wait()


@asynccontextmanager
async def ghostdice_stage(folder: Path) -> AsyncIterator[GhostdiceStage]:
    with RedisServer() as redis:
        async with BotApi() as api:
            settings = api.environment | {"GHOSTDICE_REDIS_URL": redis.url, "GHOSTDICE_MESSAGES_A_MINUTE": "0"}
            settings["GHOSTDICE_ENCODER"] = "true"
            async with BotProcess(folder, settings, only="telegram") as bot:
                yield GhostdiceStage(api, bot, redis)
