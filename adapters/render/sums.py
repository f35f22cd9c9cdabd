"""A sum with every part named: `d10 [7] +1 근 +1 다음 판정`."""

from dataclasses import replace

from adapters.render.voice import Voice, signed
from engine.assets import Bonus
from engine.dice import Threshold
from engine.dice.reading import parse
from engine.dice.throwing import Landed, rethrow
from engine.dice.tree import Pool
from engine.dice.writing import Writer
from engine.events import Basis, Condition, Hit, Part
from engine.rules.vitals import BAR

_COMPARATORS = {"<=": "≤", ">=": "≥", "!=": "≠"}


def bonus_name(voice: Voice, bonus: Bonus) -> str:
    if bonus.tech or bonus.source:
        return bonus.tech or voice.move(bonus.source)
    return (bonus.until and bonus.until.label) or voice.text("part-ongoing" if bonus.until else "part-forward")


def _label(voice: Voice, part: Part) -> str:
    match part.basis:
        case Basis.ROLL | Basis.BASE:
            return ""
        case Basis.STAT:
            return voice.short(part.name)
        case Basis.DEBILITY:
            return voice.debility(part.name)
        case Basis.TYPED if part.name:
            return f"{part.name} ({voice.text('part-typed')})"
        case Basis.PERK:
            return voice.move(part.name)
        case Basis.WEAPON:
            return part.name or ""
    return bonus_name(voice, part.bonus) if part.bonus else voice.text(f"part-{part.basis}")


class _Worked(Writer):
    """A formula with the dice of each pool beside it: `4d6dl1 [5, 3, ✗2, 6]`."""

    plus, minus, times, over = " +", " −", " × ", " ÷ "

    def __init__(self, pools: list[list[Landed]]) -> None:
        self._pools = iter(pools)

    def pool(self, pool: Pool) -> str:
        is_fate = pool.written_sides is None
        faces = ", ".join(_face(die, is_fate=is_fate) for die in next(self._pools))
        name = super().pool(replace(pool, written_count=pool.count if pool.count > 1 else None))
        return f"{name.replace('df', 'dF')} [{faces}]"

    def noted(self, inner: str, note: str) -> str:
        return f"{inner} {note}"


def _face(die: Landed, *, is_fate: bool) -> str:
    face = "−0+"[die.face + 1] if is_fate else str(die.face)
    worth = f"→{die.worth}" if die.worth != die.face else ""
    return f"{'✗' if die.is_dropped else ''}{face}{worth}{'!' if die.has_exploded else ''}"


def _amount(part: Part) -> str:
    if part.formula:
        whole = parse(part.formula)
        _, pools = rethrow(whole, ((die.sides, die.face) for die in part.dice))
        return _Worked(pools).formula(whole).strip()
    if not part.dice:
        return signed(part.value)
    count = len(part.dice)
    faces = ", ".join(str(die.face) for die in part.dice)
    return f"{'−' if part.minus else '+'}{count if count > 1 else ''}d{part.dice[0].sides} [{faces}]"


def terms(voice: Voice, parts: tuple[Part, ...]) -> str:
    return " ".join(f"{_amount(part)} {_label(voice, part)}".strip() for part in parts).removeprefix("+")


def threshold(goal: Threshold) -> str:
    return f"{_COMPARATORS.get(goal.comparator, goal.comparator)} {number(goal.number)}"


def number(value: int) -> str:
    return signed(value).removeprefix("+")


def equation(left: str, value: int) -> str:
    return left if left == number(value) else f"{left} = {number(value)}"


def damage(voice: Voice, hit: Hit) -> str:
    blow = hit.blow
    words = terms(voice, blow.parts)
    if blow.halved:
        words = voice.text("damage-halved", sum=words, half=str(blow.force))
        if not hit.armor:
            return words
    if hit.armor:
        how = "ignored" if blow.ignores_armor else "pierced" if blow.piercing else "whole"
        piercing = str(min(blow.piercing, hit.armor))
        words = voice.text("damage-armor", sum=words, armor=str(hit.armor), piercing=piercing, how=how)
    return equation(words, hit.damage)


def bar(filled: int) -> str:
    return "▰" * filled + "▱" * (BAR - filled)


def health(condition: Condition) -> str:
    return bar(condition.bar) if condition.hp is None else f"HP {condition.hp}/{condition.max_hp}"
