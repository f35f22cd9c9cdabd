"""What a check of the set-up found. `ghostdice doctor` puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Health(StrEnum):
    GOOD = "good"
    WARNING = "warning"
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Finding:
    health: Health
    key: str
    """A message in the catalogues, which says what was found and how to mend it."""
    arguments: Mapping[str, str | int] = field(default_factory=dict)
