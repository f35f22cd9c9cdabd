"""Gear that is used, handed over, dropped or reloaded in the course of a post.

The clause grammar says who acts and whether it is now. Each language's lexicon has the verbs, as the classes `using`,
`giving`, `dropping` and `reloading`, and the words for any means of healing, as `first_aid`.
"""

from collections.abc import Iterator

from engine.assets import Item
from engine.commands import Command, DropItem, GiveItem, Reload, UseItem
from engine.game import Character, Figure
from engine.text import folded
from parser.lexicon import Role
from parser.prose.analysis import Analysis, Run
from parser.requests.situation import Situation
from parser.syntax.words import Clause, Kind, Word, senses_of

_SHORTEST_LATIN_PART, _SHORTEST_PART = 3, 2


def read_gear(analysis: Analysis, situation: Situation) -> list[Command]:
    character = situation.character
    if character is None or not character.hp or not character.all(Item):
        return []
    handlings = (_Handling(run, character, situation) for run in analysis.runs)
    return list(dict.fromkeys(command for each in handlings for command in each.commands()))


class _Handling:
    def __init__(self, run: Run, character: Character, situation: Situation) -> None:
        self._run, self._character, self._situation = run, character, situation

    def commands(self) -> Iterator[Command]:
        """A verb with no object of its own has the last one's, as in `구급팩 꺼내서 렌한테 씁니다`."""
        in_hand = None
        for clause in self._run.acting:
            item = self._item(clause)
            if not any(rule.startswith("ask_") for rule in clause.rules) and (
                command := self._command(clause, item or (None if self._has_other_object(clause) else in_hand))
            ):
                yield command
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
            named = [item for item in items if folded(item.name) == part] or [
                item for item in items if is_long_enough and folded(item.name).endswith(part)
            ]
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
        if item is None:
            return None
        if self._is("giving", *verb) and isinstance(other, Character):
            return GiveItem(who, item.id, other.id)
        is_used_up = item.tags.heals or item.tags.cures or (item.tags.uses and not item.tags.is_weapon)
        if self._is("using", *verb) and is_used_up:
            # "On her" and "on the hostage" are not on oneself.
            is_for_another = other is None and any(self._is("being", word) for word in clause.words)
            return None if is_for_another else UseItem(who, item.id, other.id if other else None)
        is_aimed = other is not None or (Role.GOAL in clause.roles and self._is("being", *clause.roles[Role.GOAL]))
        return DropItem(who, item.id) if self._is("dropping", *verb) and not is_aimed else None
