"""Playing at a terminal."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator, Callable
from importlib.resources import files

from prompt_toolkit import PromptSession
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from adapters.console.game import ConsoleGame, Exchange, speaker_of
from adapters.console.platform import masked
from adapters.platform.views import Line, Style
from adapters.render.catalogue import catalogue
from parser.text import asides

_STYLES = {Style.PLAIN: "", Style.STRONG: "bold", Style.SOFT: "dim", Style.CODE: "cyan", Style.SPOILER: "reverse"}
_CONTROLS = re.compile(r"[\x00-\x1f\x7f]")
_DEMO_PAUSE = 0.7


def _rich(line: Line) -> Text:
    return Text.assemble(*((_CONTROLS.sub("", span.text), _STYLES[span.style]) for span in masked(line)))


def _names_a_speaker(line: str) -> bool:
    """`I shout: get down` does not, and nor does `ooc: brb`."""
    name = speaker_of(line)
    return name is not None and " " not in name and all(start for start, _ in asides(line))


async def _lines(prompt: Callable[[], str]) -> AsyncIterator[str]:
    if not sys.stdin.isatty():
        while line := await asyncio.to_thread(sys.stdin.readline):
            yield line
        return
    session: PromptSession[str] = PromptSession()
    while True:
        try:
            yield await session.prompt_async(prompt())
        except (EOFError, KeyboardInterrupt):
            return


class Terminal:
    def __init__(self, game: ConsoleGame, language: str) -> None:
        self._game = game
        self._language = language
        self._screen = Console(highlight=False)
        self._speaker = "gm"

    def _show(self, exchange: Exchange) -> None:
        for sent in sorted(exchange.sent, key=lambda each: each.whispered_to is not None):
            lines = [_rich(line) for line in sent.view.lines]
            if sent.whispered_to:
                lines[0] = Text.assemble((f"(→ {sent.whispered_to.partition(':')[2]}) ", "magenta"), lines[0])
            if sent.view.buttons:
                lines.append(Text("  ".join(f"[{each.number}] {each.label}" for each in sent.view.buttons), "green"))
            self._screen.print(Padding(Text("\n").join(lines), (0, 0, 1, 4), expand=False))

    async def _enter(self, line: str, *, echo: bool) -> None:
        """A line with no name in front is said by whoever spoke last."""
        line = line.strip()
        if line and not line.startswith("@"):
            line = line if _names_a_speaker(line) else f"{self._speaker}: {line}"
            self._speaker = speaker_of(line) or self._speaker
            if echo:
                self._screen.print(Text(line, "yellow"))
        self._show(await self._game.enter(line))

    async def demo(self) -> None:
        script = (files(__package__) / "demo" / f"{self._language}.txt").read_text(encoding="utf-8")
        for line in script.splitlines():
            await self._enter(line, echo=True)
            if self._screen.is_terminal and not line.startswith("@"):
                await asyncio.sleep(_DEMO_PAUSE)

    async def play(self) -> None:
        key = "console-your-turn" if await self._game.campaign() else "console-welcome"
        for line in [*catalogue(self._language).lines(key), *catalogue(self._language).lines("console-how")]:
            self._screen.print(_rich(line))
        async for typed in _lines(lambda: f"{self._speaker}> "):
            await self._enter(typed, echo=not sys.stdin.isatty())
