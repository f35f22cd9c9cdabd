"""English: typed, narrated like a novel, or spoken at a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from parser.prose.english.dictionary import ANYTHING, Dictionary
from parser.prose.english.grammar import PositionalGrammar
from parser.prose.english.pronouns import is_speaker
from parser.prose.english.words import Tokeniser, with_readings
from parser.prose.language import Clause, Kind, Sentence, Word
from parser.prose.lexicon import load_lexicon

LONGEST_RUN = 120
"""In words. A longer sentence is read in parts."""
SENTENCES_RECALLED = 5
"""How far back a pronoun may point."""


class English:
    def __init__(self) -> None:
        self._lexicon = load_lexicon("english")
        self._dictionary = Dictionary(self._lexicon)
        self._tokeniser = Tokeniser(self._dictionary)
        self._grammar = PositionalGrammar()

    def split(self, sentence: Sentence) -> Iterator[Sequence[Word]]:
        words = self._tokeniser.words(sentence)
        for start in range(0, len(words), LONGEST_RUN):
            run = words[start : start + LONGEST_RUN]
            yield [self._resolved(word, run[:position], sentence) for position, word in enumerate(run)]

    def clauses(self, words: Sequence[Word]) -> Sequence[Clause]:
        return self._grammar.clauses(words)

    def _resolved(self, word: Word, before: Sequence[Word], sentence: Sentence) -> Word:
        """Let a pronoun that stands for the speaker's character be read as their name is."""
        if "I" in word.keys:
            return with_readings(word, "I_WHO", *_narrators(sentence))
        terminals = self._dictionary.pronouns.get(word.keys[0])
        if not terminals:
            return word
        speaker = is_speaker(word, chain([before], map(self._tokeniser.words, _earlier(sentence))), self._lexicon)
        # Brackets and asterisks hold what the writer's own character does, so there `she` needs no introduction.
        if speaker is None and word.keys[0] in self._lexicon.members("feminine"):
            speaker = sentence.bracketed or sentence.emote
        return replace(word, keys=(word.keys[0], *ANYTHING, *terminals, "WORD")) if speaker else word


def _earlier(sentence: Sentence) -> Iterator[Sentence]:
    for _ in range(SENTENCES_RECALLED):
        if not sentence.previous:
            return
        sentence = sentence.previous
        yield sentence


def _narrators(sentence: Sentence) -> Iterator[str]:
    """Give the terminals that say how far `I` is telling a story. Nobody quotes dialogue in a recap."""
    earlier = list(_earlier(sentence))
    if sentence.emote or any(mark.kind is Kind.SPEECH for each in (sentence, *earlier) for mark in each.marks):
        yield "NARRATOR"
    if len(earlier) > 1:
        yield "I_AT_LENGTH"
