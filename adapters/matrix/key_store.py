"""What an account keeps on disk, for its owner's eyes only: its session and its encryption keys."""

import errno
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, TypeVar
from urllib.parse import quote

import msgspec
import nio

from adapters.runtime.misconfigured import Misconfigured

T = TypeVar("T")

_SESSION = "session.json"
_SIGNING = "cross-signing.json"


class Session(msgspec.Struct, frozen=True):
    user_id: str
    device_id: str
    access_token: str
    format: Literal[1] = 1

    def __repr__(self) -> str:
        return f"Session({self.user_id}, {self.device_id})"


class SigningSeeds(msgspec.Struct, frozen=True):
    master: bytes
    self_signing: bytes
    format: Literal[1] = 1

    def __repr__(self) -> str:
        return "SigningSeeds()"


class KeyStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def session(self) -> Session | None:
        return self._read(_SESSION, Session)

    def keep_session(self, session: Session) -> None:
        self._write(_SESSION, session)

    def seeds(self) -> SigningSeeds | None:
        return self._read(_SIGNING, SigningSeeds)

    def keep_seeds(self, seeds: SigningSeeds) -> None:
        self._write(_SIGNING, seeds)

    def check_writable(self) -> None:
        """Raise as `prepare` would, but make nothing."""
        with self._access():
            nearest = next(path for path in (self.folder, *self.folder.parents) if path.exists())
            if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
                code = errno.EACCES if nearest.is_dir() else errno.ENOTDIR
                raise OSError(code, os.strerror(code))

    def prepare(self) -> None:
        with self._access():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.chmod(0o700)

    def open_keys(self, session: Session) -> nio.crypto.Olm:
        """The device's Olm machine, with new keys if it has none yet. Close its store after use."""
        path = self._keys_path(session)
        with self._access():
            path.touch(mode=0o600)
        with self._parsing(path):
            return nio.crypto.Olm(session.user_id, session.device_id, self._store(session))

    def hand_down(self, old: Session, new: Session) -> None:
        """Give a new device the room keys of the old one, so that it can read what the old one missed."""
        if self.fingerprint(old):
            giver, taker = self.open_keys(old), self.open_keys(new)
            with closing(giver.store.database), closing(taker.store.database):
                for room_key in giver.inbound_group_store:
                    taker.save_inbound_group_session(room_key)

    def fingerprint(self, session: Session) -> str | None:
        """The device's public Ed25519 key, if its private one is here. This changes nothing on disk."""
        path = self._keys_path(session)
        with self._access():
            if not path.exists():
                return None
        with self._parsing(path):
            store = self._store(session)
            with closing(store.database):
                account = store.load_account()
        return str(account.identity_keys["ed25519"]) if account else None

    def _keys_path(self, session: Session) -> Path:
        return self.folder / f"keys-{quote(session.device_id, safe='')}.db"

    def _store(self, session: Session) -> nio.store.SqliteStore:
        name = self._keys_path(session).name
        return nio.store.SqliteStore(session.user_id, session.device_id, str(self.folder), database_name=name)

    def _read(self, name: str, shape: type[T]) -> T | None:
        path = self.folder / name
        with self._access():
            if not path.exists():
                return None
            data = path.read_bytes()
        with self._parsing(path):
            return msgspec.json.decode(data, type=shape)

    def _write(self, name: str, value: msgspec.Struct) -> None:
        draft = self.folder / f"{name}.new"
        with self._access():
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                file.write(msgspec.json.encode(value))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.folder / name)

    @contextmanager
    def _access(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Misconfigured("matrix-folder-unusable", path=str(self.folder), cause=str(error.strerror)) from None

    @contextmanager
    def _parsing(self, path: Path) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # from msgspec, peewee, SQLite or vodozemac, which share no base class
            raise Misconfigured("matrix-file-unreadable", path=str(path), cause=type(error).__name__) from None
