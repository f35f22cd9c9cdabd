"""Korean: Kiwi's morphemes, joined into words, under the grammar in `grammars/ko/clauses.lark`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from parser.lexicon import load_lexicon
from parser.syntax.clauses import ClauseGrammar
from parser.syntax.ko.morphemes import Analyser
from parser.syntax.ko.nouns import is_noun
from parser.syntax.ko.phrases import phrases
from parser.syntax.ko.predicates import is_ending
from parser.syntax.ko.spelling import Respeller
from parser.syntax.ko.stream import MorphemeStream
from parser.syntax.ko.words import runs, speech_alone
from parser.syntax.languages import Language
from parser.syntax.words import Clause, Phrase, Sentence, Word

_LONGEST_RUN = 60
"""Only so many words are parsed. They are the last ones, since a Korean sentence ends with its point."""


class Korean:
    def __init__(self) -> None:
        self._lexicon = load_lexicon("ko")
        self._respeller = Respeller(self._lexicon.settings.respell)
        self.analyser = Analyser(self._lexicon)
        self._grammar = ClauseGrammar("ko")

    def split(self, sentence: Sentence) -> Iterable[Sequence[Word]]:
        if speech := speech_alone(sentence):
            return [speech]
        sentence = self._respeller.respell(sentence)
        return runs(MorphemeStream(sentence.text, self.analyser.morphemes(sentence), self._lexicon))

    def clauses(self, words: Sequence[Word]) -> Sequence[Clause]:
        """Where a sentence makes no sense as a whole, its end may. That is never enough to roll on."""
        if clauses := self._grammar.clauses(words[-_LONGEST_RUN:]):
            return clauses
        tail = self._grammar.clauses(_last_clause(words)[-_LONGEST_RUN:])
        return [replace(clause, rules=(*clause.rules, "ask_garbled")) for clause in tail]

    def phrases(self, clause: Clause) -> Iterable[Phrase]:
        return phrases(clause)


def _last_clause(words: Sequence[Word]) -> Sequence[Word]:
    """Give the words from the last noun that follows an ending."""
    starts = [at for at in range(1, len(words)) if is_ending(words[at - 1]) and is_noun(words[at])]
    return words[starts[-1] :] if starts else ()


def load() -> Language:
    return Korean()
