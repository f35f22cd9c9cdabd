"""How long a lively table waits for its results, with each platform's rate limits on.

python -m tools.benchmarks.live_play [telegram] [matrix] [joining] [--baseline CHECKOUT]

The bot is a real process. Synapse is real and has its default limits, and Telegram is the tests' stand-in. The tables
mostly wait, so they all play at the same time, as do those of a baseline.
"""

import argparse
import asyncio
import logging
import os
import re
import statistics
import tempfile
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from tools.harness.bot_api import BotApi
from tools.harness.bot_api.messages import User as TelegramUser
from tools.harness.bot_process import BotProcess
from tools.harness.matrix_user import MatrixUser
from tools.harness.rooms import SCORES, GameRoom, M, MatrixRoom, TelegramRoom, U
from tools.harness.synapse import Synapse

NAMES = ("Ada", "Bo", "Cy", "Dee", "Eli")
DECLARATIONS = (
    ("melee guard", "Melee"),
    ("defy danger +dex", "Defy Danger"),
    ("melee guard", "Melee"),
    ("spout lore", "Spout Lore"),
    ("melee guard", "Melee"),
    ("discern", "Discern"),
)
ENEMY = "npc guard hp 100000 d2"  # it outlasts the fight, and so do the players
REST_SECONDS = 62  # after setting up, so that the long fight starts with the whole of its rate limit
THINKING_SECONDS = 2
LOOK_SECONDS = 0.1
LONGEST_WAIT_SECONDS = 240
DEFAULT_LIMITS: dict[str, dict[str, float]] = {"rc_message": {}, "rc_invites": {}, "rc_room_creation": {}}

_HEADING = re.compile(r"^🎲 #(\d+) (\w+) · (.+)", re.MULTILINE)
_CHOICE = re.compile(r"^(\d+|🔟)(?:\ufe0f\u20e3|\.)? (.+)", re.MULTILINE)


@dataclass(frozen=True)
class Bot:
    folder: Path
    checkout: Path | None
    """Another version's source, to run in place of this one."""

    def process(self, settings: dict[str, str], platform: str) -> BotProcess:
        source = {"PYTHONPATH": str(self.checkout)} if self.checkout else {}
        return BotProcess(self.folder / "bot", settings | source, only=platform)


class Stopwatch:
    """The time from each declaration until its result first shows, in whatever message."""

    def __init__(self, texts: Callable[[], Iterable[str]]) -> None:
        self.waits: list[float] = []
        self._texts = texts
        self._declared: dict[tuple[str, str], deque[float]] = {}
        self._seen: set[str] = set()

    def start(self, name: str, move: str) -> None:
        self._declared.setdefault((name, move), deque()).append(time.monotonic())

    async def watch(self, count: int) -> None:
        while len(self.waits) < count:
            await asyncio.sleep(LOOK_SECONDS)
            for number, name, words in _HEADING.findall("\n".join(self._texts())):
                for (declarer, move), times in self._declared.items():
                    if times and number not in self._seen and declarer == name and words.startswith(move):
                        self._seen.add(number)
                        self.waits.append(time.monotonic() - times.popleft())

    def __str__(self) -> str:
        return f"median {statistics.median(self.waits):.1f} s, worst {max(self.waits):.1f} s"


async def fight(room: GameRoom[U, M], players: Sequence[U], count: int, seconds_apart: float) -> Stopwatch:
    stopwatch, began = Stopwatch(lambda: room.texts), time.monotonic()
    async with asyncio.timeout(count * seconds_apart + LONGEST_WAIT_SECONDS), asyncio.TaskGroup() as tasks:
        tasks.create_task(stopwatch.watch(count))
        for turn, (player, (text, move)) in enumerate(islice(zip(cycle(players), cycle(DECLARATIONS)), count)):
            await asyncio.sleep(began + turn * seconds_apart - time.monotonic())
            stopwatch.start(player.name, move)
            await room.say(player, text)
    return stopwatch


async def press_prompts(room: TelegramRoom, gm: TelegramUser) -> None:
    """Take the first choice of every question, a moment after it shows. The GM may answer any."""
    answered: set[str] = set()
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        for message in room.from_bot:
            for token in message.buttons.values():
                if (prompt := token.split(":")[1]).isdecimal() and prompt not in answered:
                    answered.add(prompt)
                    asyncio.get_running_loop().call_later(THINKING_SECONDS, partial(message.tap, gm, data=token))


async def telegram(bot: Bot) -> str:
    """Five players, a declaration every 4 s for three minutes, prompts pressed."""
    async with BotApi(rate_limits=True) as api, bot.process(api.environment, "telegram"):
        gm, players = api.user("GM"), [api.user(name) for name in NAMES]
        room = TelegramRoom(api.group("Docks", gm, *players, admin=True))
        await room.ask(gm, "/start en")
        for player in players:
            await room.ask(player, f"/join {player.name} {SCORES}")
        await room.ask(gm, f"/{ENEMY}")
        await asyncio.sleep(REST_SECONDS)
        pressing = asyncio.create_task(press_prompts(room, gm))
        stopwatch = await fight(room, players, count=45, seconds_apart=4)
        pressing.cancel()
        refused = sum("Too Many" in description for _, description in api.refusals)
        return f"{stopwatch}; {len(api.presses)} presses, {refused} refusals with 429"


@asynccontextmanager
async def matrix_table(bot: Bot) -> AsyncIterator[tuple[MatrixRoom, MatrixUser, list[MatrixUser]]]:
    async with AsyncExitStack() as stack:
        synapse = await asyncio.to_thread(stack.enter_context, Synapse(bot.folder / "synapse", **DEFAULT_LIMITS))
        settings = synapse.bot_environment()
        await stack.enter_async_context(bot.process(settings, "matrix"))
        gm, *players = [await stack.enter_async_context(MatrixUser(synapse, name)) for name in ("GM", *NAMES[:3])]
        room = await MatrixRoom.open(settings["GHOSTDICE_MATRIX_USER"], gm, *players, encrypted=True)
        await room.ask(gm, "!start en")
        yield room, gm, players


async def matrix(bot: Bot) -> str:
    """Nine declarations, 3 s apart, straight after setting up. A rested burst would cover most of so short a fight."""
    async with matrix_table(bot) as (room, gm, players):
        for player in players:
            await room.ask(player, f"!join {player.name} {SCORES}")
        await room.ask(gm, f"!{ENEMY}")
        return str(await fight(room, players, count=9, seconds_apart=3))


def first_choice(text: str, name: str) -> str | None:
    """The number of the first choice that a message offers to this player."""
    choices = _CHOICE.findall(text)
    if any(label.startswith(f"{each}: ") for _, label in choices for each in NAMES):
        choices = [(number, label) for number, label in choices if label.startswith(f"{name}: ")]
    elif not re.search(rf"(class for|you want) {name}\b|^{name}, ", text, re.MULTILINE):
        return None
    return str(choices[0][0]).replace("🔟", "10") if choices else None


async def make_character(room: MatrixRoom, player: MatrixUser) -> None:
    """By replying with numbers, which waits for no reaction of the bot's."""
    answered: set[str] = set()
    await room.say(player, f"!join {player.name}")
    while not re.search(rf"^{player.name}( is ready|'s bond)", "\n".join(room.texts), re.MULTILINE):
        await asyncio.sleep(LOOK_SECONDS)
        for message in room.from_bot:
            if message.id not in answered and (number := first_choice(message.text, player.name)):
                answered.add(message.id)
                await asyncio.sleep(THINKING_SECONDS)
                await room.say(player, number, reply_to=message.id)


async def joining(bot: Bot) -> str:
    """Three players make characters at once, straight after `!start`."""
    async with matrix_table(bot) as (room, _, players):
        began = time.monotonic()
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await asyncio.gather(*(make_character(room, player) for player in players))
        except TimeoutError:
            return f"not done after {LONGEST_WAIT_SECONDS} s, with this in the room:\n{room.transcript}\n"
        return f"{time.monotonic() - began:.1f} s"


TABLES: dict[str, Callable[[Bot], Coroutine[None, None, str]]] = {
    table.__name__: table for table in (telegram, matrix, joining)
}


async def measure(table: str, version: str, bot: Bot) -> None:
    figures = await TABLES[table](bot)
    print(f"{table:9}{version:9}{figures} (load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)", flush=True)


async def measure_all(tables: Sequence[str], versions: dict[str, Path | None], folder: Path) -> None:
    async with asyncio.TaskGroup() as tasks:
        for table in tables:
            for version, checkout in versions.items():
                tasks.create_task(measure(table, version, Bot(folder / table / version, checkout)))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(TABLES)}; by default all")
    options.add_argument("--baseline", type=Path, metavar="CHECKOUT", help="another version's source, to compare with")
    given = options.parse_args()
    if unknown := set(given.tables) - set(TABLES):
        options.error(f"no such table: {', '.join(sorted(unknown))}")
    logging.getLogger("nio").setLevel(logging.ERROR)
    versions: dict[str, Path | None] = {"this": None}
    if given.baseline:
        versions["baseline"] = given.baseline.resolve()
    with tempfile.TemporaryDirectory(prefix="ghostdice-live-") as folder:
        asyncio.run(measure_all(given.tables or list(TABLES), versions, Path(folder)))


if __name__ == "__main__":
    main()
