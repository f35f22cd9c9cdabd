"""A rule pack's words, as the parser wants them."""

import re
from collections.abc import Iterable

from engine.pack import Pack
from engine.text import folded
from parser.vocabulary import Lesson, MoveTerm, Term, Vocabulary

_TAGGED_TITLE = re.compile(r"(?P<title>.+)[(\[（【] ?\+? ?(?P<stat>[^()\[\]+]+)[)\]）】]")
_CLOSERS = tuple(")]）】")


def vocabulary_of(pack: Pack, lessons: Iterable[Lesson] = ()) -> Vocabulary:
    spellings = move_spellings(pack)
    return Vocabulary(
        moves=tuple(
            MoveTerm(key, spellings[key], move.usable_stats, move.examples) for key, move in pack.declarable.items()
        ),
        stats=tuple(Term(key, stat.spellings) for key, stat in pack.stats.items()),
        lessons=tuple(lessons),
    )


def move_spellings(pack: Pack) -> dict[str, tuple[str, ...]]:
    """Of each move that can be declared. `Read Tracks (Wis)` is also Read Tracks, unless another move is."""
    spellings = {key: move.spellings for key, move in pack.declarable.items()}
    tagged = [(key, word) for key, words in spellings.items() for word in words if word.endswith(_CLOSERS)]
    taken = {word.casefold() for words in spellings.values() for word in words} if tagged else set()
    stats = stat_ids(pack) if tagged else {}
    for key, word in tagged:
        title, stat = split_title(word, stats)
        if stat and title.casefold() not in taken:
            spellings[key] += (title,)
    return spellings


def stat_ids(pack: Pack) -> dict[str, str]:
    """Each stat's id, by every folded spelling of it."""
    return {folded(word): key for key, stat in pack.stats.items() for word in (*stat.spellings, key)}


def split_title(title: str, stats: dict[str, str]) -> tuple[str, str | None]:
    """A move's title less the stat in brackets that it ends with, and that stat's id."""
    tagged = _TAGGED_TITLE.fullmatch(title)
    stat = stats.get(folded(tagged["stat"])) if tagged else None
    return (tagged["title"].rstrip(), stat) if tagged and stat else (title, None)
