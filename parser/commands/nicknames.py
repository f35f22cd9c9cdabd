"""The shorter ways in which a table says its figures' names."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from engine.game import Character, Figure, Game
from engine.pack import Pack
from engine.text import folded
from parser.commands.words import by_terminal

_BRACKET = re.compile(r"\s*[(\[]")
_WORD = re.compile(r"[^\W\d][\w'-]+")
_NUMBERED = re.compile(r"(.*[^\W\d])([0-9]+)")


def nicknames(pack: Pack, game: Game) -> dict[str, Figure]:
    """Only those that can mean one figure and nothing else."""
    offered = [(short, figure) for figure in game.figures for short in dict.fromkeys(_shortenings(figure))]
    meanings = Counter(folded(short) for short, _ in offered)
    taken = _keywords() | _terms(pack) if offered else frozenset()
    return {
        short: figure
        for short, figure in offered
        if meanings[folded(short)] == 1 and folded(short) not in taken and game.named(short) in (None, figure)
    }


def is_plain_word(word: str, figure: Figure) -> bool:
    """Part of a character's name without its capital. Amid free text, a "jaw" is not Steel Jaw."""
    parts = _BRACKET.split(figure.name)[0].split()
    return isinstance(figure, Character) and len(parts) > 1 and any(word == part.lower() != part for part in parts)


def _shortenings(figure: Figure) -> Iterator[str]:
    """K2 for "K2 (spare)", either half of "Motoko Kusanagi", tank for "spider tank", and "thug 2" for thug2."""
    unbracketed = _BRACKET.split(figure.name)[0]
    if unbracketed and unbracketed != figure.name:
        yield unbracketed
    if len(words := unbracketed.split()) > 1:
        # A guard dog is no guard, so an NPC goes by its last word alone.
        yield from filter(_WORD.fullmatch, (words[0], words[-1]) if isinstance(figure, Character) else words[-1:])
    if numbered := _NUMBERED.fullmatch(figure.name):
        yield f"{numbered[1]} {numbered[2]}"


@cache
def _keywords() -> frozenset[str]:
    return frozenset(folded(word) for spellings in by_terminal().values() for word, _ in spellings)


def _terms(pack: Pack) -> frozenset[str]:
    debilities = [stat.debility for stat in pack.stats.values()]
    groups = (pack.moves, pack.stats, pack.statuses, pack.ranges, pack.tags, pack.marks)
    terms = (*debilities, *(term for group in groups for term in group.values()))
    return frozenset(folded(word) for term in terms for word in term.spellings)
