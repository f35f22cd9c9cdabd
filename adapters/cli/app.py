"""The commands and their flags. Each imports what it needs only when it runs, so that `--help` is instant."""

import asyncio
import io
import sys
from enum import StrEnum, auto
from typing import Annotated

import typer

app = typer.Typer(
    help="A referee for 공각기동대 on Telegram and Matrix.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, tokens among them
)
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each line of input.")]


class PlatformName(StrEnum):
    TELEGRAM = auto()
    MATRIX = auto()


@app.command()
def run(only: Annotated[PlatformName | None, typer.Option(help="Run one platform's adapter.")] = None) -> None:
    """Run the bot on every platform that has credentials."""
    from adapters.cli.running import run_bot

    asyncio.run(run_bot(only))


@app.command()
def play(
    demo: Annotated[bool, typer.Option("--demo", help="Play a short scene first, then hand over.")] = False,
    as_json: AsJson = False,
    lang: Annotated[str | None, typer.Option(help="ko or en. By default, the system's language.")] = None,
) -> None:
    """Play at a throwaway table in the terminal, with no account."""
    from adapters.cli.playing import play_as_json, play_at_terminal

    asyncio.run(play_as_json() if as_json else play_at_terminal(lang, demo=demo))


@app.command()
def parse(
    text: Annotated[
        list[str] | None, typer.Argument(help="A message. With none, one a line from standard input.")
    ] = None,
    speaker: Annotated[list[str] | None, typer.Option(help="A name that the speaker's character goes by.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show how a message is read, and why."""
    from adapters.cli.parsing import explain

    explain([" ".join(text)] if text else sys.stdin, tuple(speaker or ()), as_json=as_json)


@app.command()
def doctor() -> None:
    """Check the credentials and the store, and say how to mend what is wrong."""
    from adapters.cli.doctor import examine

    asyncio.run(examine())


@app.command()
def gm(
    room: Annotated[str, typer.Argument(help="A room of the campaign, such as telegram:-1001234.")],
    account: Annotated[str, typer.Argument(help="Who is to be a GM, such as telegram:5678.")],
) -> None:
    """Appoint a GM, for a table that has lost its own. /gm in the room shows both ids."""
    from adapters.cli.appointing import appoint

    asyncio.run(appoint(room, account))


def main() -> None:
    # Pipes on Windows, and a C locale anywhere, would otherwise mangle Korean.
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app()
