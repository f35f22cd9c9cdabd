"""A frame says which moves a clause may be, by the words in its roles and around it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

import msgspec

from parser.grammar_files import Location
from parser.reading import Reason

NOTHING = "-"
"""In a frame's role: the clause has no word in that role."""
ANY = "*"
"""In a frame's role: any word."""


class Role(StrEnum):
    """A grammar rule with one of these names gives that role to the words under it."""

    ACTOR = "actor"
    VERB = "verb"
    OBJECT = "object"
    INSTRUMENT = "instrument"
    GOAL = "goal"


class WrittenFrame(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A frame as it is written. All that it lists must hold, and the first frame that fits a clause decides it."""

    verb: str
    example: str = ""
    """A message that it decides. A test runs each, and fails for a frame that has none."""
    moves: str = ""
    """Best first. None silences the clause, and `@move` is the move that the clause names."""
    actor: str = ""
    object: str = ""
    instrument: str = ""
    goal: str = ""
    has: str | list[str] = []
    """One word of each list is in the clause, in any role."""
    along: str = ""
    """One of these is in any of the sentence's acting clauses, like the gun in "I draw a gun and attack"."""
    said: str | list[str] = []
    """One word of each list is in the message's quoted speech."""
    near: str | list[str] = []
    """One word of each list is somewhere in the message, other than in speech or as this very verb."""
    unless: str = ""
    """None of these is in the clause."""
    unless_near: str = ""
    when: str = ""
    """One of these verdicts of the grammar holds for the clause. A `quiet_` verdict listed here is overruled."""
    despite: str = ""
    """More `quiet_` verdicts that are overruled, but need not hold."""
    ask: Reason | None = None
    """Why the GM is asked. Without it the first move is rolled."""
    approach: str | None = None
    yields: bool = False
    """Whether it is only a step towards any other sure move in the message, as a lunge is to a stab."""
    stops: bool = False
    """Whether the speaker gives the move up instead of making it."""


@dataclass(frozen=True, slots=True)
class Frame:
    """A frame with its classes spelt out."""

    label: str
    moves: tuple[str, ...]
    roles: Mapping[Role, frozenset[str]]
    has: tuple[frozenset[str], ...] = ()
    along: frozenset[str] = frozenset()
    said: tuple[frozenset[str], ...] = ()
    near: tuple[frozenset[str], ...] = ()
    unless: frozenset[str] = frozenset()
    unless_near: frozenset[str] = frozenset()
    when: frozenset[str] = frozenset()
    despite: frozenset[str] = frozenset()
    ask: Reason | None = None
    approach: str | None = None
    yields: bool = False
    stops: bool = False
    example: str = ""
    location: Location | None = None
    """Where it is written. A frame that is made from a lesson or a pack's example has none."""

    @property
    def word_lists(self) -> tuple[frozenset[str], ...]:
        return (self.unless, self.unless_near, self.along, *self.roles.values(), *self.has, *self.near, *self.said)
