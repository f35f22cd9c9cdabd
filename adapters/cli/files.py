"""`ghostdice export`, `import` and `verify`."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

import typer

from adapters.backup.exporting import export
from adapters.backup.importing import import_campaign
from adapters.campaign.sealed_files import Contents, FileProblem, FileRefused, Reader
from adapters.cli.campaigns import find_campaign, matching, operators_store, printable
from adapters.cli.operator import give_up, words
from adapters.history.proof.offline import check_file
from adapters.history.proof.verdict import verdict

_PIPE = "-"


def _looks_like_a_file(name: str) -> bool:
    is_room = name.startswith(("telegram:", "matrix:", "!"))
    return name == _PIPE or (not is_room and any(mark in name for mark in "./\\"))


async def export_campaign(name: str | None, file: str | None, output: str | None, *, public: bool) -> None:
    if file and output:
        give_up(words("data-two-outputs"))
    # Unknown options arrive as arguments, so that a Telegram chat's negative id can.
    if file and file != _PIPE and file.startswith("-"):
        raise typer.BadParameter(file)
    path = file or output
    async with operators_store() as store:
        if name and not path and _looks_like_a_file(name) and not await matching(store, name):
            name, path = None, name
        campaign, path = await find_campaign(store, name), path or _PIPE
        try:
            with _writing(path) as stream:
                head = await export(store, campaign, stream, public=public)
        except OSError as error:
            give_up(words("data-unwritable", path=path, cause=error.strerror or str(error)))
    contents = Contents.PUBLIC if public else Contents.EXPORT
    shown = "stdout" if path == _PIPE else path
    print(
        words("data-exported", campaign=campaign, records=head.position, path=shown, contents=contents), file=sys.stderr
    )


@contextmanager
def _writing(name: str) -> Iterator[IO[bytes]]:
    """A file appears whole or not at all, and only its owner can read it."""
    path = Path(name)
    if name == _PIPE:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
    else:
        path = path.resolve()
        _require_ours(path)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
            try:
                yield draft.file
                draft.flush()
                os.fsync(draft.fileno())
                draft.close()
                Path(draft.name).replace(path)
            finally:
                Path(draft.name).unlink(missing_ok=True)


def _require_ours(path: Path) -> None:
    """An older export may be replaced, but a slip of the hand must not cost the database or the settings."""
    if path.exists() and path.stat().st_size:
        with path.open("rb") as existing:
            try:
                Reader(existing)
            except FileRefused as refusal:
                if refusal.problem is FileProblem.FOREIGN:
                    give_up(words("data-not-overwritten", path=str(path)))


@contextmanager
def _reading(name: str) -> Iterator[IO[bytes]]:
    """A pipe is copied to a temporary file, since a `Reader` goes back to the start."""
    with ExitStack() as stack:
        try:
            stream: IO[bytes] = sys.stdin.buffer if name == _PIPE else stack.enter_context(Path(name).open("rb"))
            if not stream.seekable():
                source, stream = stream, stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(source, stream)
            yield stream
        except OSError as error:
            give_up(words("data-unreadable", path=name, cause=error.strerror or str(error)))


def _cause(refusal: FileRefused, path: str) -> str:
    return printable(words(f"flaw-{refusal.problem}", path="stdin" if path == _PIPE else path, **refusal.details))


async def import_file(path: str) -> None:
    with _reading(path) as stream:
        try:
            reader = Reader(stream)
            async with operators_store() as store:
                campaign = await import_campaign(store, reader)
        except FileRefused as refusal:
            give_up(f"{words('data-nothing-changed')} {_cause(refusal, path)}")
    rooms = ", ".join(seat.room for seat in campaign.seats)
    print(printable(words("data-imported", campaign=campaign.id, rooms=rooms)))


def verify_file(path: str) -> None:
    with _reading(path) as stream:
        try:
            report, refusal = check_file(Reader(stream))
        except FileRefused as foreign:
            give_up(_cause(foreign, path))
    for news in verdict(report, is_sound=refusal is None):
        print(printable(words(f"news-{news.news}", **news.details)))
    if refusal:
        print(_cause(refusal, path))
    if refusal or report.suspicions:
        raise typer.Exit(1)
    for seed in report.seeds.values():
        print(words("data-seed", results=str(seed.results), hash=seed.hash, fingerprint=seed.fingerprint))
    print(words("data-compare"))
