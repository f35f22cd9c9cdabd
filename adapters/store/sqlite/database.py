"""One SQLite file, worked by a thread of its own so that the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_fixed

from adapters.store.base import STORE_FORMAT, StoreAway, StoreError

APPLICATION_ID = int.from_bytes(b"GhDi")
LOCK_SECONDS = 5.0

_PASSING_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
}
_DENIALS = {sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}

T = TypeVar("T")


class SqliteFile:
    """Opened by the first call that needs it. With no path, it lives in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._name = str(path or ":memory:")
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")
        self._connection: sqlite3.Connection | None = None
        self._schema_version: int | None = None
        self.closed = False
        self.epoch = 0
        """Rises with each connection, and with each backup that `notice_restore` finds written over the file."""

    def notice_restore(self, db: sqlite3.Connection) -> None:
        """SQLite's `.restore` changes the schema's version, and play never does."""
        [version] = db.execute("PRAGMA schema_version").fetchone()
        if version != self._schema_version:
            self._schema_version = version
            self.epoch += 1

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self.closed:
            raise StoreError(f"{self._name} has been closed")
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, work)

    async def select(self, query: str, *arguments: object) -> list[Any]:
        return await self.run(lambda db: db.execute(query, arguments).fetchall())

    async def close(self) -> None:
        if not self.closed:
            self.closed = True
            await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
            self._thread.shutdown(wait=False)

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            self._connection = self._connection or self._connect()
            return work(self._connection)
        except OSError as error:
            raise StoreError(f"{self._name} cannot be created: {error}") from error
        except sqlite3.Error as error:
            if _code_of(error) in _PASSING_FAULTS:
                raise StoreAway(f"{self._name} cannot be used just now: {error}") from error
            if _code_of(error) in _DENIALS and self._schema_version is not None:  # It has opened before.
                self._disconnect()  # A connection keeps the rights that it was opened with.
                raise StoreAway(f"{self._name} cannot be written: {error}") from error
            if _code_of(error) in _DAMAGE:
                raise StoreError(f"{self._name} is damaged ({error}); restore it from a backup") from error
            raise StoreError(f"{self._name} cannot be used: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        if self._path:
            _create_private(self._path)
        db = sqlite3.connect(self._name, timeout=LOCK_SECONDS, isolation_level=None)
        try:
            blank = self._is_blank(db)  # First, so that a file we refuse is left untouched.
            _use_write_ahead_log(db)
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
            db.execute("PRAGMA secure_delete = ON")  # Redacted words must not linger in free pages.
            db.execute("PRAGMA recursive_triggers = ON")  # Or a line that is replaced would stay in the index.
            if blank:
                with transaction(db):
                    if self._is_blank(db):  # Another process may have been quicker.
                        _create_tables(db)
            self.epoch += 1
            self.notice_restore(db)
        except BaseException:
            db.close()
            raise
        return db

    def _is_blank(self, db: sqlite3.Connection) -> bool:
        """Whether the file still needs its tables. One that is not ours to read is refused."""
        application, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != APPLICATION_ID:
            raise StoreError(f"{self._name} is another program's database")
        if version > STORE_FORMAT:
            raise StoreError(
                f"{self._name} was written by a newer ghostdice (format {version}, not {STORE_FORMAT}); "
                "upgrade ghostdice"
            )
        return not tables

    def _disconnect(self) -> None:
        if self._connection and (self._path or self.closed):  # A store in memory ends with its connection.
            self._connection.close()
            self._connection = None


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock at once, so that what is read inside still holds when it is written."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def unsynced(db: sqlite3.Connection) -> Iterator[None]:
    """For writes that a power cut may take. The file stays sound either way."""
    db.execute("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        db.execute("PRAGMA synchronous = FULL")


def raise_format(db: sqlite3.Connection) -> None:
    """Done on writing and not on opening, so that a mere look leaves the file to the version that wrote it."""
    if not is_current(db):
        for statement in _script("format_2.sql").split("\n\n"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {STORE_FORMAT}")


def is_current(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA user_version").fetchone()[0] >= STORE_FORMAT)


def _script(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def _code_of(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _create_private(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Never open a file that exists: closing it would drop the locks that this process holds on it.
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # When two processes make this switch at once, SQLite fails one of them without waiting.
    busy = retry_if_exception(lambda error: _code_of(error) == sqlite3.SQLITE_BUSY)
    retrying = Retrying(retry=busy, wait=wait_fixed(0.01), stop=stop_after_delay(LOCK_SECONDS), reraise=True)
    retrying(db.execute, "PRAGMA journal_mode = WAL")


def _create_tables(db: sqlite3.Connection) -> None:
    # Not executescript, which would end the transaction.
    for statement in _script("schema.sql").split(";"):
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    raise_format(db)
