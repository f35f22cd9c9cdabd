"""The sentences of a written move that say who has it: "Hacker only.", "Level 3+", "Replaces: Smite"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from engine.ids import FigureId
from engine.text import folded
from parser.commands.context import CommandContext
from parser.commands.glossary import spellings
from parser.commands.moves.excerpts import TERMS, Excerpt, Line, end_of
from parser.commands.moves.outline import sentences_in

_MOST_WORDS = 12


@dataclass(slots=True)
class Access:
    fields: dict[str, Any] = field(default_factory=dict)
    """Of the move."""
    owners: list[FigureId] = field(default_factory=list)
    read_out: list[str] = field(default_factory=list)
    """Terms that name a class or a move that the game lacks. The GM judges them, and gives the move by hand."""


def take_access(lines: Iterable[Line], key: str, context: CommandContext) -> tuple[Access, list[Line]]:
    """Also gives the lines less those sentences."""
    access, kept = Access(), []
    for number, text in lines:
        if rest := [each for each in sentences_in(text) if not _take(each.strip(" .()[]"), access, key, context)]:
            kept.append(Line(number, " ".join(rest)))
    if access.owners or access.read_out:
        access.fields["learned"] = True
    return access, kept


def _take(sentence: str, access: Access, key: str, context: CommandContext) -> bool:
    if len(sentence.split()) > _MOST_WORDS:
        return False
    for pieces in (re.split(r", ?", sentence), [sentence]):
        terms = [_term(Excerpt(piece, context), key) for piece in pieces]
        if all(terms):
            for term in filter(None, terms):
                access.fields |= term.fields
                access.owners += term.owners
                access.read_out += term.read_out
            return True
    return False


def _term(piece: Excerpt, key: str) -> Access | None:
    if (found := piece.read(TERMS, 0)) is None:
        return _audience(piece)
    name = str(found.tree.data)
    if name in ("requires", "replaces"):
        other = found.value("ANY_MOVE") if end_of(found) == len(piece.kept) else None
        if other and other != key:
            return Access({name: other})
        return Access(read_out=[piece.kept]) if found.has("COLON") else None
    if end_of(found) < len(piece.kept):
        return None
    return Access({"learned": True} if name == "advanced" else {found.value("POINT_KIND") or name: found.number()})


def _audience(piece: Excerpt) -> Access | None:
    """Classes or characters, before "only" or after "Class:"."""
    start = max((word.end for word in piece.scanner.known("SOLELY_FOR", 0)), default=0)
    end = next((word.start for word in piece.endings("SOLELY") if word.end == len(piece.kept)), len(piece.kept))
    if (start, end) == (0, len(piece.kept)):
        return None
    words = piece.kept[start:end]
    for joint in reversed(piece.words("OR", "AND")):
        if start < joint.start and joint.end < end and not piece.scanner.splits_word(joint.end):
            words = f"{words[: joint.start - start]},{words[joint.end - start :]}"
    names = list(filter(None, map(folded, re.split("[,/·]", words))))
    if classes := _all_known(names, "CLASS", piece.scanner.context):
        return Access({"classes": tuple(dict.fromkeys(classes))})
    if owners := _all_known(names, "CHARACTER", piece.scanner.context):
        return Access(owners=[FigureId(int(each)) for each in dict.fromkeys(owners)])
    return Access(read_out=[piece.kept]) if start or len(words.split()) == 1 else None


def _all_known(names: list[str], terminal: str, context: CommandContext) -> list[str]:
    known = {folded(word): value for word, value in spellings(terminal, context)}
    found = [known.get(name) or known.get(name.removesuffix("s"), "") for name in names]
    return found if all(found) else []
