"""One attack at several enemies. The clause grammar gives an act one target, so this reads the sentence's text.

In a language's `crowds.yaml`, `{group}` is the name that several NPCs share.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from string import digits

from msgspec import Struct
from msgspec.structs import replace

from engine.commands import Attempt
from engine.game import Figure, Npc
from engine.ids import FigureId
from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES


class _Patterns(Struct, frozen=True, forbid_unknown_fields=True):
    joiner: str
    """Between two names of a list."""
    after_list: str
    """It shows that the last name does not begin a clause of its own."""
    all_of: tuple[str, ...]
    all_of_anyone: tuple[str, ...]
    plural: str
    """A plural is enough for what is thrown."""
    plural_anyone: str
    one_of: str


@cache
def _patterns(language: str) -> _Patterns:
    return YamlFile(GRAMMARS / language / "crowds.yaml").convert(_Patterns)


def widened(attempt: Attempt, sentence: str, figures: Mapping[str, Figure]) -> Attempt:
    """The attack at all whom the sentence lists or takes together, if it does. `figures` are by each of their names."""
    npcs = {name.lower(): each for name, each in figures.items() if isinstance(each, Npc)}
    text = sentence.lower()
    for patterns in map(_patterns, LANGUAGES) if len(npcs) > 1 else ():
        if re.search(patterns.one_of, text):
            break
        struck = _listed(attempt, text, npcs, patterns) or _together(attempt, text, npcs, patterns)
        if len(struck) > 1:
            return replace(attempt, target=None, among=struck, aimed_at="", at_all=True)
    return attempt


def _any_of(names: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})"


def _is_aimed_at(attempt: Attempt, npcs: Iterable[FigureId]) -> bool:
    return any(each == attempt.target if attempt.target else attempt.may_mean(each) for each in npcs)


def _listed(attempt: Attempt, text: str, npcs: Mapping[str, Npc], patterns: _Patterns) -> tuple[FigureId, ...]:
    name = rf"(?<![a-z]){_any_of(npcs)}(?![a-z0-9])"
    for found in re.finditer(rf"{name}(?:{patterns.joiner}{name})+(?={patterns.after_list})", text):
        listed = tuple(dict.fromkeys(npcs[each].id for each in re.findall(name, found[0])))
        if _is_aimed_at(attempt, listed):
            return listed
    return ()


def _together(attempt: Attempt, text: str, npcs: Mapping[str, Npc], patterns: _Patterns) -> tuple[FigureId, ...]:
    groups: dict[str, dict[FigureId, None]] = {}
    for name, npc in npcs.items():
        groups.setdefault(name.rstrip(digits).rstrip(" -"), {})[npc.id] = None
    named = (*patterns.all_of, *([patterns.plural] if attempt.is_thrown else ()))
    for stem, group in groups.items():
        # The words may have been narrowed to a few of the group, or to one whose own name is in them.
        is_meant = stem and _is_aimed_at(attempt, group) and stem in text
        if is_meant and any(
            re.search(each.replace("{group}", rf"{re.escape(stem)}(?! ?[0-9])"), text) for each in named
        ):
            return tuple(each for each in group if attempt.may_mean(each))
    unnamed = (*patterns.all_of_anyone, *([patterns.plural_anyone] if attempt.is_thrown else ()))
    if attempt.target is None and any(re.search(each, text) for each in unnamed):
        return tuple(dict.fromkeys(npc.id for npc in npcs.values() if attempt.may_mean(npc.id) and not npc.is_object))
    return ()
