"""What a platform's formatting says about a stretch of plain text, in the same terms on every platform."""

from enum import StrEnum, auto
from typing import NamedTuple


class Format(StrEnum):
    QUOTE = auto()
    STRUCK = auto()
    SPOILER = auto()
    CODE = auto()


class Formatted(NamedTuple):
    """`text[start:end]` has this format. Stretches may overlap and nest."""

    start: int
    end: int
    format: Format
