"""The stat and the modifiers that a player types beside a move."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from parser.prose.languages import LANGUAGES
from parser.prose.lexicon import load_lexicon
from parser.prose.spotting import any_of, blank, fold
from parser.reading import Action, Candidate, Reading, Reason
from parser.vocabulary import MoveTerm, Term, Vocabulary

_BONUS = r"(?: ?(?P<bonus>[+-] ?\d{1,2})(?![\d%]|d\d))?"


@dataclass(frozen=True, slots=True)
class Tag:
    """A stat or a bonus that the player typed."""

    start: int
    end: int
    stat: str | None
    bonus: int
    formal: bool
    """Whether it is game talk beyond doubt, like `+str`, rather than a phrase like "with strength"."""


class TagSpotter:
    def __init__(self, moves: tuple[MoveTerm, ...], stats: tuple[Term, ...]) -> None:
        self._stats = {fold(spelling): stat.id for stat in stats for spelling in stat.spellings}
        spellings = [spelling for stat in stats for spelling in stat.spellings]
        move = any_of(spelling for move in moves for spelling in move.spellings)
        stat = f"(?P<stat>{any_of(spellings)})"
        long_stat = f"(?P<stat>{any_of(spelling for spelling in spellings if len(spelling) > 1)})"
        phrases = [load_lexicon(name).settings.stat_phrase for name in LANGUAGES]
        particle = "|".join(load_lexicon(name).settings.stat_particle for name in LANGUAGES)
        formal = [
            rf"(?P<tag>\+ ?{stat}(?:{particle}|(?!\w)|(?={move})){_BONUS})",
            rf"(?P<tag>\+ ?{long_stat}{_BONUS})",
            rf"{move} ?(?P<tag>\+ ?{stat})",
            rf"(?P<tag>[(\[] ?{stat}{_BONUS} ?[)\]])",
            rf"(?P<tag>(?<!\w){stat} ?(?P<bonus>[+-]\d{{1,2}})(?!\w))",
            rf"{move}[ ,:/-]{{0,3}}(?P<tag>{stat}(?!\w){_BONUS})(?= ?(?:$|[^\w ]))",
            rf"{move}[ ,:/-]{{0,3}}(?P<tag>{stat}(?:{particle}|(?<![a-z]))(?!\w))",
            rf"{move} ?(?P<tag>(?P<bonus>[+-] ?\d{{1,2}})(?!\w))",
        ]
        informal = [f"(?P<tag>{phrase.replace('{stat}', stat)})" for phrase in phrases if "{stat}" in phrase]
        self._mention = re.compile(rf"(?<!\w){stat}(?=\b|{particle}|(?<=[^\Wa-z]{{2}}))", re.IGNORECASE)
        self._patterns = [(re.compile(p, re.IGNORECASE | re.MULTILINE), p in formal) for p in formal + informal]

    def take_out(self, text: str) -> tuple[str, list[Tag]]:
        """Blank the tags, keeping every other character in its place."""
        tags: list[Tag] = []
        for pattern, formal in self._patterns:
            found = [self._tag(match, formal) for match in pattern.finditer(text)]
            text = blank(text, ((tag.start, tag.end) for tag in found))
            tags += found
        return text, tags

    def mentions(self, text: str) -> list[str]:
        """Give the stats whose names merely occur in the text."""
        return [stat for match in self._mention.finditer(text) if (stat := self._stats.get(fold(match[0])))]

    def _tag(self, match: re.Match[str], formal: bool) -> Tag:
        parts = match.groupdict("")
        stat = self._stats.get(fold(parts.get("stat", "")))
        return Tag(*match.span("tag"), stat, int(fold(parts.get("bonus", "")) or 0), formal)


_tag_spotter = lru_cache(maxsize=32)(TagSpotter)


def tag_spotter(vocabulary: Vocabulary) -> TagSpotter:
    return _tag_spotter(vocabulary.moves, vocabulary.stats)


def with_tags(reading: Reading, text: str, tags: Sequence[Tag], vocabulary: Vocabulary) -> Reading:
    """Put the typed stat and bonus on the candidates. A stat that the move cannot use is for the GM."""
    takes = {move.id: move.stats for move in vocabulary.moves}
    stat_tags = [tag for tag in tags if tag.stat]
    bonus = next((tag.bonus for tag in tags if tag.bonus), 0)

    def stat_for(candidate: Candidate) -> str | None:
        typed = [tag.stat for tag in stat_tags] or (tag_spotter(vocabulary).mentions(text) if candidate.named else [])
        if fitting := [stat for stat in typed if stat in takes[candidate.move]]:
            return fitting[0]
        meant = (tag.stat for tag in stat_tags if tag.formal or candidate.named)
        return next(meant, None) if reading.action is Action.ROLL else None

    candidates = tuple(replace(each, stat=stat_for(each), bonus=bonus) for each in reading.candidates)
    if candidates[0].stat not in (None, *takes[candidates[0].move]):
        return replace(reading, action=Action.ASK, candidates=candidates, reason=Reason.WRONG_STAT)
    return replace(reading, candidates=candidates)
