"""Gear that is used, handed over, dropped, drawn or reloaded in the course of a post.

The clause grammar says who acts and whether it is now. Each language's lexicon has the verbs, as the classes `using`,
`giving`, `dropping`, `readying` and `reloading_verb`, and the words for any means of healing, as `first_aid`.
"""

from collections.abc import Iterator, Sequence

from engine.assets import Item
from engine.commands import Command, DrawWeapon, DropItem, GiveItem, Pay, Reload, TakeItem, UseItem
from engine.game import Character, Figure
from engine.rules.weapons import is_single_use
from engine.text import folded
from parser.items import carried_as
from parser.lexicon import Role
from parser.prose.analysis import Analysis, Run
from parser.prose.weapons import is_thrown
from parser.requests.goods import Goods
from parser.requests.situation import Situation
from parser.requests.trade import Trade
from parser.syntax.words import Clause, Kind, Word, senses_of

_SHORTEST_LATIN_PART, _SHORTEST_PART = 3, 2


def read_gear(analysis: Analysis, situation: Situation, *, has_move: bool = False) -> list[Command]:
    """Beside a move, a thing that may have been taken is only a prop."""
    character = situation.character
    if character is None or not character.hp:
        return []
    handlings = (_Handling(run, character, situation) for run in analysis.runs)
    found = [command for each in handlings for command in each.commands()]
    # In "I use a bandage and dress Ren's arm", both verbs are one use.
    for_others = {UseItem(each.who, each.item) for each in found if isinstance(each, UseItem) and each.on}
    commands = (each for each in dict.fromkeys(found) if not (isinstance(each, UseItem) and each in for_others))
    return [each for each in commands if not (has_move and isinstance(each, TakeItem) and each.is_guess)]


def explains_away(commands: Sequence[Command], analysis: Analysis) -> bool:
    """Whether these are what the words meant, where they also sound a little like a move."""
    if any(isinstance(each, UseItem | GiveItem | DropItem | Reload) for each in commands):
        return True
    trades = sum(isinstance(each, TakeItem | Pay) for each in commands)
    return trades > 0 and trades >= sum(len(run.acting) for run in analysis.runs)


class _Handling:
    def __init__(self, run: Run, character: Character, situation: Situation) -> None:
        self._run, self._character, self._situation = run, character, situation
        self._goods = Goods(run, character, situation.pack)

    def commands(self) -> Iterator[Command]:
        """A verb with no object of its own has the last one's, as in `구급팩 꺼내서 렌한테 씁니다`."""
        in_hand, trade = None, Trade(self._run, self._goods, self._character, self._situation)
        for clause in self._run.acting:
            item = self._item(clause)
            if not any(rule.startswith("ask_") for rule in clause.rules):
                handled = item or (None if self._has_other_object(clause) else in_hand)
                traded = trade.commands(clause, self._named(clause))
                yield from traded or filter(None, [self._command(clause, handled)])
            in_hand = item or in_hand

    def _is(self, name: str, *words: Word) -> bool:
        return not self._run.lexicon.members(name).isdisjoint(senses_of(words))

    def _has_other_object(self, clause: Clause) -> bool:
        objects = (word for word in clause.roles.get(Role.OBJECT, ()) if word.senses and not word.mark)
        return any(not self._is("anybody", word) and not self._is("not_a_target", word) for word in objects)

    def _item(self, clause: Clause) -> Item | None:
        """By its name, by the end of its name, or as the only means of healing."""
        items = self._character.all(Item)
        for word in (*clause.roles.get(Role.OBJECT, ()), *clause.roles.get(Role.INSTRUMENT, ())):
            part = folded(word.mark.value if word.mark and word.mark.kind is Kind.GEAR else word.text)
            is_long_enough = len(part) >= (_SHORTEST_LATIN_PART if part.isascii() else _SHORTEST_PART)
            exact = carried_as(part, self._character, self._situation.pack)
            named = (
                [exact] if exact else [item for item in items if is_long_enough and folded(item.name).endswith(part)]
            )
            found = named or [item for item in items if item.tags.heals and self._is("first_aid", word)]
            if len(found) == 1:
                return found[0]
        return None

    def _named(self, clause: Clause) -> Figure | None:
        marks = (word.mark for word in clause.words if word.mark and word.mark.kind in (Kind.ALLY, Kind.NPC))
        return next(filter(None, (self._situation.figures.get(mark.value) for mark in marks)), None)

    def _command(self, clause: Clause, item: Item | None) -> Command | None:
        verb, who, other = clause.roles.get(Role.VERB, ()), self._character.id, self._named(clause)
        if self._is("reloading_verb", *verb):
            return Reload(who, item.id if item and item.tags.is_weapon else None)
        if self._is("readying", *verb) and (weapon := self._weapon(clause) or item) and weapon.tags.is_weapon:
            is_kept = not (weapon.tags.is_spare_ammo or is_single_use(weapon) or is_thrown(weapon.name))
            return DrawWeapon(who, weapon.id) if is_kept and other is None else None
        if item is None:
            return None
        if self._is("giving", *verb) and isinstance(other, Character):
            return GiveItem(who, item.id, other.id, self._count(clause, item))
        is_used_up = item.tags.heals or item.tags.cures or (item.tags.uses and not item.tags.is_weapon)
        if self._is("using", *verb) and is_used_up:
            # "On her" and "on the hostage" are not on oneself.
            is_for_another = other is None and any(self._is("being", word) for word in clause.words)
            return None if is_for_another else UseItem(who, item.id, other.id if other else None)
        is_aimed = other is not None or (Role.GOAL in clause.roles and self._is("being", *clause.roles[Role.GOAL]))
        is_dropped = self._is("dropping", *verb) and not is_aimed
        return DropItem(who, item.id, self._count(clause, item)) if is_dropped else None

    def _carried(self, clause: Clause) -> list[tuple[Item | None, int | None]]:
        pack = self._situation.pack
        return [(carried_as(good.name, self._character, pack), good.how_many) for good in self._goods.known_in(clause)]

    def _weapon(self, clause: Clause) -> Item | None:
        """The last named, as in "I swap the pistol for my knife"."""
        return next((item for item, _ in reversed(self._carried(clause)) if item and item.tags.is_weapon), None)

    def _count(self, clause: Clause, item: Item) -> int:
        return next((count for each, count in self._carried(clause) if each is item and count), 1)
