"""Gear, bonuses and the rest of a sheet, each in a few words."""

from adapters.render.sums import bonus_name
from adapters.render.voice import Voice, signed, yes_no
from engine.assets import Asset, Bond, Bonus, Debility, Debt, Hold, Item, LearnedMove
from engine.dice import Formula, with_sign
from engine.tags import Tags


def added(formula: Formula) -> str:
    return with_sign(formula).replace("-", "−")


def tags(voice: Voice, of: Tags) -> str:
    pack = voice.pack

    def tag(key: str, value: object = "", pattern: str = "tag") -> str:
        return voice.text(pattern, tag=voice.name(pack.tags, key), value=str(value)).strip()

    words = [
        *(voice.name(pack.ranges, each) for each in of.ranges),
        *(voice.name(pack.marks, each) for each in of.marks),
        of.damage and tag("damage", added(of.damage)),
        of.piercing and tag("piercing", of.piercing),
        of.ignores_armor and tag("ignores_armor"),
        of.ammo is not None and tag("ammo", of.ammo),
        of.armor and tag("armor", of.armor),
        of.extra_armor and tag("armor", signed(of.extra_armor)),
        of.heals and tag("heals", of.heals),
        of.cures and tag("cures"),
        of.uses is not None and tag("uses", of.uses, "tag-counted"),
        *(tag("covers", each) for each in of.covers),
        *of.notes,
    ]
    return ", ".join(word for word in words if isinstance(word, str))


def with_tags(voice: Voice, name: str, of: Tags) -> str:
    return f"{name} ({words})" if (words := tags(voice, of)) else name


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def money(voice: Voice, amount: int) -> str:
    unit = voice.of(voice.pack.money.name) if voice.pack.money else ""
    return voice.text("money", amount=f"{amount:,}".replace("-", "−"), unit=unit).strip()


def _bonus(voice: Voice, bonus: Bonus) -> str:
    boost, until = bonus.boost, bonus.until
    words = voice.text(
        "bonus-claimed" if bonus.claimed else "bonus-ongoing" if until else "bonus-forward",
        amount=added(boost.damage) if boost.damage else signed(boost.amount),
        on="damage" if boost.damage else "roll",
        move=voice.move(boost.move),
        scoped=yes_no(boost.move),
    )
    notes = [
        bonus_name(voice, bonus) if bonus.tech or bonus.source else "",
        f"→ {bonus.against.name}" if bonus.against else "",
        voice.text("until-hurt") if until and until.hurt else "",
        voice.text("until-stops", move=voice.move(until.stops)) if until and until.stops else "",
        voice.text("until-label", label=until.label) if until and until.label else "",
    ]
    return f"{words} ({', '.join(filter(None, notes))})" if any(notes) else words


def describe(voice: Voice, asset: Asset) -> str:
    match asset:
        case Item():
            return with_tags(voice, counted(asset.name, asset.count), asset.tags)
        case Bonus():
            return _bonus(voice, asset)
        case Hold():
            words = voice.text("hold", move=voice.move(asset.move), amount=asset.amount)
            return f"{words} → {asset.target.name}" if asset.target else words
        case Debility():
            return f"{voice.debility(asset.stat)} ({voice.short(asset.stat)} {signed(voice.pack.rolling.debility)})"
        case Bond():
            return f"{asset.other.name} — {asset.text}"
        case LearnedMove():
            return voice.move(asset.move)
        case Debt():
            return asset.text
    return ""
