"""Stored data as JSON. Each piece names its format, and one of an older format is upcast as it is read."""

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec.structs import replace

from adapters.store.base import STORE_FORMAT, StoreError
from engine.pack import Pack

FORMAT = STORE_FORMAT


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
    """The value in today's format, whichever it was stored in."""
    try:
        value: _Stored = _decoder(kind).decode(data)
    except msgspec.DecodeError as error:
        _require_known(_format_of(data), kind)
        raise UnreadableData(f"a stored {kind.__name__} is damaged: {error}") from error
    _require_known(value.format, kind)
    # A pack has the format of its YAML file, and is known by the digest of its bytes.
    return value if isinstance(value, Pack) else _upcast(value)


def _upcast_1_to_2(value: Any) -> Any:
    """Format 2 only adds tags, and fields whose defaults mean what format 1 meant without them."""
    return replace(value, format=2)


_UPCASTERS: dict[int, Callable[[Any], Any]] = {1: _upcast_1_to_2}
"""By the format that each takes. A change that an older version would misread raises the format and adds one."""


def _upcast(value: _Stored) -> _Stored:
    while value.format in _UPCASTERS:
        value = _UPCASTERS[value.format](value)
    return value


def _format_of(data: bytes) -> int:
    try:
        return msgspec.json.decode(data, type=_Header).format
    except msgspec.DecodeError:
        return FORMAT


def _require_known(found: int, kind: type) -> None:
    if found > FORMAT:
        raise UnreadableData(f"a stored {kind.__name__} has format {found}, from a newer ghostdice: upgrade this one")
