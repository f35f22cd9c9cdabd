"""Finds what the bot can carry out in a move's sentences. In doubt, a clause stays text for the GM."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from engine.pack.effects import Effect
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.debility import SufferDebility
from engine.rules.effects.forward import GiveForward
from engine.rules.effects.heal import RegainHp
from engine.rules.effects.hold import GainHold
from engine.rules.effects.suffer import SufferDamage
from parser.commands.context import CommandContext
from parser.commands.moves.excerpts import CLAUSES, Excerpt, end_of
from parser.commands.parts import Parts

# With no subject of its own, one of these could fall on whoever the clause before it spoke of.
_NEED_A_SUBJECT = ("forward", "suffer", "heal", "debility")
_SUBJECTS = ("YOU", "THEY", "ALLY")


@dataclass(slots=True)
class Mechanics:
    effects: list[Effect] = field(default_factory=list)
    picks: int | None = None
    picked_by: Literal["player", "gm"] = "player"
    needs_list: bool = False
    """`Pick 2.` does, and `ask 2 questions` can do without."""


def mechanics_of(sentences: Iterable[str], context: CommandContext) -> Mechanics:
    found = Mechanics()
    for sentence in sentences:
        excerpt = Excerpt(f"{sentence}.", context)
        is_hedged = excerpt.scanner.is_hedged(0, len(excerpt.kept))
        for clause in _clauses(excerpt):
            if clause.tree.data == "pick":
                found.picks = int(clause.value("HOW_MANY") or clause.number() or 0)
                found.needs_list = bool(excerpt.scanner.known("STOP", end_of(clause)))
                found.picked_by = "gm" if clause.has("THE_GM") else "player"
            elif not is_hedged:
                effect = _effect(clause)
                if isinstance(effect, GainHold):  # "On a hit, hold 1. On a 10+, hold 3" is 3, not 4
                    found.effects = [each for each in found.effects if not isinstance(each, GainHold)]
                found.effects.append(effect)
    return found


def _clauses(excerpt: Excerpt) -> Iterator[Parts]:
    done, is_about_you = 0, True
    for start, end in pairwise([*_clause_starts(excerpt), len(excerpt.kept)]):
        if start < done or excerpt.scanner.known("JOINER", start):
            continue
        clause = excerpt.read(CLAUSES, start)
        if clause is None:
            # Korean leaves out a subject that stays the same, and marks one that does not.
            runs_on = _word_ends(excerpt, "JOINING_ENDING", start, end) and not _word_ends(
                excerpt, "SUBJECT", start, end
            )
            is_about_you = bool(excerpt.scanner.known("YOU", start) or (is_about_you and runs_on))
            continue
        if is_about_you or clause.has(*_SUBJECTS) or clause.tree.data not in _NEED_A_SUBJECT:
            yield clause
            is_about_you = clause.words[0].terminal not in ("THEY", "ALLY") or clause.has("DATIVE")
        done = end_of(clause)


def _word_ends(excerpt: Excerpt, ending: str, start: int, end: int) -> list[int]:
    found = (match for at in range(start, end) for match in excerpt.scanner.known(ending, at))
    return [match.end for match in found if not excerpt.scanner.splits_word(match.end)]


def _clause_starts(excerpt: Excerpt) -> list[int]:
    scanner, words = excerpt.scanner, excerpt.word_starts()
    ends = [0, *(match.end for at in words for joint in ("STOP", "JOINER") for match in scanner.known(joint, at))]
    ends += _word_ends(excerpt, "JOINING_ENDING", 0, len(excerpt.kept))
    starts = {end + excerpt.folded.startswith(" ", end) for end in ends}
    return [at for at in words if at in starts]


def _effect(clause: Parts) -> Effect:
    amount = clause.value("AMOUNT")
    to: Literal["self", "ally"] = "ally" if clause.has("THEY", "ALLY") else "self"
    match clause.tree.data:
        case "hold":
            return GainHold(clause.number() or 0)
        case "forward":
            return GiveForward(clause.bonus(), to)
        case "deal":
            return DealDamage(extra=clause.value("CHANGE"), amount=amount)
        case "suffer":
            return SufferDamage(amount, clause.has("IGNORES_ARMOR", "LOSES"))
        case "heal":
            return RegainHp(amount=amount, to=to)
    return SufferDebility(clause.text("AILMENT"))
