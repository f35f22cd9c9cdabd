"""Things that are bought or picked up, and money that is paid, in the course of a post.

The lexicon's classes: `buying` and `paying` are verbs. A verb of `keeping` takes anything, and one of `picking_up` only
what the pack or the sheet knows. A word of `not_taking` shows that the thing is not gained, as in "take out my knife",
and one of `taken_from` that it was not the character's own. A `price_marker` goes with a sum that has no currency, and
`price_of_each` says that a sum is for one of several.
"""

import re

from msgspec.structs import replace

from engine.commands import ChangeMoney, Command, Pay, TakeItem
from engine.game import Character, Figure, Npc
from parser.items import carried_as, listed_as, taking
from parser.lexicon import Role
from parser.prose.analysis import Run
from parser.requests.goods import Good, Goods
from parser.requests.situation import Situation
from parser.syntax.words import Clause

_POSSESSOR = re.compile(r"(?:['’]s|s'|의) (?:\w+ )?$")
_LEAST_SPELT_SUM = 20
_MOST_HOLD = 3
"""A bare number up to this one is hold that is spent, and not money."""
_NEXT_WORD = re.compile(r" ?(\w*)")


class Trade:
    def __init__(self, run: Run, goods: Goods, character: Character, situation: Situation) -> None:
        self._run, self._goods, self._character, self._situation = run, goods, character, situation

    def commands(self, clause: Clause, other: Figure | None) -> list[Command]:
        """`other` is whoever else the clause names."""
        if self._does(clause, "buying"):
            return self._bought(clause, other)
        if self._does(clause, "paying", "giving"):
            return self._paid(clause, other)
        return self._looted(clause, other) if self._does(clause, "keeping", "picking_up") else []

    def _does(self, clause: Clause, *kinds: str) -> bool:
        return any(self._goods.has(kind, *clause.roles.get(Role.VERB, ())) for kind in kinds)

    def _sum(self, *, may_be_bare: bool) -> int | None:
        """The sentence's only one. A bare number is a sum only if it counts nothing."""
        goods = self._goods
        sums = [each.value for each in goods.quantities if each.is_money]
        for each in goods.quantities if may_be_bare and not sums else ():
            following = _NEXT_WORD.match(goods.text, each.end)
            word = following[1] if following else ""
            is_free = not word or goods.says("price_marker", word) or goods.says("price_of_each", word)
            if is_free and not each.is_count and (goods.text[each.start].isdigit() or each.value >= _LEAST_SPELT_SUM):
                sums.append(each.value)
        return sums[0] if len(sums) == 1 else None

    def _taking(self, good: Good) -> TakeItem:
        return taking(good.name, good.how_many or 1, self._character, self._situation.pack)

    def _bought(self, clause: Clause, other: Figure | None) -> list[Command]:
        """At the price named, else at the pack's. What has no price, or is for someone else, is for the GM to judge."""
        goods = self._goods.known_in(clause)
        stated = self._sum(may_be_bare=True)
        if not goods and stated is not None:
            unknown = self._goods.other_in(clause)
            if unknown is None:
                return self._spent(stated)
            goods = [unknown]
        bought: list[Command] = []
        for place, good in enumerate(goods):
            item, listed = self._taking(good), listed_as(good.name, self._situation.pack)
            price = listed.price * item.count if listed and listed.price is not None else None
            if stated is not None:
                is_of_each = self._goods.says("price_of_each", self._goods.text)
                price = stated * item.count if is_of_each else 0 if place else stated
            bought.append(replace(item, price=price or 0, is_guess=price is None or isinstance(other, Character)))
        return bought

    def _paid(self, clause: Clause, other: Figure | None) -> list[Command]:
        if any(self._does(each, "buying") for each in self._run.acting):
            return []  # it is the price
        is_paying = self._does(clause, "paying")
        amount = self._sum(may_be_bare=is_paying)
        if not amount or (amount <= _MOST_HOLD and self._sum(may_be_bare=False) is None):
            return []
        if isinstance(other, Character):
            return [Pay(self._character.id, other.id, amount)] if self._situation.keeps_money else []
        return self._bought(clause, other) if is_paying and self._goods.known_in(clause) else self._spent(amount)

    def _spent(self, amount: int) -> list[Command]:
        return [ChangeMoney(self._character.id, -amount)] if self._situation.keeps_money else []

    def _looted(self, clause: Clause, other: Figure | None) -> list[Command]:
        """Whether something can be had from one who is still standing is for the GM to say."""
        if isinstance(other, Character) or (self._goods.has("not_taking", *clause.words) and not self._has_source):
            return []
        is_contested = isinstance(other, Npc) and other.hp > 0
        known, amount = self._goods.known_in(clause), self._sum(may_be_bare=False)
        found: list[Command] = [
            replace(self._taking(good), is_guess=is_contested) for good in known if self._is_gained(good)
        ]
        if amount and not is_contested and self._does(clause, "keeping"):
            found.append(ChangeMoney(self._character.id, amount))
        elif not known and self._does(clause, "keeping") and (unknown := self._goods.other_in(clause)):
            found.append(replace(self._taking(unknown), is_guess=True))
        return found

    @property
    def _has_source(self) -> bool:
        return self._goods.says("taken_from", self._goods.text)

    def _is_gained(self, good: Good) -> bool:
        """Someone who has a pistol, and picks up "the pistol", means their own."""
        is_carried = carried_as(good.name, self._character, self._situation.pack) is not None
        is_anothers = _POSSESSOR.search(self._goods.text, 0, good.start) is not None
        return not is_carried or is_anothers or good.how_many is not None
