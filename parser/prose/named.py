"""A move called by its name, with no sentence around it."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter

from lark import Lark, UnexpectedInput

from parser.grammar_files import GRAMMARS
from parser.prose.passages import MarkedMessage
from parser.prose.targets import group_called
from parser.reading import Candidate
from parser.syntax.names import count_days
from parser.syntax.words import Kind, Mark
from parser.text.conventions import NamedMoveWords, in_any_language
from parser.vocabulary import Scene

LONGEST = 120

_STAND_INS = {Kind.SELF: "\ue000", Kind.ALLY: "\ue001", Kind.NPC: "\ue001", Kind.GEAR: "\ue002", Kind.MOVE: "\ue003"}


@cache
def _grammar() -> Lark:
    terminals = map(_terminal, NamedMoveWords.__struct_fields__)
    return Lark("\n".join([(GRAMMARS / "named.lark").read_text("utf-8"), *terminals, ""]), parser="lalr")


def _terminal(key: str) -> str:
    pattern = in_any_language(attrgetter(f"named_move.{key}")).replace("/", r"\/")
    return f"_{key.upper()}: /{pattern}/i"


def declared_moves(message: MarkedMessage, scene: Scene) -> list[tuple[Candidate, str]]:
    """Find the moves that are named on their own, in brackets or with a tag, each with the words that name it."""
    apart = (passage for passage in message.passages if passage.sentence.bracketed or passage.tags)
    named = ((named_move(passage.sentence.text, passage.sentence.marks, scene), passage.typed) for passage in apart)
    return list({move.move: (move, typed) for move, typed in named if move}.values())


def named_move(text: str, marks: Sequence[Mark], scene: Scene) -> Candidate | None:
    """Read text whose tags are blanked out and whose names are marked."""
    values = {mark.kind: mark.value for mark in marks}
    if Kind.MOVE not in values or Kind.SPEECH in values or len(text) > LONGEST:
        return None
    groups = [text[mark.start : mark.end] for mark in marks if mark.kind is Kind.NPC and not mark.value]
    for mark in reversed(marks):
        text = text[: mark.start] + _STAND_INS[mark.kind] + text[mark.end :]
    try:
        _grammar().parse(text)
    except UnexpectedInput:
        return None
    target = values.get(Kind.NPC) or values.get(Kind.ALLY) or None
    among = group_called(groups[0], scene) if groups else None
    weapon, days = values.get(Kind.GEAR), count_days(text)
    return Candidate(values[Kind.MOVE], target=target, weapon=weapon, named=True, count=days, among=among)
