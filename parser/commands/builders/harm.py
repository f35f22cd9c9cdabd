"""Damage, healing, debilities and revival."""

from engine.commands import Cure, Damage, Debilitate, Heal, PayDebt, Revive, Together
from engine.dice import Edge, with_edge
from engine.game import Npc
from engine.tags import Tags
from parser.commands.parts import Parts


def damage(parts: Parts) -> Damage:
    amount, source = parts.value("AMOUNT"), parts.figure("SOURCE")
    edge = Edge[word.terminal] if (word := parts.one("ADVANTAGE", "DISADVANTAGE")) else None
    if amount and edge:
        amount, edge = with_edge(amount, edge), None
    attack = Tags()
    if amount and source is not None:
        # A stated amount replaces the attacker's own damage, but it is still that attacker's weapon.
        attacker, source = parts.context.game.figure(source), None
        attack = attacker.tags if isinstance(attacker, Npc) else attack
    piercing = parts.rule("piercing").number()
    if piercing is None and parts.has("PIERCING"):  # "3 piercing damage" gives it no number of its own
        piercing = attack.piercing or 1
    return Damage(
        parts.figures(),
        amount=amount or parts.value("CHANGE"),
        source=source,
        piercing=attack.piercing if piercing is None else piercing,
        ignores_armor=attack.ignores_armor or parts.has("IGNORES_ARMOR", "LOSES"),
        edge=edge,
    )


def heal(parts: Parts) -> Heal:
    return Heal(parts.figures(), parts.text("AMOUNT"))


def hp_change(parts: Parts) -> Damage | Heal:
    by = parts.bonus()
    return Heal(parts.figures(), str(by)) if by > 0 else Damage(parts.figures(), str(-by), ignores_armor=True)


def debility(parts: Parts) -> Debilitate:
    return Debilitate(parts.figures(), parts.text("DEBILITY", "AILMENT"))


def cure(parts: Parts) -> Cure:
    return Cure(parts.figures(), parts.value("DEBILITY", "AILMENT"))


def revive(parts: Parts) -> Revive | Together:
    price = parts.text("TEXT")
    if not parts.has("EVERYONE"):
        return Revive(parts.the("CHARACTER"), price)
    # With nobody down, the engine says so.
    fallen = [character.id for character in parts.context.game.living if not character.hp] or parts.everyone()
    return Together(tuple(Revive(who, price) for who in fallen))


def paid(parts: Parts) -> PayDebt:
    place = parts.number()
    return PayDebt(parts.the("CHARACTER"), 1 if place is None else place)
