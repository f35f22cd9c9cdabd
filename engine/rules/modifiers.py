"""What is added to a move's die."""

from collections.abc import Iterator

from engine.assets import Bond, Bonus
from engine.commands import Attempt
from engine.events import Basis, Part
from engine.game import Character
from engine.pack import Pack
from engine.rules.perks import perks_on


def stat_parts(pack: Pack, character: Character, stat: str) -> Iterator[Part]:
    yield Part(Basis.STAT, pack.scores.modifier(character.scores[stat]), name=stat)
    if character.has_debility(stat):
        yield Part(Basis.DEBILITY, pack.rolling.debility, name=stat)


def modifiers(pack: Pack, character: Character, attempt: Attempt, stat: str | None) -> tuple[Part, ...]:
    parts = list(stat_parts(pack, character, stat)) if stat else []
    if pack.moves[attempt.move].adds_bonds:
        parts.append(Part(Basis.BONDS, sum(bond.other.id == attempt.target for bond in character.all(Bond))))
    parts += [
        Part(Basis.BONUS, bonus.boost.amount, bonus=bonus)
        for bonus in character.all(Bonus)
        if bonus.boost.amount and bonus.fits(attempt.move) and not bonus.claimed
        if bonus.against is None or bonus.against.id == attempt.target
    ]
    perks = perks_on(pack, character, attempt.move)
    parts += [Part(Basis.PERK, perk.bonus, name=key) for key, perk in perks if perk.bonus]
    if attempt.bonus:
        parts.append(Part(Basis.TYPED, attempt.bonus))
    return tuple(parts)
