"""`ghostdice play`."""

import asyncio
import json
import sys

import typer

from adapters.cli.operator import load_settings, system_language
from adapters.console.game import throwaway_game
from adapters.console.report import report
from adapters.encoders import encoders_for
from adapters.render.catalogue import LANGUAGES
from engine.pack import Pack, bundled_pack


def _chosen(pack: str | None) -> Pack:
    if pack is None:
        return bundled_pack()
    from adapters.cli.packs import load_pack

    return load_pack(pack)


async def play_as_json(pack: str | None) -> None:
    async with throwaway_game(_chosen(pack), encoders=encoders_for(load_settings())) as game:
        while line := await asyncio.to_thread(sys.stdin.readline):
            print(json.dumps(await report(game, await game.enter(line)), ensure_ascii=False), flush=True)


async def play_at_terminal(language: str | None, pack: str | None, *, demo: bool) -> None:
    from adapters.console.terminal import Terminal

    if language not in (None, *LANGUAGES):
        raise typer.BadParameter(" | ".join(LANGUAGES), param_hint="--lang")
    language = language or system_language()
    async with throwaway_game(_chosen(pack), language, encoders_for(load_settings())) as game:
        terminal = Terminal(game, language)
        if demo:
            await terminal.demo()
        await terminal.play()
