"""A sum with every part named: `d10 [7] +1 근 +1 다음 판정`."""

from adapters.table.wording.voice import Voice, signed
from engine.assets import Bonus
from engine.events import Basis, Condition, Hit, Part
from engine.rules.vitals import BAR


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
        case Basis.WEAPON:
            return part.name or ""
    return bonus_name(voice, part.bonus) if part.bonus else voice.text(f"part-{part.basis}")


def _amount(part: Part, *, faces: bool) -> str:
    if not part.dice:
        return signed(part.value)
    count = len(part.dice)
    shown = ", ".join(str(die.face) for die in part.dice) if faces else abs(part.value)
    return f"{'−' if part.minus else '+'}{count if count > 1 else ''}d{part.dice[0].sides} [{shown}]"


def terms(voice: Voice, parts: tuple[Part, ...], *, faces: bool = True) -> str:
    return " ".join(f"{_amount(part, faces=faces)} {_label(voice, part)}".strip() for part in parts).removeprefix("+")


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
