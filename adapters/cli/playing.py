"""`ghostdice play`."""

import asyncio
import json
import sys

import typer

from adapters.console.game import throwaway_game
from adapters.console.report import report
from adapters.table.wording.catalogue import LANGUAGES


async def play_as_json() -> None:
    async with throwaway_game() as game:
        while line := await asyncio.to_thread(sys.stdin.readline):
            print(json.dumps(await report(game, await game.enter(line)), ensure_ascii=False), flush=True)


async def play_at_terminal(language: str | None, *, demo: bool) -> None:
    from adapters.cli.operator import system_language
    from adapters.console.terminal import Terminal

    if language not in (None, *LANGUAGES):
        raise typer.BadParameter(" | ".join(LANGUAGES), param_hint="--lang")
    async with throwaway_game() as game:
        terminal = Terminal(game, language or system_language())
        if demo:
            await terminal.demo()
        await terminal.play()
