"""Korean: Kiwi's morphemes, joined into words, under the grammar in `grammars/korean/clauses.lark`."""

from collections.abc import Iterable, Sequence

from parser.prose.grammar import ClauseGrammar
from parser.prose.korean.morphemes import Analyser
from parser.prose.korean.words import WordBuilder
from parser.prose.language import Clause, Sentence, Word
from parser.prose.lexicon import load_lexicon

_LONGEST_RUN = 60
"""Only so many words are parsed. They are the last ones, since a Korean sentence ends with its point."""


class Korean:
    def __init__(self) -> None:
        self._lexicon = load_lexicon("korean")
        self._analyser = Analyser(self._lexicon)
        self._grammar = ClauseGrammar("korean")

    def split(self, sentence: Sentence) -> Iterable[Sequence[Word]]:
        return WordBuilder(sentence.text, self._analyser.morphemes(sentence), self._lexicon).runs()

    def clauses(self, words: Sequence[Word]) -> Sequence[Clause]:
        return self._grammar.clauses(words[-_LONGEST_RUN:])
