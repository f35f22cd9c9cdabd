"""Fits an example to a table. The catalogues' examples are written for the default pack, with a cast of their own."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from adapters.platform.views import Line, Style
from adapters.render.voice import Voice
from engine.game import Character, Game
from engine.pack import Pack, bundled_pack
from engine.pack.effects import Option
from engine.pack.model import Named, Stat
from engine.text import Text

Cast = tuple[str | None, str | None, str | None]
"""The sender's character, another, and an NPC."""
NOBODY: Cast = (None, None, None)

_Term = TypeVar("_Term")


def cast_of(game: Game, speaker: Character | None) -> Cast:
    characters = sorted(game.living, key=lambda character: character is not speaker)
    first, second, *_ = *(character.name for character in characters), None, None
    return first, second or first, game.npcs[0].name if game.npcs else None


def fitted(voice: Voice, key: str, cast: Cast = NOBODY) -> list[Line]:
    """A message, with this table's names and terms in whatever it says to type."""
    roles = zip(voice.text("cast-of-examples").split(), cast, strict=True)
    swaps = {voice.of(old).lower(): voice.of(new) for old, new in _stand_ins(voice.pack) if old != new}
    swaps |= {role.lower(): name for role, name in roles if name}
    if not swaps:
        return voice.lines(key)
    words = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w/!])(?:{words})(?!\w)", re.IGNORECASE)
    return [
        tuple(
            replace(span, text=pattern.sub(lambda found: swaps[found[0].lower()], span.text))
            if span.style is Style.CODE
            else span
            for span in line
        )
        for line in voice.lines(key)
    ]


def _stand_ins(pack: Pack) -> Iterator[tuple[Text, Text]]:
    """Each name in the default pack, and what this pack has in its place."""
    default = bundled_pack()
    for move, other in _paired(default.basic_moves, pack.declarable, lambda each: bool(each.hold)):
        yield move.name, other.name
        yield from _named(move.hold, other.hold)
    for stat, its in zip(default.stats.values(), _stats_in_order(default, pack), strict=False):
        yield from ((stat.name, its.name), (stat.short, its.short), (stat.debility.name, its.debility.name))
    for item, alike in _paired(default.items, pack.items, lambda each: (each.tags.is_weapon, bool(each.tags.heals))):
        yield item.name, alike.name
    for section in ("classes", "enemies", "statuses", "ranges"):
        yield from _named(getattr(default, section), getattr(pack, section))


def _stats_in_order(default: Pack, pack: Pack) -> Iterator[Stat]:
    """No two of the default stats get the same stand-in, or an example could give one score twice."""
    own = (stat for key, stat in pack.stats.items() if key not in default.stats)
    return (pack.stats.get(key) or next(own, stat) for key, stat in default.stats.items())


def _named(old: Mapping[str, Named | Option], new: Mapping[str, Named | Option]) -> Iterator[tuple[Text, Text]]:
    return ((term.name, other.name) for term, other in _paired(old, new, lambda _: None))


def _paired(
    old: Mapping[str, _Term], new: Mapping[str, _Term], kind: Callable[[_Term], object]
) -> Iterator[tuple[_Term, _Term]]:
    """With the term of the same id, else the first of the same kind, else the first."""
    for key, term in old.items() if new else ():
        yield term, new.get(key) or max(new.values(), key=lambda other: kind(other) == kind(term))
