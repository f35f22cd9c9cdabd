"""The type of what the Bot API takes and gives."""

from typing import Any

Json = dict[str, Any]
