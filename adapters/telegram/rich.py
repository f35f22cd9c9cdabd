"""A rich message's tree of blocks as lines of text.

Telegram keeps adding kinds of block, so none is listed here: every field of a block is read but those known to hold no
words.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from adapters.platform.views import well_formed
from adapters.telegram import wire
from adapters.telegram.posts import EntitySpan, Post

_NO_WORDS = re.compile(r"(\w+_)?(id|type|url|name|style|format|color)|v?align|label|language|location|user")
_HOLDS_BLOCKS = ("blocks", "items", "buttons")
# JSON's fields have no order. Any other comes between these.
_PLACES = {"title": -1, "summary": -1, "caption": 1, "credit": 2}


class _Node(NamedTuple):
    value: Any
    is_block: bool


@dataclass(slots=True)
class _End:
    start: int
    kind: str
    user: wire.User | None


_NEW_LINE = object()


def read_rich(message: object) -> Post:
    """With a stack of its own, so that no depth of nesting can overflow Python's."""
    pieces: list[str] = []
    stretches: list[EntitySpan] = []
    length = 0
    stack: list[object] = [_Node(message, is_block=True)]
    while stack:
        piece = ""
        match step := stack.pop():
            case _End():
                stretches.append(EntitySpan(step.start, length, step.kind, step.user))
            case _Node(str(words)):
                piece = words
            case _Node():
                stack += reversed(list(_steps(step, length)))
            case _ if pieces and not pieces[-1].endswith("\n"):
                piece = "\n"
        if piece:
            pieces.append(piece)
            length += len(piece)
    return Post(well_formed("".join(pieces)), tuple(stretches))


def _steps(node: _Node, start: int) -> Iterator[object]:
    if isinstance(node.value, list):
        for each in node.value:
            yield _Node(each, node.is_block)
            if node.is_block:
                yield _NEW_LINE
    elif isinstance(node.value, dict) and "file_id" not in node.value:
        if "text" in node.value and not node.is_block:  # its other fields repeat the text, or say where it leads
            yield _Node(node.value["text"], is_block=False)
            if credit := node.value.get("credit"):
                yield from (_NEW_LINE, _Node(credit, is_block=False))
        else:
            yield from _fields(node.value, node.is_block or any(name in node.value for name in _HOLDS_BLOCKS))
        yield _End(start, str(node.value.get("type")), _user(node.value))


def _fields(fields: dict[str, Any], is_block: bool) -> Iterator[object]:
    worded = (name for name, value in fields.items() if isinstance(value, str | list | dict))
    names = sorted((name for name in worded if not _NO_WORDS.fullmatch(name)), key=lambda name: _PLACES.get(name, 0))
    for number, name in enumerate(names):
        if number:
            yield _NEW_LINE if is_block else _Node(" ", is_block=False)
        value = fields[name]
        if name == "cells" and isinstance(value, list):
            yield from _rows(value)
        else:
            yield _Node(value, name in _HOLDS_BLOCKS)


def _rows(rows: list[Any]) -> Iterator[object]:
    for row in rows:
        for number, cell in enumerate(row if isinstance(row, list) else [row]):
            yield _Node([" | " if number else "", cell], is_block=False)
        yield _NEW_LINE


def _user(fields: dict[str, Any]) -> wire.User | None:
    with suppress(ValueError):
        return msgspec.convert(fields["user"], wire.User) if "user" in fields else None
    return None
