"""`ghostdice run` processes that start in a moment: each is forked from a parent that has only loaded the code."""

import multiprocessing
import os
import re
import resource
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from adapters.cli.app import main
from tools.harness.waiting import until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tools.faults.warm"])
_SHIFT_END = re.compile("taken the account over|has gone back to older data")


def _run(folder: Path, log: Path, settings: dict[str, str], words: list[str]) -> None:
    os.chdir(folder)
    for name in [name for name in os.environ if name.startswith("GHOSTDICE_")]:
        del os.environ[name]
    os.environ.update(settings)
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["ghostdice", "run", *words]
    main()


class Bot:
    def __init__(self, log: Path, settings: dict[str, str], platforms: tuple[str, ...]) -> None:
        self.platforms, self._log = platforms, log
        log.touch()
        words = ["--only", *platforms] if len(platforms) == 1 else []
        self._process = _FORKS.Process(target=_run, args=(log.parent, log, settings, words), daemon=True)
        self._process.start()
        assert self._process.pid
        self._pid = self._process.pid
        self._last_words: str | None = None

    @property
    def log(self) -> str:
        return self._last_words or self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def is_serving(self) -> bool:
        log = self.log
        assert self._process.is_alive(), f"the bot has exited:\n{log}"
        return _SHIFT_END.split(log)[-1].count(": ready\n") == len(self.platforms)

    async def logs(self, words: str, times: int = 1) -> None:
        await until(lambda: self.log.count(words) >= times, lambda: f"{words!r} in:\n{self.log}")

    def kill(self) -> None:
        self._process.kill()
        self._bury()

    async def stop(self) -> None:
        self._process.terminate()
        await until(lambda: not self._process.is_alive(), lambda: f"a clean stop after:\n{self.log}")
        assert self._process.exitcode == 0, self.log
        self._bury()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        os.kill(self._pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self._pid, signal.SIGCONT)

    @contextmanager
    def files_limited_to(self, size: int) -> Iterator[None]:
        before = resource.prlimit(self._pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self._pid, resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.prlimit(self._pid, resource.RLIMIT_FSIZE, before)

    def _bury(self) -> None:
        self._process.join()
        self._process.close()
        self._last_words = self.log


class Crew:
    """The processes for some platforms: one that serves, and its standbys. Each that ends is replaced."""

    def __init__(self, folder: Path, settings: dict[str, str], platforms: tuple[str, ...]) -> None:
        self.platforms = platforms
        self.alive: list[Bot] = []
        self._ended: list[Bot] = []
        self._folder, self._settings, self._size = folder, settings, 0

    @property
    def log(self) -> str:
        return "".join(bot.log for bot in self._ended + self.alive)

    def add(self) -> None:
        self._size += 1
        self._fill()

    def _fill(self) -> None:
        while len(self.alive) < self._size:
            log = self._folder / f"{'-'.join(self.platforms)}-{len(self._ended) + len(self.alive):03}.log"
            self.alive.append(Bot(log, self._settings, self.platforms))

    async def holder(self, other_than: Bot | None = None) -> Bot:
        def find() -> Bot | None:
            serving = [bot for bot in self.alive if bot is not other_than and bot.is_serving]
            return serving[0] if len(serving) == 1 else None

        holder: Bot = await until(find, lambda: "one holder among:\n" + "\n".join(bot.log for bot in self.alive))
        return holder

    def kill(self, bot: Bot) -> None:
        bot.kill()
        self._replace(bot)

    async def stop(self, bot: Bot) -> None:
        await bot.stop()
        self._replace(bot)

    def disband(self) -> None:
        while self.alive:
            self.alive[0].kill()
            self._ended.append(self.alive.pop(0))

    def _replace(self, bot: Bot) -> None:
        self.alive.remove(bot)
        self._ended.append(bot)
        self._fill()
