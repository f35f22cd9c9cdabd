"""What the policy weighs: a clause, and the moves that it may be."""

from dataclasses import dataclass

from parser.lexicon import Frame, Role
from parser.prose.analysis import Run
from parser.reading import Reason
from parser.syntax.words import Clause, Kind


@dataclass(frozen=True, slots=True)
class Hypothesis:
    run: Run
    clause: Clause
    moves: tuple[str, ...]
    """Best first."""
    doubt: Reason | None
    frame: Frame | None = None
    """None if only the scorer proposes it."""

    @property
    def approach(self) -> str | None:
        return self.frame.approach if self.frame else None

    @property
    def yields(self) -> bool:
        return self.frame is not None and self.frame.yields

    @property
    def is_taught(self) -> bool:
        """Whether it comes from a lesson or from a pack's example."""
        return self.frame is not None and self.frame.location is None

    @property
    def wording(self) -> str:
        """The verb, with the object if the frame went by it or there was no frame."""
        deciding = list(self.clause.roles.get(Role.VERB, ()))
        if not self.frame or Role.OBJECT in self.frame.roles:
            deciding += [word for word in self.clause.roles.get(Role.OBJECT, ())[-1:] if not word.mark]
        return " ".join(word.lemmas[0] for word in self.clause.words if word in deciding and word.lemmas)

    def mentions(self, *kinds: Kind) -> bool:
        """Say whether the clause has a name of one of these kinds."""
        return any(word.mark and word.mark.kind in kinds for word in self.clause.words)
