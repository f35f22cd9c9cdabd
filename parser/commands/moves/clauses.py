"""Cuts a sentence into the clauses that are understood and the words that are not. In doubt, none is understood."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from parser.commands.context import CommandContext
from parser.commands.moves.excerpts import Excerpt, end_of
from parser.commands.parts import Parts

_Meaning = TypeVar("_Meaning")
_SUBJECTS = ("YOU", "THEY", "ALLY")
_NEED_NO_SUBJECT = ("clock", "ammo")
_OPENERS = ("JOINER", "ANYHOW", "EITHER_WAY", "ALSO", "LIKEWISE")
_FREE_TEXT = ("PHRASE", "CONDITION", "WORD")
_DASH = re.compile(r"(?<=\D)(?: ?[—–] ?| - )(?=\D)")


class Sentence(Excerpt):
    def __init__(self, text: str, context: CommandContext) -> None:
        super().__init__(_DASH.sub("; ", text) + ".", context)
        self.clause_starts = self._clause_starts()

    def understood(
        self, rules: Sequence[str], meaning: Callable[[Parts], _Meaning | None], *, is_about_you: bool = True
    ) -> list[tuple[Parts, _Meaning]]:
        """A condition or an alternative anywhere else in the sentence may bear on any clause."""
        clauses = self._clauses(rules, is_about_you)
        found = [(clause, meant) for clause in clauses if (meant := meaning(clause)) is not None]
        words = [word for clause, _ in found for word in clause.words if word.terminal not in _FREE_TEXT]
        words += self.words("EITHER_WAY")
        labels = [range(word.start, word.end) for clause, _ in found for word in clause.all("PHRASE")]
        qualifiers = (word for word in self.words("QUALIFIER") if not any(word.start in each for each in labels))
        hedges = [*self.words("HEDGE"), *qualifiers, *self.endings("HEDGING_ENDING")] if found else []
        is_hedged = any(all(not word.start <= hedge.start < word.end for word in words) for hedge in hedges)
        return [] if is_hedged else found

    def rest(self, understood: Sequence[tuple[int, int]]) -> list[str]:
        """The stretches outside these spans that say anything."""
        bounds = [(0, 0), *sorted(understood), (len(self.kept), 0)]
        gaps = (self.kept[end:start].strip(" .,;:()") for (_, end), (start, _) in pairwise(bounds))
        return [gap for gap in gaps if self._says_something(gap)]

    def _says_something(self, words: str) -> bool:
        scanner = Excerpt(words, self.scanner.context).scanner
        is_opener = any(match.end == len(words) for opener in _OPENERS for match in scanner.known(opener, 0))
        return any(map(str.isalnum, words)) and not is_opener

    def _clauses(self, rules: Sequence[str], is_about_you: bool) -> Iterator[Parts]:
        """With no subject of its own, a clause is about whomever the one before it was."""
        done, known = 0, self.scanner.known
        opens_about_you = is_about_you
        for start, end in pairwise([*self.clause_starts, len(self.kept)]):
            if start < done:
                continue
            if self.kept[:start].endswith(("; ", "(")):
                is_about_you = opens_about_you
            if (clause := self.read(rules, start)) is None:
                if self._says_something(self.kept[start:end].strip(" ,")):
                    is_about_you = bool(known("YOU", start) or (is_about_you and self._runs_on(start, end)))
                continue
            is_yours = is_about_you and not known("THIRD_PERSON", start)
            has_subject = clause.words[0].terminal in _SUBJECTS or clause.has("DATIVE", "ALLY")
            if is_yours or has_subject or clause.tree.data in _NEED_NO_SUBJECT or self._is_a_command(start, clause):
                yield clause
                is_about_you = clause.words[0].terminal not in ("THEY", "ALLY") or clause.has("DATIVE")
            done = end_of(clause)

    def _is_a_command(self, start: int, clause: Parts) -> bool:
        """In "it works, hold 2" the comma begins a new address, unless someone else has been spoken of."""
        is_after_comma = self.kept[:start].endswith((", ", ": ")) and not self.scanner.known("THIRD_PERSON", start)
        others = [word for word in self.words("THEY", "ALLY") if word.start < start]
        return clause.tree.data == "hold" or (is_after_comma and clause.tree.data == "deal" and not others)

    def _runs_on(self, start: int, end: int) -> bool:
        """Korean leaves out a subject that stays the same, and marks one that does not."""
        joined, subjects = (
            [m for m in self.endings(each) if start <= m.start < end] for each in ("JOINING_ENDING", "SUBJECT")
        )
        return bool(joined) and not subjects

    def _clause_starts(self) -> list[int]:
        ends = [0, *(match.end for match in (*self.words("STOP", "JOINER"), *self.endings("JOINING_ENDING")))]
        starts = {end + self.folded.startswith(" ", end) for end in ends}
        for opener in self.words(*_OPENERS):
            if opener.start in starts:
                starts.add(opener.end + self.folded.startswith(" ", opener.end))
        return [at for at in self.word_starts() if at in starts]


def span_of(clause: Parts) -> tuple[int, int]:
    return clause.words[0].start, end_of(clause)
