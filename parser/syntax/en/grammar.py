"""Parses English left to right, and lets a word's position choose among its parts of speech.

English settles who acts, and in what mood, before it reaches the verb. So where Earley would weigh every reading of a
sentence, it is enough to give each word the first of its readings with which the rest still parses.
"""

from collections.abc import Iterator, Sequence

from lark import Token

from parser.grammar_files import GRAMMARS
from parser.lalr import ACCEPT, Advance, BacktrackingParser, Prefix, Stack
from parser.syntax.clauses import fill, outline
from parser.syntax.words import Clause, Word

_START = "start"
_LAST_WORD = Word("", ("", "END"))
_CLOSING = frozenset({"END", "FULL_STOP", "EXCLAIM", "QUERY", "AND", "THEN", "BUT", "JOINT", "BREAK", "COMMA"})
_MOST_DEAD_ENDS = 100
"""For each word. Real sentences stay under a fifth of this, and one that passes it is not read."""


class PositionalGrammar:
    """Reads words whose keys, after the first, are readings: terminals with spaces between, or none to be skipped."""

    def __init__(self) -> None:
        source = (GRAMMARS / "en" / "clauses.lark").read_text("utf-8")
        self._parser = BacktrackingParser(source, [_START], keep_all_tokens=True)

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        """Parse the words. The search recurses once for each, so the caller caps their number."""
        words = [*words, _LAST_WORD]
        readings = self._choose_readings(words)
        if readings is None:
            return []
        tokens: list[Token] = []
        groups: list[list[Word]] = [[]]
        for word, reading in zip(words, readings, strict=True):
            if tokens and reading in _CLOSING:  # an adverb at the end of a clause belongs to it
                groups[-2][:0], groups[-1] = groups[-1], []
            groups[-1].append(word)
            if reading:
                tokens += [Token(terminal, str(len(groups) - 1)) for terminal in reading.split()]
                groups.append([])
        tree = self._parser.tree(_START, tokens)
        return [fill(clause, groups) for clause in outline(tree)]

    def _choose_readings(self, words: Sequence[Word]) -> Sequence[str] | None:
        """Give a reading for each word, or None if there is no way through."""
        dead_ends: set[tuple[int, Stack]] = set()

        def advances(prefix: Prefix[str]) -> Iterator[Advance[str] | None]:
            here = (prefix.position, prefix.stack)
            if prefix.position == len(words):
                yield ACCEPT
            elif here not in dead_ends and len(dead_ends) <= _MOST_DEAD_ENDS * len(words):
                for reading in words[prefix.position].keys[1:]:
                    yield Advance(reading.split(), prefix.position + 1, reading)
                dead_ends.add(here)

        return self._parser.search(_START, 0, advances)
