"""What a campaign's words mean. The parser is handed all of it as data, and knows no campaign by itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True, slots=True)
class Term:
    """A thing in the rules and every spelling of it, in all languages."""

    id: str
    spellings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MoveTerm(Term):
    stats: tuple[str, ...] = ()
    """The stats that the move can be rolled with. Empty if it takes none."""
    examples: tuple[str, ...] = ()
    """Phrases that a pack gives for a move that the lexicon lacks. Any form of them fires it."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """A table's own word or phrase, as the GM typed it. With no move, it means nothing."""

    wording: str
    move: str | None


@dataclass(frozen=True, slots=True)
class Gear:
    name: str
    moves: tuple[str, ...] = ()
    """The attacks that it is a weapon for, going by its range tags."""
    covers: tuple[str, ...] = ()
    """The dangers that it may take away, as its owner wrote them: `등반`, `climbing`."""
    aliases: tuple[str, ...] = ()
    """Its other names in the rule pack."""


@dataclass(frozen=True)
class Vocabulary:
    """The words of a rule pack and a campaign. They seldom change, so what is built from them may be cached."""

    moves: tuple[MoveTerm, ...]
    stats: tuple[Term, ...]
    lessons: tuple[Lesson, ...] = ()

    @cached_property
    def move_ids(self) -> frozenset[str]:
        return frozenset(move.id for move in self.moves)

    def stats_of(self, move: str) -> tuple[str, ...]:
        """Give the stats that a move can be rolled with."""
        return next((each.stats for each in self.moves if each.id == move), ())


@dataclass(frozen=True, slots=True)
class Scene:
    """Who and what is there, from the side of the player who speaks."""

    speaker: tuple[str, ...] = ()
    """The names that the speaker's own character goes by."""
    allies: tuple[str, ...] = ()
    npcs: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    last_move: str | None = None
    last_target: str | None = None
    nicknames: tuple[tuple[str, str], ...] = ()
    """Those of the names above that are not a figure's own, each with its own."""
    looks: tuple[tuple[str, str], ...] = ()
    """NPCs, each with the words that the GM described them in."""
    wounded: tuple[str, ...] = ()

    def own_names(self, names: Iterable[str]) -> tuple[str, ...]:
        own = dict(self.nicknames)
        return tuple(dict.fromkeys(own.get(name, name) for name in names))
