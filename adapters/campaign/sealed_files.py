"""The form of an export and of a proof: a header, one JSON object a line, and a checksum of all the lines."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from hashlib import sha256
from typing import IO, Annotated, Any

import msgspec
from msgspec import Meta, Struct

from adapters.campaign.codec import FORMAT, encode
from adapters.ids import CampaignId
from adapters.text_files import encoding_of, sample_of
from engine.errors import GhostdiceError, Problem

_LONGEST_HEADER = 1000


class Contents(StrEnum):
    EXPORT = auto()
    PUBLIC = auto()
    PROOF = auto()


class FileProblem(Problem):
    FOREIGN = auto()
    NEWER = auto()
    CUT = auto()
    LINE = auto()
    RECORD = auto()
    CHECKSUM = auto()
    PARTIAL = auto()
    INCOMPLETE = auto()
    UNFOLDED = auto()
    EXISTS = auto()
    ROOM_TAKEN = auto()
    OVERTAKEN = auto()


class FileRefused(GhostdiceError):
    def __init__(self, problem: FileProblem, **details: str) -> None:
        super().__init__(problem, details)
        self.problem, self.details = problem, details


class Header(Struct, frozen=True):
    ghostdice: Contents
    format: int
    campaign: Annotated[CampaignId, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]


class _AnyHeader(Struct):
    ghostdice: str
    format: int


class FileLine(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    """One line of a file. All of these are stored: a tag or a field is never renamed."""


class _End(FileLine, frozen=True, tag="end"):
    sha256: str


class Writer:
    def __init__(self, stream: IO[bytes], contents: Contents, campaign: CampaignId) -> None:
        self._stream, self._hash = stream, sha256()
        self.write(Header(contents, FORMAT, campaign))

    def write(self, part: Header | FileLine) -> None:
        line = encode(part) + b"\n"
        self._hash.update(line)
        self._stream.write(line)

    def seal(self) -> None:
        self.write(_End(self._hash.hexdigest()))


class Reader:
    """It reads a line at a time, and from the start as often as it is asked to."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._encoding = encoding_of(sample_of(stream))
        self.line = 1
        """The number of the line that was read last."""
        with self._text() as text:
            first = text.readline(_LONGEST_HEADER)
        try:
            if (found := msgspec.json.decode(first, type=_AnyHeader).format) > FORMAT:
                raise FileRefused(FileProblem.NEWER, format=str(found))
            self.header = msgspec.json.decode(first, type=Header)
        except msgspec.DecodeError:
            raise FileRefused(FileProblem.FOREIGN) from None

    def parts(self, kinds: Any) -> Iterator[Any]:
        """The lines, as members of this union. That the file is cut or changed shows only after the last."""
        decoder, digest, sealed = msgspec.json.Decoder(kinds | _End), sha256(), False
        with self._text() as text:
            for self.line, raw in enumerate(text, 1):
                if not (line := raw.strip().encode()):
                    continue
                part = None if self.line == 1 else self._decode(decoder, line, is_whole=raw.endswith("\n"))
                if sealed or (isinstance(part, _End) and part.sha256 != digest.hexdigest()):
                    raise FileRefused(FileProblem.CHECKSUM)
                digest.update(line + b"\n")
                sealed = isinstance(part, _End)
                if part is not None and not sealed:
                    yield part
        if not sealed:
            raise FileRefused(FileProblem.CUT)

    def damaged(self, cause: object) -> FileRefused:
        return FileRefused(FileProblem.LINE, line=str(self.line), cause=str(cause))

    def _decode(self, decoder: msgspec.json.Decoder[Any], line: bytes, *, is_whole: bool) -> Any:
        try:
            return decoder.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            raise (self.damaged(error) if is_whole else FileRefused(FileProblem.CUT)) from None

    @contextmanager
    def _text(self) -> Iterator[IO[str]]:
        """An editor may add a BOM or change the line ends, and PowerShell's `>` writes UTF-16."""
        self._stream.seek(0)
        text = io.TextIOWrapper(self._stream, self._encoding, errors="replace")
        try:
            yield text
        finally:
            if not text.closed:
                text.detach()
