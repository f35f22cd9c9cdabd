"""A rule pack's file, from a room or from the disk."""

from adapters.text_files import encoding_of
from engine.pack.files import PackFile, read_pack
from engine.pack.flaws import BadPack, PackProblem, flaw

MOST_BYTES = 1024 * 1024


def too_large() -> BadPack:
    return BadPack(flaw(PackProblem.TOO_LARGE, most=MOST_BYTES // 1024))


def open_pack(data: bytes) -> PackFile:
    """Raises `BadPack`."""
    if len(data) > MOST_BYTES:
        raise too_large()
    encoding = encoding_of(data)
    try:
        return read_pack(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadPack(
            flaw(PackProblem.ENCODING, line=line, word=encoding.removesuffix("-sig").replace("_", "-").upper())
        ) from error
