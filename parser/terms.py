"""A rule pack's words, as the parser wants them."""

from collections.abc import Iterable

from engine.pack import Pack
from parser.vocabulary import Lesson, MoveTerm, Term, Vocabulary


def vocabulary_of(pack: Pack, lessons: Iterable[Lesson] = ()) -> Vocabulary:
    return Vocabulary(
        moves=tuple(
            MoveTerm(key, move.spellings, move.usable_stats, move.examples) for key, move in pack.declarable.items()
        ),
        stats=tuple(Term(key, stat.spellings) for key, stat in pack.stats.items()),
        lessons=tuple(lessons),
    )
