"""What has just happened at the table, as plain data. The same message in the same context always reads the same."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from engine.pack.model import Outcome

REMARKS_KEPT = 16


@dataclass(frozen=True, slots=True)
class Remark:
    """An earlier message, or a roll that was made by a button."""

    speaker: str | None
    """The character's name. None is a GM."""
    text: str = ""
    """The speaker's own words, with no quotation or spoiler. There are none where the table keeps no talk."""
    moves: tuple[str, ...] = ()
    """The moves that it was taken for, best first, whether one was rolled or only asked about."""
    outcome: Outcome | None = None
    """Of the first of `moves`, if it was rolled."""


@dataclass(frozen=True, slots=True)
class Context:
    remarks: tuple[Remark, ...] = ()
    """The latest last. They go back no further than the scene does."""
    replied_to: str | None = None
    """The character whose player's message this one answers."""
    shifts: tuple[tuple[str, float], ...] = ()
    """What the GM's past answers add to the log odds of moves. `parser.tuning` says how they come about."""

    @property
    def last_gm_remark(self) -> Remark | None:
        return next((remark for remark in reversed(self.remarks) if remark.speaker is None), None)

    def last_by(self, names: Collection[str]) -> Remark | None:
        return next((remark for remark in reversed(self.remarks) if remark.speaker in names), None)

    def last_not_by(self, names: Collection[str]) -> Remark | None:
        """Of another player."""
        return next((each for each in reversed(self.remarks) if each.speaker and each.speaker not in names), None)

    def distance_to(self, remark: Remark) -> int:
        """How many remarks have followed it."""
        return self.remarks[::-1].index(remark)

    @property
    def answers(self) -> tuple[Remark, ...]:
        """What players have said and rolled since a GM last spoke."""
        return tuple(takewhile(lambda remark: remark.speaker, reversed(self.remarks)))[::-1]

    @property
    def earlier_answers(self) -> tuple[Remark, ...]:
        """The latest run of players' remarks, even if a GM has spoken since."""
        return Context(tuple(dropwhile(lambda remark: not remark.speaker, reversed(self.remarks)))[::-1]).answers

    @property
    def lately_missed(self) -> set[str | None]:
        """The characters who missed a roll in that run."""
        return {remark.speaker for remark in self.earlier_answers if remark.outcome is Outcome.MISS}
