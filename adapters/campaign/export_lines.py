"""The lines of an export. What the store holds as JSON stands in them byte for byte."""

from typing import Annotated, Self, TypeVar
from zlib import crc32

from msgspec import Meta, Raw, field

from adapters.campaign.codec import UnreadableData, decode
from adapters.campaign.model import Campaign
from adapters.campaign.records import Record, Talk
from adapters.campaign.sealed_files import FileLine, Reader
from adapters.ids import BotId, RoomId

_Count = Annotated[int, Meta(ge=0, lt=10**11)]
_Time = Annotated[float, Meta(ge=0, lt=10**11)]
_Stored = TypeVar("_Stored", Campaign, Record, Talk)


class SnapshotLine(FileLine, frozen=True, tag="snapshot"):
    version: _Count
    position: _Count
    last_talk: _Count = field(name="story")
    data: Raw


class RecordLine(FileLine, frozen=True, tag="record"):
    position: _Count
    crc32: int
    """The file's checksum says that something was changed, and this says where."""
    data: Raw

    @classmethod
    def of(cls, position: int, data: bytes) -> Self:
        return cls(position, crc32(data), Raw(data))

    @property
    def is_intact(self) -> bool:
        return crc32(self.data) == self.crc32


class TalkLine(FileLine, frozen=True, tag="story"):
    sequence: _Count
    follows: _Count
    key: str
    added: _Time
    data: Raw


class NoteLine(FileLine, frozen=True, tag="note"):
    key: str
    text: str = ""
    base64: bytes = b""
    """For a note that is not UTF-8."""

    @classmethod
    def of(cls, key: str, value: bytes) -> Self:
        try:
            return cls(key, value.decode())
        except UnicodeDecodeError:
            return cls(key, base64=value)

    @property
    def value(self) -> bytes:
        return self.base64 or self.text.encode()


class SeenLine(FileLine, frozen=True, tag="seen"):
    message: str
    expires: _Time


class RoomLine(FileLine, frozen=True, tag="room"):
    room: RoomId
    bots: tuple[BotId, ...]


ExportLine = SnapshotLine | RecordLine | TalkLine | NoteLine | SeenLine | RoomLine


def stored_in(reader: Reader, data: Raw, kind: type[_Stored]) -> _Stored:
    try:
        return decode(bytes(data), kind)
    except UnreadableData as error:
        raise reader.damaged(error) from None
