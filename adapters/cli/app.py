"""The commands and their flags. Each imports what it needs only when it runs, so that `--help` is instant."""

import asyncio
import io
import os
import signal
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
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # for the imports; `run_bot` then takes the signal over
    from adapters.cli.run import run_bot

    asyncio.run(run_bot(only))


@app.command()
def play(
    demo: Annotated[bool, typer.Option("--demo", help="Play a short scene first, then hand over.")] = False,
    as_json: AsJson = False,
    lang: Annotated[str | None, typer.Option(help="ko or en. By default, the system's language.")] = None,
    pack: Annotated[str | None, typer.Option(help="A rule pack: a file, or the name of a bundled one.")] = None,
) -> None:
    """Play at a throwaway table in the terminal, with no account."""
    from adapters.cli.play import play_as_json, play_at_terminal

    asyncio.run(play_as_json(pack) if as_json else play_at_terminal(lang, pack, demo=demo))


@app.command()
def parse(
    text: Annotated[
        list[str] | None, typer.Argument(help="A message. With none, one a line from standard input.")
    ] = None,
    speaker: Annotated[list[str] | None, typer.Option(help="A name that the speaker's character goes by.")] = None,
    conversation: Annotated[
        bool, typer.Option("--conversation", help="Read lines of 'NAME: text' as one talk. The GM's name is gm.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show how a message is read, and why."""
    from adapters.cli.parse import explain, explain_conversation

    lines = [" ".join(text)] if text else sys.stdin
    if conversation:
        explain_conversation(lines, as_json=as_json)
    else:
        explain(lines, tuple(speaker or ()), as_json=as_json)


@app.command()
def doctor() -> None:
    """Check the credentials and the store, and say how to mend what is wrong."""
    from adapters.cli.doctor import examine

    asyncio.run(examine())


@app.command()
def reset_cross_signing(yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False) -> None:
    """Give the Matrix account a new cross-signing identity, if another client has made one. The bot may be running."""
    from adapters.cli.cross_signing import reset

    reset(confirmed=yes)


@app.command()
def health() -> None:
    """Ask the running bot how it is, and exit with 0 if all is well. It needs GHOSTDICE_MONITOR_LISTEN."""
    from adapters.cli.health import ask

    ask()


@app.command()
def gm(
    room: Annotated[str, typer.Argument(help="A room of the campaign, such as telegram:-1001234.")],
    account: Annotated[str, typer.Argument(help="Who is to be a GM, such as telegram:5678.")],
) -> None:
    """Appoint a GM, for a table that has lost its own. /gm in the room shows both ids."""
    from adapters.cli.gm import appoint

    asyncio.run(appoint(room, account))


@app.command()
def campaigns() -> None:
    """List the campaigns in the store, with their rooms."""
    from adapters.cli.campaigns import list_campaigns

    asyncio.run(list_campaigns())


@app.command(context_settings={"ignore_unknown_options": True})
def export(
    campaign: Annotated[str | None, typer.Argument(help="Its id, or a room. Not needed if there is only one.")] = None,
    file: Annotated[str | None, typer.Argument(help="By default, standard output.")] = None,
    output: Annotated[str | None, typer.Option("--output", "-o", help="Another way to give the file.")] = None,
    public: Annotated[bool, typer.Option("--public", help="A players' copy, to verify but not to import.")] = False,
) -> None:
    """Write a campaign to a file, the GM's secrets included. Its dice seed is revealed and replaced first."""
    from adapters.cli.files import export_campaign

    asyncio.run(export_campaign(campaign, file, output, public=public))


@app.command("import")
def import_(file: Annotated[str, typer.Argument(help="An export, or - for standard input.")]) -> None:
    """Bring an exported campaign into this store."""
    from adapters.cli.files import import_file

    asyncio.run(import_file(file))


@app.command()
def verify(file: Annotated[str, typer.Argument(help="A proof from /verify, or an export.")]) -> None:
    """Check the dice in a file. It needs no store and no network."""
    from adapters.cli.files import verify_file

    verify_file(file)


@app.command(context_settings={"ignore_unknown_options": True})
def delete(
    campaign: Annotated[str, typer.Argument(help="Its id, or one of its rooms.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Erase a campaign for good."""
    from adapters.cli.campaigns import delete_campaign

    asyncio.run(delete_campaign(campaign, confirmed=yes))


packs = typer.Typer(help="Tools for writing a rule pack.", no_args_is_help=True)
app.add_typer(packs, name="pack")


@packs.command("check")
def check_pack(file: Annotated[str, typer.Argument(help="A rule pack's YAML file.")]) -> None:
    """Name each mistake in a rule pack, with its line."""
    from adapters.cli.packs import check

    check(file)


@packs.command("schema")
def pack_schema() -> None:
    """Print the JSON Schema of a rule pack, for editors."""
    from adapters.cli.packs import print_schema

    print_schema()


def main() -> None:
    # The encoder's matrices are small: more threads only spin, on cores that other tables need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pipes on Windows, and a C locale anywhere, would otherwise mangle Korean.
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline="\n")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app()
