"""The words for advantage and disadvantage, where they stand beside dice."""

import re

from engine.dice import Edge
from parser.commands.words import by_terminal

_EDGES = {word.replace(" ", ""): edge for edge in Edge for word, _ in by_terminal()[edge.name]}
_SPELLINGS = sorted((word for edge in Edge for word, _ in by_terminal()[edge.name]), key=len, reverse=True)
EDGE_WORD = "|".join(re.escape(word).replace(r"\ ", " ?") for word in _SPELLINGS)
_EDGE = re.compile(rf",? ?(?P<open>\()?(?P<word>{EDGE_WORD})(?(open)\)|(?![^\W\d]|['-][a-z]))")


def edge_at(text: str, position: int) -> tuple[Edge, int] | None:
    """The edge that a folded text names next, and where its name ends."""
    found = _EDGE.match(text, position)
    return (_EDGES[found["word"].replace(" ", "")], found.end()) if found else None
