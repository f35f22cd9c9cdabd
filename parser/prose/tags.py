"""The stat and the modifiers that a player types beside a move."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from engine.commands import Modifier
from parser.caching import cached_by_size
from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon
from parser.prose.modifiers import spot_modifiers
from parser.reading import Action, Candidate, Reading
from parser.syntax.spellings import SpellingFinder
from parser.syntax.words import Kind, Mark
from parser.text.normalising import blank
from parser.vocabulary import Term, Vocabulary

# One of these stands for each letter of a name, so that no pattern grows with the pack. A stat keeps its script, which
# the patterns look at.
_MOVE, _LATIN_STAT, _LONG_STAT, _SHORT_STAT = "\ue003", "q", "뷁", "뛟"
_SPELLINGS_KEPT = 100_000


@dataclass(frozen=True, slots=True)
class Tag:
    """A stat or a modifier that the player typed."""

    start: int
    end: int
    stat: str | None = None
    formal: bool = True
    """Whether it is game talk beyond doubt, like `+str`, rather than a phrase like "with strength"."""
    modifier: Modifier | None = None


def _stand_in(spelling: str) -> str:
    return _LATIN_STAT if spelling.isascii() else _LONG_STAT if len(spelling) > 1 else _SHORT_STAT


class _Patterns:
    """They read a text in which stand-ins have replaced the names of moves and stats."""

    def __init__(self) -> None:
        long = f"(?<![a-z0-9]){_LATIN_STAT}+(?![a-z0-9])|{_LONG_STAT}+"
        stat, long_stat = f"(?P<stat>{long}|{_SHORT_STAT})", f"(?P<stat>{long})"
        phrases = [load_lexicon(name).settings.stat_phrase for name in LANGUAGES]
        particle = "|".join(load_lexicon(name).settings.stat_particle for name in LANGUAGES)
        formal = [
            rf"(?P<tag>\+ ?{stat}(?:{particle}|(?!\w)))",
            rf"(?P<tag>\+ ?{long_stat})",
            rf"{_MOVE} ?(?P<tag>\+ ?{stat})",
            rf"(?P<tag>[(\[] ?{stat} ?[)\]])",
            rf"(?P<tag>(?<!\w){stat}) ?[+-]\d{{1,2}}(?!\w)",
            rf"{_MOVE}[ ,:/-]{{0,3}}(?P<tag>{stat}(?!\w))(?= ?(?:$|[^\w ]))",
            rf"{_MOVE}[ ,:/-]{{0,3}}(?P<tag>{stat}(?:{particle}|(?<![a-z]))(?!\w))",
        ]
        informal = [f"(?P<tag>{phrase.replace('{stat}', stat)})" for phrase in phrases if "{stat}" in phrase]
        self.mention = re.compile(rf"(?<!\w){stat}(?=\b|{particle}|(?<=[^\Wa-z]{{2}}))", re.IGNORECASE)
        self.tags = [(re.compile(p, re.IGNORECASE | re.MULTILINE), p in formal) for p in formal + informal]


_patterns = cache(_Patterns)


@cached_by_size(_SPELLINGS_KEPT)
def _stat_spellings(stats: tuple[Term, ...]) -> SpellingFinder[str]:
    return SpellingFinder((spelling, stat.id) for stat in stats for spelling in stat.spellings)


def _with_stand_ins(text: str, vocabulary: Vocabulary) -> tuple[str, dict[int, str]]:
    """Also gives each stat by where its name begins."""
    letters, stats, done = list(text), {}, 0
    for start, end, stat in _stat_spellings(vocabulary.stats).find(text):
        if start >= done:
            letters[start:end] = _stand_in(text[start:end]) * (end - start)
            stats[start], done = stat, end
    return "".join(letters), stats


def take_out_tags(text: str, marks: Sequence[Mark], vocabulary: Vocabulary) -> tuple[str, list[Tag]]:
    """Blank the tags, keeping every other character in its place. `marks` are the names in the text."""
    moves = [(mark.start, mark.end) for mark in marks if mark.kind is Kind.MOVE]
    letters = list(text)
    for start, end in moves:
        letters[start:end] = _MOVE * (end - start)
    without_moves = "".join(letters)
    masked, stats = _with_stand_ins(without_moves, vocabulary)
    tags: list[Tag] = []
    for pattern, formal in _patterns().tags if stats else ():
        matches = (match for match in pattern.finditer(masked) if match.start("stat") in stats)
        found = [Tag(*match.span("tag"), stats[match.start("stat")], formal) for match in matches]
        masked = blank(masked, ((tag.start, tag.end) for tag in found))
        tags += found
    taken = sorted((tag.start, tag.end) for tag in tags)
    names = [(mark.start, mark.end) for mark in marks]
    modifiers = spot_modifiers(blank(without_moves, _apart(taken)), [*moves, *taken], names)
    tags += [Tag(each.start, each.end, modifier=each.modifier) for each in modifiers]
    return blank(text, _apart(sorted((tag.start, tag.end) for tag in tags))), tags


def _mentioned_stats(text: str, vocabulary: Vocabulary) -> list[str]:
    masked, stats = _with_stand_ins(text, vocabulary)
    return [stats[match.start()] for match in _patterns().mention.finditer(masked) if match.start() in stats]


def _apart(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """A modifier's label may run on over a stat tag that was blanked before it."""
    apart: list[tuple[int, int]] = []
    for start, end in spans:
        done = apart[-1][1] if apart else 0
        apart.append((max(start, done), max(end, done)))
    return apart


def with_tags(reading: Reading, text: str, tags: Sequence[Tag], vocabulary: Vocabulary) -> Reading:
    """Put the typed stat and modifiers on the candidates. A roll keeps even a stat that its move cannot use."""
    stat_tags = [tag for tag in tags if tag.stat]
    modifiers = tuple(tag.modifier for tag in tags if tag.modifier)
    bonus = sum(each.number for each in modifiers if not each.on_damage)

    def stat_for(candidate: Candidate) -> str | None:
        typed = [tag.stat for tag in stat_tags] or (_mentioned_stats(text, vocabulary) if candidate.named else [])
        if fitting := [stat for stat in typed if stat in vocabulary.stats_of(candidate.move)]:
            return fitting[0]
        meant = (tag.stat for tag in stat_tags if tag.formal or candidate.named)
        return next(meant, None) if reading.action is Action.ROLL else None

    candidates = tuple(
        replace(each, stat=stat_for(each), bonus=bonus, modifiers=modifiers) for each in reading.candidates
    )
    return replace(reading, candidates=candidates)
