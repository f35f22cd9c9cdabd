"""Finds what the bot can carry out in a move's sentences, and what stays text for the GM."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from engine.dice import with_sign
from engine.dice.reading import read_number
from engine.pack.effects import Effect
from engine.rules.effects.clock import TickClock
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.debility import SufferDebility
from engine.rules.effects.forward import GiveForward
from engine.rules.effects.heal import RegainHp
from engine.rules.effects.hold import GainHold
from engine.rules.effects.ongoing import GiveOngoing
from engine.rules.effects.suffer import SufferDamage
from engine.rules.effects.use import UseUp
from engine.rules.effects.xp import MarkXp
from engine.text import verbatim
from parser.commands.context import CommandContext
from parser.commands.moves.clauses import Sentence, span_of
from parser.commands.moves.excerpts import CLAUSES, end_of
from parser.commands.parts import Parts

_CLOCK_SIZE = 4


@dataclass(frozen=True, slots=True)
class Setting:
    """What the rest of a move says about how to read its clauses."""

    context: CommandContext
    is_attack: bool = False
    is_about_an_ally: bool = False
    """Whether "they" is another character."""


@dataclass(frozen=True, slots=True)
class Pick:
    count: int
    by: Literal["player", "gm", "them"]
    is_optional: bool
    needs_list: bool
    """`Pick 2.` does, and `ask 2 questions` can do without."""
    inline: tuple[str, ...]
    """The options that follow it in its own sentence."""
    words: str


@dataclass(slots=True)
class Mechanics:
    effects: list[Effect] = field(default_factory=list)
    pick: Pick | None = None
    read_out: list[str] = field(default_factory=list)


def mechanics_of(sentences: Iterable[str], setting: Setting, *, is_about_you: bool = True) -> Mechanics:
    found = Mechanics()
    for text in sentences:
        sentence, spans = Sentence(text, setting.context), []
        if found.pick is None and (pick := sentence.find(["pick"])):
            found.pick, span = _pick(sentence, pick)
            spans.append(span)
        clauses = sentence.understood(CLAUSES, lambda each: effect_of(each, setting), is_about_you=is_about_you)
        if spans and found.pick and found.pick.inline:
            clauses = [each for each in clauses if span_of(each[0])[0] < spans[0][0]]
        found.effects += (effect for _, effect in clauses)
        found.read_out += sentence.rest([*spans, *(span_of(clause) for clause, _ in clauses)])
    return found


def _pick(sentence: Sentence, pick: Parts) -> tuple[Pick, tuple[int, int]]:
    """Also gives the span of its whole clause."""
    start = max((at for at in sentence.clause_starts if at <= pick.words[0].start), default=0)
    end = min(
        (at for at in sentence.clause_starts if at >= end_of(pick) and sentence.kept[at].isalnum()),
        default=len(sentence.kept),
    )
    inline: tuple[str, ...] = ()
    if sentence.kept[:end].endswith(": "):
        inline, end = _inline(sentence, end), len(sentence.kept)
    known, before = sentence.scanner.known, range(start, pick.words[0].start)
    subjects = [word for word in sentence.words("THE_GM", "THEY") if word.start in before]
    subjects = [word for word in subjects if known("SUBJECT", word.end) or sentence.kept[word.start].isascii()]
    hedges = [*sentence.words("HEDGE"), *sentence.endings("HEDGING_ENDING")]
    return Pick(
        count=1 if pick.has("ONE") else int(pick.value("HOW_MANY") or pick.number() or 0),
        by="player" if not subjects else "gm" if subjects[-1].terminal == "THE_GM" else "them",
        is_optional=pick.has("UP_TO") or any(hedge.start < pick.words[0].start for hedge in hedges),
        needs_list=bool(known("STOP", end_of(pick))) and len(before) < len("the gm picks"),
        inline=inline,
        words=sentence.kept[start:end].strip(" .,:"),
    ), (start, end)


def _inline(sentence: Sentence, start: int) -> tuple[str, ...]:
    """`a, b or c`, or with semicolons between options that have commas of their own."""
    text = sentence.kept[start:].rstrip(".")
    alternatives = [word for word in sentence.words("OR") if word.start > start and sentence.kept[word.end] == " "]
    mark = ";" if ";" in text else ","
    if alternatives:
        text = text[: alternatives[-1].start - start] + mark + text[alternatives[-1].end - start :]
    return tuple(filter(None, (each.strip(" ,") for each in re.split(f"{mark}| / ", text))))


def effect_of(clause: Parts, setting: Setting) -> Effect | None:
    amount = clause.value("AMOUNT")
    match clause.tree.data:
        case "hold":
            return GainHold(clause.number() or 0)
        case "forward":
            return _forward(clause, setting)
        case "ongoing":
            return _ongoing(clause)
        case "deal":
            return _deal(clause)
        case "suffer":
            return SufferDamage(amount, clause.has("IGNORES_ARMOR", "LOSES"))
        case "heal":
            return RegainHp(amount=amount, to="ally" if clause.has("THEY", "ALLY") else "self")
        case "debility":
            return SufferDebility(clause.text("AILMENT"))
        case "xp":
            return MarkXp(clause.number() or 1)
        case "ammo":
            return UseUp() if setting.is_attack else None
        case "clock":
            return _clock(clause)
    return None


def _forward(clause: Parts, setting: Setting) -> GiveForward | None:
    taker, is_against = clause.words[0].terminal, clause.has("AGAINST")
    is_anothers, is_claimed = taker in ("THEY", "ALLY"), clause.has("ON_ANSWERS")
    if (taker == "THEY" and not setting.is_about_an_ally) or (is_against and (is_anothers or setting.is_about_an_ally)):
        return None
    # In "상황 파악으로 얻은 대답에" the move is where the answers came from.
    moves = [word.value for word in clause.all("MOVE") if word is not clause.words[0]]
    return GiveForward(
        clause.bonus(),
        "ally" if is_anothers else "self",
        claimed=is_claimed,
        damage=clause.value("CHANGE"),
        move=next(iter(moves), None),
        against=is_against,
    ) if not (clause.has("CHANGE") and (is_against or is_claimed)) else None  # fmt: skip


def _ongoing(clause: Parts) -> GiveOngoing:
    label = " ".join(word.value for word in clause.all("PHRASE", "CONDITION", "WORD"))
    until = (clause.value("LASTING") or "{}").format(label)
    return GiveOngoing(clause.bonus(), clause.value("MOVE"), verbatim(until) if until else None, clause.has("HURT"))


def _deal(clause: Parts) -> DealDamage | None:
    amount, extra = clause.value("AMOUNT"), clause.value("CHANGE")
    if clause.has("BY_LEVEL"):
        return None if amount or extra else DealDamage(by_level=True)
    if amount and clause.has("MORE_OF", "FURTHER"):
        return DealDamage(extra=with_sign(amount))
    return DealDamage(extra=extra, amount=amount)


def _clock(clause: Parts) -> TickClock | None:
    """In "advance a clock" or "tick their clock" the GM says which."""
    words, steps = clause.all("CLOCK", "WORD"), clause.all("NUMBER", "HOW_MANY")
    is_vague = any(clause.scanner.known(each, words[0].start) for each in ("ARTICLE", "THEIR", "HOW_MANY", "ONLY"))
    if len(steps) > 1 or (is_vague and words[0].value.isascii() and not clause.has("CLOCK")):
        return None
    name = " ".join(word.value for word in words)
    running, size = clause.context.game.clock(name), clause.value("COUNT")
    ticks = read_number(steps[0].value) if steps else 1
    return TickClock(verbatim(name), read_number(size) if size else running.size if running else _CLOCK_SIZE, ticks)
