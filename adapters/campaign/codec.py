"""Stored data as JSON, each piece with the version of its format."""

from functools import cache
from typing import Protocol, TypeVar

import msgspec

from adapters.store.base import StoreError

FORMAT = 1


class _Versioned(Protocol):
    @property
    def format(self) -> int: ...


class _Header(msgspec.Struct):
    format: int


class UnreadableData(StoreError):
    """Stored data is damaged, or a newer version wrote it. It is left as it is."""


_Stored = TypeVar("_Stored", bound=_Versioned)
encode = msgspec.json.Encoder().encode
_decoder = cache(msgspec.json.Decoder)


def decode(data: bytes, kind: type[_Stored]) -> _Stored:
    try:
        value: _Stored = _decoder(kind).decode(data)
    except msgspec.DecodeError as error:
        _require_known(_format_of(data), kind)
        raise UnreadableData(f"a stored {kind.__name__} is damaged: {error}") from error
    _require_known(value.format, kind)
    return value


def _format_of(data: bytes) -> int:
    try:
        return msgspec.json.decode(data, type=_Header).format
    except msgspec.DecodeError:
        return FORMAT


def _require_known(found: int, kind: type) -> None:
    if found > FORMAT:
        raise UnreadableData(f"a stored {kind.__name__} has format {found}, from a newer ghostdice: upgrade this one")
