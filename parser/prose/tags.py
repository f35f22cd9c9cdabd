"""The stat and the modifiers that a player types beside a move."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.commands import Modifier
from parser.prose.language import Kind, Mark
from parser.prose.languages import LANGUAGES
from parser.prose.lexicon import load_lexicon
from parser.prose.modifiers import spot_modifiers
from parser.prose.spotting import fold
from parser.reading import Action, Candidate, Reading, Reason
from parser.text.normalising import blank, normalise
from parser.vocabulary import Term, Vocabulary

_MOVE = "\ue003"
"""Stands for each letter of a move's name, so that no pattern grows with the pack."""


@dataclass(frozen=True, slots=True)
class Tag:
    """A stat or a modifier that the player typed."""

    start: int
    end: int
    stat: str | None = None
    formal: bool = True
    """Whether it is game talk beyond doubt, like `+str`, rather than a phrase like "with strength"."""
    modifier: Modifier | None = None


def _any_of(spellings: Iterable[str]) -> str:
    """A pattern for the spellings, longest first, with or without their spaces. Latin ones must be whole words."""

    def pattern(spelling: str) -> str:
        body = " ?".join(map(re.escape, spelling.split()))
        before = "(?<![a-z0-9])" if spelling[0].isascii() else ""
        return before + body + ("(?![a-z0-9])" if spelling[-1].isascii() else "")

    usable = sorted(filter(None, (normalise(spelling).strip() for spelling in spellings)), key=len, reverse=True)
    return f"(?:{'|'.join(map(pattern, usable)) or '(?!)'})"


class TagSpotter:
    def __init__(self, stats: tuple[Term, ...]) -> None:
        self._stats = {fold(spelling): stat.id for stat in stats for spelling in stat.spellings}
        spellings = [spelling for stat in stats for spelling in stat.spellings]
        stat = f"(?P<stat>{_any_of(spellings)})"
        long_stat = f"(?P<stat>{_any_of(spelling for spelling in spellings if len(spelling) > 1)})"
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
        self._mention = re.compile(rf"(?<!\w){stat}(?=\b|{particle}|(?<=[^\Wa-z]{{2}}))", re.IGNORECASE)
        self._patterns = [(re.compile(p, re.IGNORECASE | re.MULTILINE), p in formal) for p in formal + informal]

    def take_out(self, text: str, marks: Sequence[Mark]) -> tuple[str, list[Tag]]:
        """Blank the tags, keeping every other character in its place. `marks` are the names in the text."""
        moves = [(mark.start, mark.end) for mark in marks if mark.kind is Kind.MOVE]
        letters = list(text)
        for start, end in moves:
            letters[start:end] = _MOVE * (end - start)
        masked, tags = "".join(letters), list[Tag]()
        for pattern, formal in self._patterns:
            found = [Tag(*match.span("tag"), self._stat(match), formal) for match in pattern.finditer(masked)]
            masked = blank(masked, ((tag.start, tag.end) for tag in found))
            tags += found
        game_talk = [*moves, *((tag.start, tag.end) for tag in tags)]
        modifiers = spot_modifiers(masked, game_talk, [(mark.start, mark.end) for mark in marks])
        tags += [Tag(each.start, each.end, modifier=each.modifier) for each in modifiers]
        return blank(text, _apart(sorted((tag.start, tag.end) for tag in tags))), tags

    def mentions(self, text: str) -> list[str]:
        """Give the stats whose names merely occur in the text."""
        return [stat for match in self._mention.finditer(text) if (stat := self._stat(match))]

    def _stat(self, match: re.Match[str]) -> str | None:
        return self._stats.get(fold(match["stat"]))


def _apart(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """A modifier's label may run on over a stat tag that was blanked before it."""
    apart: list[tuple[int, int]] = []
    for start, end in spans:
        done = apart[-1][1] if apart else 0
        apart.append((max(start, done), max(end, done)))
    return apart


_tag_spotter = lru_cache(maxsize=32)(TagSpotter)


def tag_spotter(vocabulary: Vocabulary) -> TagSpotter:
    return _tag_spotter(vocabulary.stats)


def with_tags(reading: Reading, text: str, tags: Sequence[Tag], vocabulary: Vocabulary) -> Reading:
    """Put the typed stat and modifiers on the candidates. A stat that the move cannot use is for the GM."""
    takes = {move.id: move.stats for move in vocabulary.moves}
    stat_tags = [tag for tag in tags if tag.stat]
    modifiers = tuple(tag.modifier for tag in tags if tag.modifier)
    bonus = sum(each.number for each in modifiers if not each.on_damage)

    def stat_for(candidate: Candidate) -> str | None:
        typed = [tag.stat for tag in stat_tags] or (tag_spotter(vocabulary).mentions(text) if candidate.named else [])
        if fitting := [stat for stat in typed if stat in takes[candidate.move]]:
            return fitting[0]
        meant = (tag.stat for tag in stat_tags if tag.formal or candidate.named)
        return next(meant, None) if reading.action is Action.ROLL else None

    candidates = tuple(
        replace(each, stat=stat_for(each), bonus=bonus, modifiers=modifiers) for each in reading.candidates
    )
    if candidates[0].stat not in (None, *takes[candidates[0].move]):
        return replace(reading, action=Action.ASK, candidates=candidates, reason=Reason.WRONG_STAT)
    return replace(reading, candidates=candidates)
