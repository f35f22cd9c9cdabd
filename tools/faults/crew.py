"""`ghostdice run` processes that start in a moment: each is forked from a parent that has only loaded the code."""

import multiprocessing
import os
import resource
import signal
import sys
from contextlib import contextmanager

from adapters.cli.app import main
from tests.support.waiting import until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tools.faults.warm"])


def _run(folder, log, settings, words):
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
    def __init__(self, log, settings, platforms):
        self.platforms, self._log = platforms, log
        log.touch()
        words = ["--only", *platforms] if len(platforms) == 1 else []
        self._process = _FORKS.Process(target=_run, args=(log.parent, log, settings, words), daemon=True)
        self._process.start()
        self._last_words = None

    @property
    def log(self):
        return self._last_words or self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def is_serving(self):
        log = self.log
        assert self._process.is_alive(), f"the bot has exited:\n{log}"
        return log.rpartition("taken the account over")[2].count(": ready\n") == len(self.platforms)

    async def logs(self, words, times=1):
        await until(lambda: self.log.count(words) >= times, lambda: f"{words!r} in:\n{self.log}")

    def kill(self):
        self._process.kill()
        self._bury()

    async def stop(self):
        self._process.terminate()
        await until(lambda: not self._process.is_alive(), lambda: f"a clean stop after:\n{self.log}")
        assert self._process.exitcode == 0, self.log
        self._bury()

    @contextmanager
    def frozen(self):
        os.kill(self._process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self._process.pid, signal.SIGCONT)

    @contextmanager
    def files_limited_to(self, size):
        before = resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.prlimit(self._process.pid, resource.RLIMIT_FSIZE, before)

    def _bury(self):
        self._process.join()
        self._process.close()
        self._last_words = self.log


class Crew:
    """The processes for some platforms: one that serves, and its standbys. Each that ends is replaced."""

    def __init__(self, folder, settings, platforms):
        self.platforms, self.alive, self._ended = platforms, [], []
        self._folder, self._settings, self._size = folder, settings, 0

    @property
    def log(self):
        return "".join(bot.log for bot in self._ended + self.alive)

    def add(self):
        self._size += 1
        self._fill()

    def _fill(self):
        while len(self.alive) < self._size:
            log = self._folder / f"{'-'.join(self.platforms)}-{len(self._ended) + len(self.alive):03}.log"
            self.alive.append(Bot(log, self._settings, self.platforms))

    async def holder(self, other_than=None):
        def find():
            serving = [bot for bot in self.alive if bot is not other_than and bot.is_serving]
            return serving[0] if len(serving) == 1 else None

        return await until(find, lambda: "one holder among:\n" + "\n".join(bot.log for bot in self.alive))

    def kill(self, bot):
        bot.kill()
        self._replace(bot)

    async def stop(self, bot):
        await bot.stop()
        self._replace(bot)

    def disband(self):
        while self.alive:
            self.alive[0].kill()
            self._ended.append(self.alive.pop(0))

    def _replace(self, bot):
        self.alive.remove(bot)
        self._ended.append(bot)
        self._fill()
