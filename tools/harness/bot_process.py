"""The `ghostdice` command as a real process, in a folder of its own.

async with BotProcess(tmp_path / "bot", api.environment, only="telegram") as bot:  # started, and ready
    bot.kill()                     # kill -9
    await bot.start()              # the same settings, folder and log. It first waits out the dead one's lease
    assert await bot.stop() == 0   # SIGTERM
    assert api.token not in bot.log
    status, output = await bot.command("doctor")

`async with running(one, another):` starts several side by side. `launch()` does not wait, as for a standby.
"""

import asyncio
import os
import subprocess
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

from tools.harness.waiting import until

_PROJECT = Path(__file__).parents[2]
_GHOSTDICE = (sys.executable, "-m", "adapters")
_ACCOUNT_SETTINGS = {"telegram": "GHOSTDICE_TELEGRAM_TOKEN", "matrix": "GHOSTDICE_MATRIX_USER"}


class BotProcess:
    def __init__(self, folder: Path, settings: Mapping[str, str], only: str | None = None) -> None:
        """`settings` are environment variables. By default the data is in `folder`/data, and no encoder is loaded."""
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.settings = {"GHOSTDICE_DATA_DIR": str(folder / "data"), "GHOSTDICE_ENCODER": "false", **settings}
        self._process: subprocess.Popen[bytes] | None = None
        self._only = only
        self._log = folder / "bot.log"
        self._log.touch()
        self._launched_at = 0

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            self.kill()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self.kill()

    @property
    def process(self) -> subprocess.Popen[bytes]:
        assert self._process, "the bot was never launched"
        return self._process

    @property
    def log(self) -> str:
        """All that it has printed, in every run."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def launch(self) -> None:
        self._launched_at = len(self.log)
        command = [*_GHOSTDICE, "run", *(["--only", self._only] if self._only else [])]
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, **self._surroundings())

    async def logs(self, words: str, times: int = 1) -> None:
        """Wait until this run has logged these words."""

        def has_logged() -> bool:
            is_running = self.process.poll() is None
            found = self.log[self._launched_at :].count(words) >= times
            assert found or is_running, f"the bot has exited:\n{self.log}"
            return found

        await until(has_logged, lambda: f"{words!r} in:\n{self.log}", seconds=120)

    async def ready(self) -> None:
        accounts = [name for name, setting in _ACCOUNT_SETTINGS.items() if setting in self.settings]
        await self.logs(": ready\n", times=1 if self._only else len(accounts))

    async def start(self) -> None:
        self.launch()
        await self.ready()

    async def stop(self) -> int:
        """Send SIGTERM, and give the exit status."""
        self.process.terminate()
        await until(lambda: self.process.poll() is not None, lambda: f"a clean stop after:\n{self.log}")
        return self.process.returncode

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    async def restart(self) -> None:
        self.kill()
        await self.start()

    async def command(self, *words: str) -> tuple[int, str]:
        """Run another `ghostdice` command with the same settings, and give its exit status and all that it printed."""
        process = await asyncio.create_subprocess_exec(
            *_GHOSTDICE, *words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **self._surroundings()
        )
        output, _ = await process.communicate()
        return await process.wait(), output.decode()

    def _surroundings(self) -> dict[str, Any]:
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("GHOSTDICE_")}
        fixed = {"PYTHONPATH": str(_PROJECT), "LC_ALL": "C.UTF-8"}
        return {"cwd": self.folder, "env": inherited | fixed | self.settings, "stdin": subprocess.DEVNULL}


@asynccontextmanager
async def running(*bots: BotProcess) -> AsyncIterator[tuple[BotProcess, ...]]:
    try:
        for bot in bots:
            bot.launch()
        for bot in bots:
            await bot.ready()
        yield bots
    finally:
        for bot in bots:
            bot.kill()
