"""The shorter ways in which a table says its figures' names."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from engine.game import Character, Figure
from engine.pack import Pack
from engine.text import folded
from parser.caching import cached_by_size
from parser.commands.context import CommandContext
from parser.commands.words import Spelling, by_terminal
from parser.lexicon import load_lexicon
from parser.text.conventions import CONVENTIONS, in_any_language

_BRACKET = re.compile(r"\s*[(\[]")
_WORD = re.compile(r"[^\W\d][\w'-]+")
_NUMBERED = re.compile(r"(.*[^\W\d])([0-9]+)")
_TERMS_KEPT = 200_000
_SUFFIX = in_any_language(lambda language: [language.name_suffix, language.calling_suffix])


def nicknames(context: CommandContext) -> dict[str, Figure]:
    """Only those that can mean one figure and nothing else."""
    pack, game = context.pack, context.game
    offered = [
        (short, figure)
        for figure in game.figures
        for short in dict.fromkeys((*_shortenings(figure), *_stock_names(pack, figure)))
    ]
    meanings = Counter(folded(short) for short, _ in offered)
    taken = _terms_among(pack, set(meanings)) | (_keywords(context.command_names) & meanings.keys())
    named = {folded(figure.name): figure for figure in game.figures}
    return {
        short: figure
        for short, figure in offered
        if meanings[folded(short)] == 1 and folded(short) not in taken and named.get(folded(short), figure) is figure
    }


def is_plain_word(word: str, figure: Figure) -> bool:
    """Part of a character's name without its capital. Amid free text, a "jaw" is not Steel Jaw."""
    parts = _BRACKET.split(figure.name)[0].split()
    return isinstance(figure, Character) and len(parts) > 1 and any(word == part.lower() != part for part in parts)


def without_suffixes(text: str, context: CommandContext) -> str:
    """The text, at the same length, less the 이 of 도윤이에게, the 아 of 도윤아 and the 씨 after a name."""
    if text.isascii() or not context.game.figures:
        return text
    names = sorted({*(figure.name for figure in context.game.figures), *nicknames(context)}, key=len, reverse=True)
    # The longest name is taken whole, as it may end in such a syllable itself.
    pattern = f"((?>{'|'.join(map(re.escape, names))})){_SUFFIX}?"
    return re.sub(pattern, lambda match: match[1].rjust(len(match[0])), text)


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
    for language, conventions in CONVENTIONS.items():
        given = conventions.given_name(unbracketed)
        # An NPC is as often a common noun, and a 조직원 is no 직원.
        if given and (isinstance(figure, Character) or given in load_lexicon(language).members("given_name")):
            yield given


def _stock_names(pack: Pack, figure: Figure) -> Iterator[str]:
    """The other room may call 용병2 mercenary2."""
    numbered = _NUMBERED.fullmatch(figure.name)
    stem, number = numbered.groups() if numbered else (figure.name, "")
    for enemy in () if isinstance(figure, Character) else pack.enemies.values():
        if stem in enemy.name.values():
            yield from (name + number for name in enemy.name.values() if name != stem)


@cache
def _keywords(command_names: tuple[Spelling, ...]) -> frozenset[str]:
    return frozenset(folded(word) for spellings in (command_names, *by_terminal().values()) for word, _ in spellings)


def _terms_among(pack: Pack, words: set[str]) -> set[str]:
    if not words:
        return words
    debilities = [stat.debility for stat in pack.stats.values()]
    groups = (pack.moves, pack.stats, pack.statuses, pack.ranges, pack.tags, pack.marks)
    terms = (*debilities, *(term for group in groups for term in group.values()))
    return words & _all_folded(tuple(term.spellings for term in terms))


@cached_by_size(_TERMS_KEPT)
def _all_folded(spellings: tuple[tuple[str, ...], ...]) -> frozenset[str]:
    return frozenset(folded(word) for words in spellings for word in words)
