"""Text files as people's editors save them: as UTF-8, UTF-16 or UTF-32, or in the Korean or the Western code page."""

import math
import re
from functools import partial
from typing import IO

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1252"]
_MOST_CHAOS = 0.2
_BLOCK_BYTES = 64 * 1024
# Both patterns go by four bytes, so that they cut no character in any of the encodings.
_MIDDLE_OF_ASCII = re.compile(rb"(?<=[\t-~]{8})(?:[\t-~]{4})+(?=[\t-~]{8})")
_WHOLE_CHARACTERS = re.compile(rb"(?:.{4})*[\0-\x7f]{4}", re.DOTALL)


def encoding_of(data: bytes) -> str:
    """Data that reads well in no encoding counts as UTF-8, so that decoding fails where the damage is."""
    # Long runs of ASCII would drown the few letters that tell one code page from another.
    matches = from_bytes(
        _MIDDLE_OF_ASCII.sub(b"", data), cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Not `best()`, which takes a short UTF-8 "déjà vu" for Korean. Only UTF-16 and UTF-32 text has zero bytes.
    is_utf8 = b"\0" not in data and any(match.encoding == "utf_8" for match in matches)
    best = matches.best()
    return "utf-8-sig" if is_utf8 or best is None or best.chaos > _MOST_CHAOS else best.encoding


def sample_of(stream: IO[bytes]) -> bytes:
    """Enough of a file of any size for `encoding_of`: its start, and its first block that is not ASCII."""
    stream.seek(0)
    sample = stream.read(_BLOCK_BYTES)
    if sample.isascii():
        blocks = iter(partial(stream.read, _BLOCK_BYTES), b"")
        sample += next((block for block in blocks if not block.isascii()), b"")
    stream.seek(0)
    whole = _WHOLE_CHARACTERS.match(sample)
    return whole[0] if whole else sample
