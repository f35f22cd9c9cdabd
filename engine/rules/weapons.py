"""Which weapon and stat an attempt uses, and where gear leaves its trigger in doubt."""

from enum import StrEnum, auto

from engine.assets import Item
from engine.commands import Attempt
from engine.game import Character, Game, Npc
from engine.pack import Pack
from engine.pack.model import Attack
from engine.rules.perks import allows_stat, swapped_stat


class Doubt(StrEnum):
    """The engine's own reasons to ask the GM. The parser has others."""

    WRONG_STAT = auto()
    TOO_TOUGH = auto()
    OUT_OF_REACH = auto()
    NO_WEAPON = auto()
    OTHER_WEAPON = auto()
    NO_AMMO = auto()
    COVERED = auto()


def serves(item: Item, attack: Attack) -> bool:
    tags = item.tags
    if any(each in attack.ranges for each in tags.ranges):
        return True
    if tags.ammo is not None:  # a gun, however short its range
        return not attack.bare_handed
    # With no range to go by, a weapon may be of either kind.
    return not tags.ranges and (tags.is_weapon or any(mark in attack.stat_by_mark for mark in tags.marks))


def in_hand(character: Character) -> Item | None:
    """The weapon last drawn or used, if they still have it."""
    return character.find(Item, next(iter(character.habits.weapons), None))


def ammo_for(character: Character, weapon: Item | None) -> Item | None:
    """What a shot draws on: the weapon's own ammo, else spare ammo. None if neither is counted."""
    own = [weapon] if weapon and weapon.tags.ammo is not None else []
    spares = (item for item in character.all(Item) if item.tags.is_spare_ammo)
    return max([*own, *spares], key=lambda item: item.tags.ammo != 0, default=None)


def _is_empty(character: Character, weapon: Item) -> bool:
    ammo = ammo_for(character, weapon)
    return ammo is not None and ammo.tags.ammo == 0


def standing_foes(game: Game, attempt: Attempt) -> list[Npc]:
    """Those whom the words may mean. Words that name nobody do not mean an object."""
    is_named = attempt.among is not None
    return [npc for npc in game.npcs if npc.hp and attempt.may_mean(npc.id) and (is_named or not npc.is_object)]


def is_single_use(item: Item) -> bool:
    return item.tags.uses is not None and max(item.tags.uses, item.refill) <= 1


def is_spent_by(pack: Pack, attempt: Attempt, weapon: Item) -> bool:
    """What is thrown, or has uses in place of ammo."""
    attack = pack.moves[attempt.move].attack
    is_ranged = attack is not None and not attack.bare_handed
    return is_ranged and weapon.tags.ammo is None and (attempt.is_thrown or weapon.tags.uses is not None)


def foe_of(game: Game, attempt: Attempt) -> Npc | None:
    """The NPC named, else the only one standing whom the words may mean."""
    if attempt.target is not None:
        target = game.find(attempt.target)
        return target if isinstance(target, Npc) else None
    standing = standing_foes(game, attempt)
    return standing[0] if len(standing) == 1 else None


def _reaches(weapon: Item | None, attack: Attack, foe: Npc | None) -> bool:
    if foe is None or foe.range is None:
        return True
    own = weapon.tags.ranges if weapon and serves(weapon, attack) else ()
    if own and not attack.bare_handed:
        return foe.range in own
    return foe.range in attack.ranges and (not own or foe.range in own)


def weapon_for(pack: Pack, game: Game, character: Character, attempt: Attempt) -> Item | None:
    """The one named, else the last one used that fits. A gun swung as a club is no weapon."""
    attack = pack.moves[attempt.move].attack
    if attack is None or attempt.bare_handed or attempt.other_weapon:
        return None
    serving = [item for item in character.all(Item) if serves(item, attack)]
    if named := character.find(Item, attempt.weapon):
        return named if named in serving or not named.tags.is_weapon else None
    foe, recent = foe_of(game, attempt), character.habits.weapons

    def fitness(item: Item) -> tuple[int, ...]:
        suits_stat = attempt.stat is not None and attempt.stat in map(attack.stat_by_mark.get, item.tags.marks)
        recency = -recent.index(item.id) if item.id in recent else -len(recent)
        loaded = not _is_empty(character, item)
        return not item.tags.is_spare_ammo, _reaches(item, attack, foe), suits_stat, loaded, recency

    # A grenade is thrown only by one who says so.
    return max((item for item in serving if attack.bare_handed or not is_single_use(item)), key=fitness, default=None)


def stat_for(pack: Pack, attempt: Attempt, weapon: Item | None) -> str | None:
    """None if the move takes no stat, or if the player has yet to pick one."""
    move = pack.moves[attempt.move]
    if attempt.stat or not move.stats:
        return attempt.stat
    if len(move.stats) > 1:
        return attempt.approach if attempt.approach in move.stats else None
    by_mark = move.attack.stat_by_mark if move.attack else {}
    return next((by_mark[mark] for mark in (weapon.tags.marks if weapon else ()) if mark in by_mark), move.stats[0])


def stat_rolled(pack: Pack, character: Character, attempt: Attempt, weapon: Item | None) -> str | None:
    """As `stat_for`, with the character's standing moves."""
    stat = stat_for(pack, attempt, weapon)
    return swapped_stat(pack, character, attempt.move, stat) if stat and not attempt.stat else stat


def may_use_stat(pack: Pack, game: Game, character: Character, attempt: Attempt) -> bool:
    move = pack.moves[attempt.move]
    if attempt.stat is None or attempt.stat in move.stats or allows_stat(pack, character, attempt.move, attempt.stat):
        return True
    if move.attack is None or attempt.bare_handed:
        return False
    if not character.all(Item):
        return attempt.stat in move.usable_stats
    weapon = weapon_for(pack, game, character, attempt)
    return weapon is not None and attempt.stat in map(move.attack.stat_by_mark.get, weapon.tags.marks)


def is_equipped(pack: Pack, game: Game, character: Character, attempt: Attempt) -> bool:
    """Whether the character has what this attack takes, at the range that the foe is at."""
    attack = pack.moves[attempt.move].attack
    if attack is None:
        return False
    weapon = weapon_for(pack, game, character, attempt)
    armed = serves(weapon, attack) if weapon else attempt.bare_handed and attack.bare_handed
    return armed and _reaches(weapon, attack, foe_of(game, attempt))


def is_with_drawn_weapon(pack: Pack, game: Game, character: Character, attempt: Attempt) -> bool:
    weapon = weapon_for(pack, game, character, attempt)
    return weapon is not None and weapon == in_hand(character)


def doubt_about(pack: Pack, game: Game, character: Character, attempt: Attempt) -> tuple[Doubt, dict[str, str]] | None:
    move = pack.moves[attempt.move]
    if not may_use_stat(pack, game, character, attempt):
        return Doubt.WRONG_STAT, {}
    if move.gear_may_cover and (cover := character.find(Item, attempt.covered_by)):
        return Doubt.COVERED, {"item": cover.name}
    gear = character.all(Item)
    if move.attack is None or not (gear or attempt.bare_handed):
        return None
    weapon, foe = weapon_for(pack, game, character, attempt), foe_of(game, attempt)
    if weapon is None and not move.attack.bare_handed and any(item.tags.is_weapon for item in gear):
        return (Doubt.OTHER_WEAPON, {"item": attempt.other_weapon}) if attempt.other_weapon else (Doubt.NO_WEAPON, {})
    if weapon and _is_empty(character, weapon) and not move.attack.bare_handed:
        return Doubt.NO_AMMO, {"item": weapon.name}
    for each in standing_foes(game, attempt) if attempt.at_all and foe is None else filter(None, [foe]):
        if doubt := _doubt_against(each, weapon, move.attack, attempt):
            return doubt
    return None


def _doubt_against(
    foe: Npc, weapon: Item | None, attack: Attack, attempt: Attempt
) -> tuple[Doubt, dict[str, str]] | None:
    if weapon is None and not attempt.other_weapon and attack.too_tough in foe.tags.marks:
        return Doubt.TOO_TOUGH, {"target": foe.name}
    if not _reaches(weapon, attack, foe):
        return Doubt.OUT_OF_REACH, {"target": foe.name, "range": str(foe.range)}
    return None
