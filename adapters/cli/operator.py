"""The operator's settings, and telling them what is wrong."""

import locale
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NoReturn

import typer
from pydantic import ValidationError

from adapters.settings import Settings
from adapters.store.base import Store, StoreError
from adapters.store.opening import open_store
from adapters.table.patience import patiently
from adapters.table.wording.catalogue import DEFAULT_LANGUAGE, Argument, catalogue
from adapters.text_files import encoding_of

_ENV_FILE = Path(".env")


def system_language() -> str:
    named = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "ko" if named.lower().startswith("ko") else DEFAULT_LANGUAGE


def words(key: str, /, **arguments: Argument) -> str:
    return catalogue(system_language()).text(key, **arguments)


def give_up(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    raise typer.Exit(1)


def load_settings() -> Settings:
    try:
        if not _ENV_FILE.is_file():
            return Settings()
        return Settings(_env_file=_ENV_FILE, _env_file_encoding=encoding_of(_ENV_FILE.read_bytes()))
    except ValidationError as invalid:
        error = invalid.errors(include_input=False)[0]
        give_up(words("operator-bad-setting", name=f"GHOSTDICE_{error['loc'][0]}".upper(), cause=error["msg"]))
    except (OSError, UnicodeError) as error:
        give_up(words("operator-bad-env-file", path=str(_ENV_FILE.resolve()), cause=str(error)))


@asynccontextmanager
async def opened_store(settings: Settings, *, wait: bool = False) -> AsyncIterator[Store]:
    arguments = settings.redis_address, settings.data_dir
    try:
        store = await (patiently(open_store, *arguments) if wait else open_store(*arguments))
    except StoreError as error:
        give_up(str(error))
    try:
        yield store
    finally:
        await store.close()
