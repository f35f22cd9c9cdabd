"""English: typed, narrated like a novel, or spoken at a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from parser.lexicon import load_lexicon
from parser.syntax.en.chunks import Chunker
from parser.syntax.en.dictionary import ANYTHING, SKIP, Dictionary
from parser.syntax.en.grammar import PositionalGrammar
from parser.syntax.en.inflection import lemma_table
from parser.syntax.en.phrases import phrases
from parser.syntax.en.pronouns import earlier_than, is_speaker, narrators
from parser.syntax.en.shapes import Shapes
from parser.syntax.en.spelling import Speller
from parser.syntax.en.words import Tokeniser, with_readings
from parser.syntax.languages import Language
from parser.syntax.words import Clause, Phrase, Sentence, Word

LONGEST_RUN = 160
"""In words. A longer sentence is read in parts."""
OWN = "@own"
"""The lemma of `my`, and of `his` or `her` where that is the speaker's."""


class English:
    def __init__(self) -> None:
        self._lexicon = load_lexicon("en")
        self._dictionary = Dictionary(self._lexicon)
        chunker = Chunker(self._dictionary, Speller(self._dictionary, self._lexicon))
        framed_moves = frozenset(move for frame in self._lexicon.frames for move in frame.moves)
        self._tokeniser = Tokeniser(self._dictionary, chunker, framed_moves)
        self._shapes = Shapes(self._lexicon)
        self._grammar = PositionalGrammar()
        lemma_table()  # now, so that no player waits for it

    def split(self, sentence: Sentence) -> Iterator[Sequence[Word]]:
        words = list(self._with_pronouns(self._tokeniser.words(sentence), sentence))
        for start in range(0, len(words), LONGEST_RUN):
            run = words[start : start + LONGEST_RUN]
            shapes = self._shapes.of(run)
            yield [Word("", (shapes[0], SKIP), shapes), *run] if shapes else run

    def clauses(self, words: Sequence[Word]) -> Sequence[Clause]:
        return self._grammar.clauses(words)

    def phrases(self, clause: Clause) -> Sequence[Phrase]:
        return phrases(clause)

    def _with_pronouns(self, words: Sequence[Word], sentence: Sentence) -> Iterator[Word]:
        """Let `I` be a narrator, and a pronoun that stands for the speaker's character be read as their name is."""
        earlier = cache(lambda: [self._tokeniser.words(each) for each in earlier_than(sentence)])
        narrator = cache(lambda: list(narrators(sentence, words, earlier(), self._dictionary)))
        for position, word in enumerate(words):
            if "I" in word.keys:
                word = with_readings(word, narrator())
            elif terminals := self._dictionary.pronouns.get(word.keys[0]):
                speaker = is_speaker(word, sentence, [words[:position], *earlier()], self._lexicon)
                if speaker:
                    word = replace(word, keys=(word.keys[0], *ANYTHING, *terminals, "WORD"))
                elif speaker is None and "SELF" in terminals:
                    word = with_readings(word, ["SHE"])
            yield replace(word, lemmas=(*word.lemmas, OWN)) if "MY" in word.keys or "OWN" in word.keys else word


def load() -> Language:
    return English()
