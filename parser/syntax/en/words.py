"""Makes the grammar's words of a sentence, each with all the readings that its spelling and the scene allow."""

from collections.abc import Iterable
from dataclasses import replace

from parser.syntax.en.chunks import Chunk, Chunker
from parser.syntax.en.dictionary import ANYTHING, SKIP, UNKNOWN, Dictionary
from parser.syntax.words import Kind, Mark, Sentence, Word

NAME = "@name"
"""The lemma of a capitalised word that the scene does not explain."""
TITLE = "@title"
"""The lemma of a move's name that the lexicon does not have, such as one from a table's own pack."""
NUMBER = "@number"
EMOTE = Word("", ("*", "EMOTE", SKIP), ("@emote",))
"""Stands for the subject that goes unsaid between asterisks."""

_NOUN = ("NOUN", "WORD")


def with_readings(word: Word, readings: Iterable[str]) -> Word:
    """Give the word with these readings tried before its own."""
    return replace(word, keys=(word.keys[0], *dict.fromkeys((*ANYTHING, *readings, *word.keys[1:]))))


class Tokeniser:
    """A word's first key is its spelling, and the others are its readings."""

    def __init__(self, dictionary: Dictionary, chunker: Chunker, framed_moves: frozenset[str]) -> None:
        self._framed_moves = framed_moves
        self._dictionary = dictionary
        self._chunker = chunker

    def words(self, sentence: Sentence) -> list[Word]:
        shouted = sentence.text.isupper()
        words = [
            self._marked(chunk, chunk.mark) if chunk.mark else self._unmarked(chunk, opening=shouted or not position)
            for position, chunk in enumerate(self._chunker.chunks(sentence))
        ]
        return [EMOTE, *words] if sentence.emote else words

    def _unmarked(self, chunk: Chunk, *, opening: bool) -> Word:
        """A capital letter makes a name of a word, though at the opening only of one that nobody knows."""
        lexeme = self._dictionary.look_up(chunk.word)
        word = Word(chunk.text, (chunk.word, *lexeme.readings), lexeme.lemmas)
        if self._dictionary.is_small(chunk.word) or lexeme.readings == (SKIP,):
            return word
        if chunk.word[0].isdigit():
            return replace(word, lemmas=(NUMBER,))
        if UNKNOWN not in word.lemmas and chunk.text.isalpha() and self._is_unknown(chunk.text.lower()):
            word = replace(word, lemmas=(*word.lemmas, UNKNOWN))  # what was taken for a slip may yet be a name
        if not chunk.text[0].isupper():
            return word
        if not opening or UNKNOWN in lexeme.lemmas:
            word = with_readings(replace(word, lemmas=(*word.lemmas, NAME)), ["NAME"])
        return (
            with_readings(word, ["VOCATIVE"]) if opening and self._dictionary.known.isdisjoint(lexeme.lemmas) else word
        )

    def _is_unknown(self, word: str) -> bool:
        return UNKNOWN in self._dictionary.look_up(word).lemmas

    def _marked(self, chunk: Chunk, mark: Mark) -> Word:
        if mark.kind is Kind.MOVE:
            lexeme = self._dictionary.look_up(chunk.word)
            lemmas = (chunk.word, TITLE) if self._dictionary.known.isdisjoint(lexeme.lemmas) else lexeme.lemmas
            if mark.value not in self._framed_moves and TITLE not in lemmas:
                lemmas = (*lemmas, TITLE)  # a table's own move may be called by an everyday verb
            return with_readings(Word(chunk.text, (chunk.word, *lexeme.readings, "BASE VERB"), lemmas, mark), ["CALL"])
        if mark.kind is Kind.SPEECH:
            return Word(chunk.text, (mark.kind, *ANYTHING, "SPEECH", *_NOUN), (), mark)
        if mark.kind is Kind.SELF:
            return Word(chunk.text, (mark.kind, *ANYTHING, "SELF", "SPEAKER", "WORD"), (), mark)
        # An NPC called `guard` is still a verb in `I guard the door`, and gear called `old pistol` is a pistol.
        lexeme = self._dictionary.look_up(chunk.word.rpartition("_")[2])
        readings = () if self._dictionary.is_small(chunk.word) else filter(None, lexeme.readings)
        word = Word(chunk.text, (mark.kind, *readings, *_NOUN), () if mark.kind is Kind.ALLY else lexeme.lemmas, mark)
        return with_readings(word, ["PROXY" if mark.kind is Kind.GEAR else "NAME"])
