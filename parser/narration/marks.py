"""Finds what the table explains before any language sees the text: figures, the pack's terms, clocks and amounts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from engine.dice import has_dice
from engine.errors import Refused
from engine.game import Character, Figure, Game
from engine.ids import FigureId
from engine.pack import Pack
from parser.caching import cached_by_size
from parser.commands import CommandContext, is_plain_word
from parser.dice import Found, formulas_at
from parser.languages import LANGUAGES
from parser.narration.tokens import Token, apart
from parser.narration.words import load_words
from parser.scene import figures_by_name
from parser.syntax.spellings import SpellingFinder
from parser.terms import move_spellings

_Meanings = tuple[tuple[str, Any], ...]
"""Terminals, each with its value."""

_SPELLINGS_KEPT = 200_000
_TAGS = {"damage": "DAMAGE", "piercing": "PIERCING", "ignores_armor": "IGNORES_ARMOR", "armor": "ARMOR"}
_NUMBERING = re.compile(r"[- ]?[0-9]+$")
_HANGUL = re.compile("[가-힣]")
_SHORT = 2
"""A Korean word of so few syllables may be only the start of another."""
_NUMERAL = re.compile(
    r"""
      (?P<FRACTION> (?<![\w/]) [0-9]{1,2} \ ?/\ ? [0-9]{1,2} (?![0-9/]) )
    | (?P<FIGURES> (?<![0-9d]) [0-9]++ (?:[.,:~–-][0-9]++)++ (?!d[0-9]) )                      # 1.5, 3:33, 7-9
    | (?P<formula> (?<![a-z0-9<#제]) (?:[-+]|\(+(?=[^()]{1,40}\)\ ?[*x×]))? (?:[0-9]|d[0-9]) )
    """,
    re.VERBOSE,
)
_PLAIN_NUMBER = re.compile(r"[-+]?[0-9]{1,5}(?![0-9d]| ?[-+*x×/] ?[0-9d(])")
_RUN_ON = re.compile(r"[-+0-9d]*")
_NOT_AN_AMOUNT = re.compile(r"(?!xp|exp|hp|dmg|damage|pts)[a-z%]")
_DOUBTFUL_END = re.compile(r"[!\]]$|^[^d]*[/x]")


def marks_in(text: str, pack: Pack, game: Game) -> list[Token]:
    """In order, and never overlapping."""
    found = [*_spelt(text, _finder(_table_terms(pack, game))), *_spelt(text, _finder(_pack_terms(pack)))]
    meant = [mark for mark in found if not _is_plain_word(text, mark, game)]
    return apart([*_whole_words(text, meant), *_numerals(text)])


@cached_by_size(_SPELLINGS_KEPT)
def _finder(terms: tuple[tuple[str, str, Any], ...]) -> SpellingFinder[_Meanings]:
    meanings: dict[str, dict[str, Any]] = defaultdict(dict)
    for spelling, terminal, value in terms:
        meanings[spelling.lower()][terminal] = value
    return SpellingFinder((spelling, tuple(each.items())) for spelling, each in meanings.items())


def _pack_terms(pack: Pack) -> tuple[tuple[str, str, Any], ...]:
    """The pack's own spellings come last, so they win over ours."""
    terms: list[tuple[str, str, Any]] = []
    for words in map(load_words, LANGUAGES):
        terms += [(word, "MOVE", key) for key in words.moves if key in pack.moves for word in words.moves[key]]
        terms += [(word, "STAT", key) for key in words.stats if key in pack.stats for word in words.stats[key]]
    moves = [(word, "MOVE", key) for key, spellings in move_spellings(pack).items() for word in spellings]
    terms += [(_in_progress(word), "MOVE", key) for word, _, key in moves if word.isascii() and word.strip()]
    own = {word.lower() for word, _, _ in moves}
    terms += [*((word, "LOOSE_TERM", None) for word, _, _ in terms if word not in own), *moves]
    for key, stat in pack.stats.items():
        terms += [(word, "STAT", key) for word in stat.spellings]
        terms += [(word, "DEBILITY", key) for word in stat.debility.spellings]
    if pack.body.hp_stat:
        terms += [(word, "HP_STAT", None) for word in pack.stats[pack.body.hp_stat].name.values()]
    terms += [(word, _TAGS[key], None) for key in _TAGS if key in pack.tags for word in pack.tags[key].spellings]
    for key, enemy in pack.enemies.items():
        terms += [(form, "STOCK", key) for word in enemy.spellings for form in _with_plural(word)]
    return tuple(terms)


def _table_terms(pack: Pack, game: Game) -> tuple[tuple[str, str, Any], ...]:
    """With thug1 and thug2 in the scene, "the thug" may be either."""
    kinds: dict[str, tuple[FigureId, ...]] = defaultdict(tuple)
    for npc in game.npcs:
        for form in dict.fromkeys((*_with_plural(kind_of(npc)), *_with_plural(kind_of(npc).split()[-1]))):
            kinds[form] += (npc.id,)
    named = figures_by_name(as_gm(pack, game))
    return (
        *((form, "NPC", ids) for form, ids in kinds.items()),
        *((name, "CHARACTER" if isinstance(each, Character) else "NPC", (each.id,)) for name, each in named.items()),
        *((clock.name, "CLOCK_NAME", clock.name) for clock in game.clocks),
        *((form, "STOCK", None) for npc in game.prepared for form in _with_plural(npc.name)),
    )


def as_gm(pack: Pack, game: Game) -> CommandContext:
    return CommandContext(pack, game, speaker=None, is_gm=True, languages=LANGUAGES)


def kind_of(npc: Figure) -> str:
    """A name less its number."""
    return _NUMBERING.sub("", npc.name) or npc.name


def _in_progress(name: str) -> str:
    """ "You are spouting lore" calls for Spout Lore."""
    verb, *rest = name.lower().split()
    return " ".join([f"{verb.removesuffix('e')}ing", *rest])


def _with_plural(word: str) -> tuple[str, ...]:
    if not word.isascii():
        return (word,)
    return word, f"{word[:-1]}ies" if word.endswith("y") else f"{word[:-3]}men" if word.endswith("man") else f"{word}s"


def _spelt(text: str, finder: SpellingFinder[_Meanings]) -> Iterator[Token]:
    for start, end, meanings in finder.find(text):
        values = dict(meanings)
        yield Token(start, end, f"@{min(values).lower()}", frozenset(values), values)


def _is_plain_word(text: str, mark: Token, game: Game) -> bool:
    ids = mark.values.get("CHARACTER", ())
    return any(is_plain_word(text[mark.start : mark.end], game.figure(each)) for each in ids)


def _whole_words(text: str, marks: list[Token]) -> Iterator[Token]:
    """A Korean term opens its word or follows another term, and a short one has no more than a suffix after it."""
    starts, reached = {mark.start for mark in marks if mark.end - mark.start > 1}, set()
    languages = [load_words(language) for language in LANGUAGES]
    for mark in sorted(marks, key=lambda each: each.start):
        length = mark.end - mark.start
        if _HANGUL.match(text, mark.start) and mark.start and _HANGUL.match(text, mark.start - 1):
            is_term = mark.is_a("DAMAGE", "PIERCING", "IGNORES_ARMOR")
            if length == 1 or not (is_term or mark.start in reached):
                continue
        runs_on = _HANGUL.match(text, mark.end - 1) and _HANGUL.match(text, mark.end) and mark.end not in starts
        suffixes = (each.stat_suffix if length == 1 and mark.is_a("STAT") else each.suffix for each in languages)
        if length <= _SHORT and runs_on and not any(suffix.match(text, mark.end) for suffix in suffixes):
            continue
        reached.add(mark.end)
        yield mark


def _numerals(text: str) -> Iterator[Token]:
    lowered = text.replace("İ", "i").lower()
    done = 0
    while match := _NUMERAL.search(lowered, done):
        start, done = match.span()
        if match.lastgroup == "FRACTION":
            values = {"FRACTION": tuple(map(int, match[0].split("/")))}
            yield Token(start, done, "@fraction", frozenset(values), values)
        elif match.lastgroup == "FIGURES":
            yield Token(start, done, "@figures", frozenset({"FIGURES"}))
        elif amount := _amount(lowered, text, start):
            done = amount.end
            yield amount


def _amount(lowered: str, text: str, start: int) -> Token | None:
    """One that the dice refuse has the refusal for its value, which counts only if it turns out to be booked."""
    value: str | Refused
    try:
        found = _formula(lowered, text, start)
        if found is None:
            return None
        value, end, is_dice = found.formula, found.end, not found.formula.isdecimal() and has_dice(found.formula)
    except Refused as refusal:
        run = _RUN_ON.match(lowered, start)
        value, end, is_dice = refusal, max(start + 1, run.end() if run else 0), True
    if _NOT_AN_AMOUNT.match(lowered, end):
        return Token(start, end, "@figures", frozenset({"FIGURES"}))
    values: dict[str, Any] = {"DICE": value} if is_dice else {}
    if lowered[start] in "+-":
        unsigned = value[1:] if isinstance(value, str) else value
        values = {"SIGNED": value, "NEGATIVE" if lowered[start] == "-" else "POSITIVE": unsigned}
    else:
        values |= {"AMOUNT": value} | ({"NUMBER": int(value)} if isinstance(value, str) and value.isdecimal() else {})
    return Token(start, end, "@dice" if is_dice else "@number", frozenset(values), values)


def _formula(lowered: str, text: str, start: int) -> Found | None:
    if plain := _PLAIN_NUMBER.match(lowered, start):
        return Found(plain[0], plain.end())
    whole = (each for each in formulas_at(lowered, start, text) if not _DOUBTFUL_END.search(lowered[start : each.end]))
    return next(whole, None)
