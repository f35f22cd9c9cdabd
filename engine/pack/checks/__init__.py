"""Whether a pack of the right shape makes sense. One that passes cannot make the engine, parser or wording fail."""

from collections.abc import Iterable, Iterator, Mapping

from engine import limits
from engine.pack.checks import values
from engine.pack.checks.moves import LONGEST_PHRASE, check_move
from engine.pack.checks.values import Flaws
from engine.pack.effects import Status
from engine.pack.flaws import Flaw, PackProblem, Path, flaw
from engine.pack.model import Named, Pack
from engine.tags import Tags
from engine.text import fill

# Each of these is a row of buttons somewhere.
_COUNTS = {"stats": (1, 10), "classes": (0, 20), "bonds": (0, 9), "ranges": (0, 20)}
_MOST_DECLARABLE = 90
_MOST_BUTTONS = 9
_HIGHEST_SCORE = 100
_WORDED_TAGS = [name for name in Tags.__struct_fields__ if name not in ("ranges", "marks", "notes", "extra_armor")]
# The ids of the choices and pages that are offered beside a pack's own.
_RESERVED = {
    "moves": ("none", "other", "classes", "enemies"),
    "topics": ("classes", "enemies"),
    "classes": ("no_class",),
}


def check_pack(pack: Pack) -> list[Flaw]:
    moves = (each for key in pack.moves for each in check_move(pack, key))
    flaws = [*_sections(pack), *_names(pack), *_numbers(pack), *_characters(pack), *_equipment(pack), *moves]
    return list({(each.problem, each.path, *each.details.values()): each for each in flaws}.values())


def _sections(pack: Pack) -> Flaws:
    for section, (least, most) in _COUNTS.items():
        yield from values.counted(getattr(pack, section), least, most, (section,))
    yield from values.counted(
        [key for key, move in pack.moves.items() if not move.standing], 2, _MOST_DECLARABLE, ("moves",)
    )
    for section, reserved in _RESERVED.items():
        yield from _unreserved(getattr(pack, section), reserved, (section,))
    for section, wanted in (("statuses", [status.value for status in Status]), ("tags", _WORDED_TAGS)):
        present = getattr(pack, section)
        yield from (flaw(PackProblem.MISSING, (section,), word=key) for key in wanted if key not in present)
        yield from (each for key in present for each in values.known(key, wanted, (section, key)))


def _unreserved(keys: Iterable[str], reserved: tuple[str, ...], path: Path) -> Flaws:
    return (flaw(PackProblem.RESERVED, (*path, key), word=key) for key in keys if key in reserved)


def _spelt(pack: Pack, *sections: str) -> Iterator[tuple[Path, tuple[str, ...]]]:
    for section in sections:
        named: Mapping[str, Named] = getattr(pack, section)
        yield from (((section, key), each.spellings) for key, each in named.items())


def _names(pack: Pack) -> Flaws:
    """Each group holds the words that could be typed in the same place."""
    groups = [("moves",), ("tags", "ranges", "marks"), ("statuses",), ("classes",)]
    spelt = [list(_spelt(pack, *group)) for group in (*groups, ("enemies",), ("items",))]
    declared = ((("moves", key), move.spellings) for key, move in pack.moves.items() if not move.standing)
    spelt.insert(0, [*_spelt(pack, "stats"), *declared])
    spelt.append([(("money",), pack.money.spellings)] if pack.money else [])
    # A move written in chat may take a topic's name, and `/rules` then shows the move.
    filed = ((("moves", key), move.spellings) for key, move in pack.moves.items() if not move.from_chat)
    spelt.insert(1, [*_spelt(pack, "topics"), *filed])
    spelt.append([(("stats", key), stat.debility.spellings) for key, stat in pack.stats.items()])
    yield from values.names(pack.name.values(), ("name",), LONGEST_PHRASE)
    for group in spelt:
        yield from values.distinct(group)
    for path, spellings in dict.fromkeys(each for group in spelt for each in group):
        yield from values.names(spellings, path)
    # `/spend` offers the options of all the hold on a sheet side by side.
    yield from values.distinct(
        (("moves", key, "hold", each), ()) for key in pack.moves for each in pack.moves[key].hold
    )


def _numbers(pack: Pack) -> Flaws:
    rolling, scores, growth = pack.rolling, pack.scores, pack.growth
    yield from values.move_dice(rolling.dice, ("rolling", "dice"))
    yield from values.known(rolling.death_move, pack.moves, ("rolling", "death_move"))
    lowest = 1 if scores.modifiers else -limits.BONUS
    bounds = {
        ("rolling", "strong"): (2, limits.SIDES),
        ("rolling", "weak"): (1, rolling.strong - 1),
        ("rolling", "miss_xp"): (0, limits.BONUS),
        ("rolling", "debility"): (-limits.BONUS, 0),
        ("scores", "least"): (lowest, _HIGHEST_SCORE),
        ("scores", "most"): (scores.least, _HIGHEST_SCORE if scores.modifiers else limits.BONUS),
        ("body", "base_hp"): (pack.least_base_hp, limits.NUMBER),
        ("body", "revived_hp"): (1, max(1, scores.least) if pack.body.hp_stat else 1),  # no character's max HP is lower
        ("growth", "tactical_every"): (1, _HIGHEST_SCORE),
        ("growth", "bond_slots"): (1, limits.BONUS),
    }
    for name in ("level_cost", "tech_points", "tactical_points", "bond_xp", "question_xp"):
        bounds["growth", name] = (0, _HIGHEST_SCORE)
    for (section, name), (least, most) in bounds.items():
        yield from values.between(getattr(getattr(pack, section), name), least, most, (section, name))
    yield from values.counted(scores.array, len(pack.stats), len(pack.stats), ("scores", "array"))
    for place, score in enumerate(scores.array):
        yield from values.between(score, scores.least, scores.most, ("scores", "array", place))
    if scores.modifiers and not any(start <= scores.least for start in scores.modifiers):
        yield flaw(PackProblem.MISSING, ("scores", "modifiers"), word=scores.least)
    for start, modifier in scores.modifiers.items():
        yield from values.between(modifier, -limits.BONUS, limits.BONUS, ("scores", "modifiers", str(start)))
    yield from values.counted(growth.questions, 0, _MOST_BUTTONS, ("growth", "questions"))
    yield from _unreserved(growth.questions, ("done",), ("growth", "questions"))
    for key, question in growth.questions.items():
        yield from values.names(question.values(), ("growth", "questions", key), LONGEST_PHRASE)


def _characters(pack: Pack) -> Flaws:
    yield from values.known(pack.body.hp_stat, pack.stats, ("body", "hp_stat"))
    yield from values.rollable(pack.body.damage, ("body", "damage"))
    for place, bond in enumerate(pack.bonds):
        longest = fill(bond, target="x" * limits.NAME_LENGTH)
        yield from values.names(longest.values(), ("bonds", place), limits.SENTENCE_LENGTH)
    for key, trade in pack.classes.items():
        path = ("classes", key)
        yield from values.between(trade.base_hp, pack.least_base_hp, limits.NUMBER, (*path, "base_hp"))
        yield from values.rollable(trade.damage, (*path, "damage"))
        yield from values.counted(trade.favours, len(pack.stats), len(pack.stats), (*path, "favours"))
        yield from values.all_known(trade.favours, pack.stats, (*path, "favours"))
        yield from values.counted(trade.kits, 0, _MOST_BUTTONS, (*path, "kits"))
        yield from _unreserved(trade.kits, ("skip",), (*path, "kits"))
        for kit, items in trade.kits.items():
            yield from values.counted(items, 1, _MOST_BUTTONS, (*path, "kits", kit))
            yield from values.all_known(items, pack.items, (*path, "kits", kit))


def _equipment(pack: Pack) -> Flaws:
    for key, item in pack.items.items():
        yield from _tags(pack, item.tags, ("items", key, "tags"))
        yield from values.between(item.price or 0, 0, limits.MONEY, ("items", key, "price"))
    for key, enemy in pack.enemies.items():
        yield from values.between(enemy.hp, 1, limits.NUMBER, ("enemies", key, "hp"))
        yield from values.between(enemy.armor, 0, limits.NUMBER, ("enemies", key, "armor"))
        yield from values.rollable(enemy.damage, ("enemies", key, "damage"))
        yield from values.counted(enemy.moves, 0, limits.ENEMY_MOVES, ("enemies", key, "moves"))
        yield from _tags(pack, enemy.tags, ("enemies", key, "tags"))


def _tags(pack: Pack, tags: Tags, path: Path) -> Flaws:
    yield from values.all_known(tags.ranges, pack.ranges, (*path, "ranges"))
    yield from values.all_known(tags.marks, pack.marks, (*path, "marks"))
    yield from values.short([", ".join((*tags.covers, *tags.notes))], limits.SENTENCE_LENGTH, path)
    for name in ("damage", "heals"):
        yield from values.rollable(getattr(tags, name), (*path, name))
    for name in ("piercing", "armor", "extra_armor", "ammo", "uses"):
        yield from values.between(getattr(tags, name) or 0, 0, limits.NUMBER, (*path, name))
