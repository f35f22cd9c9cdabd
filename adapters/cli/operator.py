"""The operator's settings, and telling them what is wrong."""

import io
import locale
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NoReturn

import typer
from dotenv.parser import parse_stream
from pydantic import ValidationError
from rapidfuzz import fuzz, process

from adapters.findings import Finding, Health
from adapters.render.catalogue import DEFAULT_LANGUAGE, LANGUAGES, Argument, catalogue
from adapters.settings import PREFIX, Settings
from adapters.store.base import Store, StoreError
from adapters.store.opening import open_store
from adapters.text_files import encoding_of

_ENV_FILE = Path(".env")


def system_language() -> str:
    named = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return next((code for code in LANGUAGES if named.lower().startswith(code)), DEFAULT_LANGUAGE)


def words(key: str, /, **arguments: Argument) -> str:
    return catalogue(system_language()).text(key, **arguments)


def give_up(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    raise typer.Exit(1)


def _names_in_file() -> list[str]:
    """A line that cannot be read stops us: passing over the one that names Redis would open an empty store."""
    data = _ENV_FILE.read_bytes()
    names = []
    for entry in parse_stream(io.StringIO(data.decode(encoding_of(data)), newline=None)):
        is_ours = PREFIX in entry.original.string.upper()
        if is_ours and (entry.error or (entry.key and entry.value is None)):
            text = entry.original.string
            line = entry.original.line + text.removesuffix(text.lstrip()).count("\n")
            give_up(words("operator-bad-env-line", path=str(_ENV_FILE.resolve()), line=str(line)))
        if entry.key:
            names.append(entry.key)
    return names


def misspelt_settings() -> list[Finding]:
    """Names that are close to a setting's, and would be passed over in silence."""
    known = [name.upper() for name in Settings.model_fields]
    given = {name.upper() for name in (*os.environ, *(_names_in_file() if _ENV_FILE.is_file() else ()))}
    return [
        Finding(Health.WARNING, "operator-unknown-setting", {"name": name, "nearest": PREFIX + nearest})
        for name in sorted(given)
        if name.startswith(PREFIX) and name.removeprefix(PREFIX) not in known
        for nearest, _, _ in process.extract(
            name.removeprefix(PREFIX), known, scorer=fuzz.ratio, limit=1, score_cutoff=50
        )
    ]


def load_settings() -> Settings:
    try:
        if not _ENV_FILE.is_file():
            return Settings()
        _names_in_file()
        return Settings(_env_file=_ENV_FILE, _env_file_encoding=encoding_of(_ENV_FILE.read_bytes()))
    except ValidationError as invalid:
        error = invalid.errors(include_input=False)[0]
        give_up(words("operator-bad-setting", name=f"{PREFIX}{error['loc'][0]}".upper(), cause=error["msg"]))
    except (OSError, UnicodeError) as error:
        give_up(words("operator-bad-env-file", path=str(_ENV_FILE.resolve()), cause=str(error)))


@asynccontextmanager
async def opened_store(settings: Settings) -> AsyncIterator[Store]:
    try:
        store = await open_store(settings.redis_address, settings.data_dir)
    except StoreError as error:
        give_up(str(error))
    try:
        yield store
    finally:
        await store.close()
