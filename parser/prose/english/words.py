"""Cuts an English sentence into the grammar's words: contractions opened, phrases joined, stammers dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from parser.prose.english.dictionary import ANYTHING, SKIP, UNKNOWN, Dictionary
from parser.prose.language import Kind, Mark, Sentence, Word

NAME = "@name"
"""The lemma of a capitalised word that the scene does not explain."""
TITLE = "@title"
"""The lemma of a move's name that is no everyday word."""
NUMBER = "@number"
EMOTE = Word("", ("*", "EMOTE"))

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|[,;:!?&…—–]|\.{2,}|(?<=\s)-+(?=\s)|--")
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|ve|ll|d))")
_PLAIN = (*ANYTHING, "NOUN", "WORD")


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    word: str
    """In lower case and in its usual spelling."""
    mark: Mark | None = None

    @property
    def is_name(self) -> bool:
        return self.mark is not None and self.mark.kind is not Kind.MOVE


def with_readings(word: Word, *readings: str) -> Word:
    """Give the word with these readings tried before its own."""
    return replace(word, keys=(word.keys[0], *dict.fromkeys((*ANYTHING, *readings, *word.keys[1:]))))


class Tokeniser:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary

    def words(self, sentence: Sentence) -> list[Word]:
        pieces = self._without_false_starts(self._join_phrases(list(self._pieces(sentence))))
        shouted = sentence.text.isupper()
        words = [self._word(piece, position > 0 and not shouted) for position, piece in enumerate(pieces)]
        if words and pieces[0].text.istitle() and "NOUN" in words[0].keys and not pieces[0].mark:
            words[0] = with_readings(words[0], "VOCATIVE")
        return [EMOTE, *words] if sentence.emote else words

    def _pieces(self, sentence: Sentence) -> Iterator[_Piece]:
        done = 0
        for mark in sentence.marks:
            text = sentence.text[mark.start : mark.end]
            if mark.kind is not Kind.SPEECH and text.islower() and self._dictionary.look_up(text).small:
                continue  # a character may be called Will
            yield from self._unmarked(sentence.text[done : mark.start])
            yield _Piece(text, "_".join(text.lower().split()), mark)
            done = mark.end
        yield from self._unmarked(sentence.text[done:])

    def _unmarked(self, text: str) -> Iterator[_Piece]:
        if text[:2] in ("'s", "’s"):
            yield _Piece(text[:2], "'s")
            text = text[2:]
        for token in _TOKEN.findall(text):
            first, *others = self._spelt_out(token.lower().replace("’", "'")) or [","]
            yield _Piece(token, self._as_meant(token, first))
            yield from (_Piece(word, word) for word in others)

    def _as_meant(self, token: str, word: str) -> str:
        """A capitalised word that nobody knows is a name, unless it is only a word with two letters swapped."""
        corrected = self._dictionary.corrected(word)
        return word if token.istitle() and sorted(corrected) != sorted(word) else corrected

    def _spelt_out(self, token: str) -> list[str]:
        if token in self._dictionary.spellings:
            return self._dictionary.spellings[token]
        if not token.strip(".-"):
            return [","]
        if clitic := _CLITIC.fullmatch(token):
            return [clitic[1], *self._spelt_out(clitic[2])]
        return [part for part in re.split("[-_]", token) if part]

    def _without_false_starts(self, pieces: Iterator[_Piece]) -> list[_Piece]:
        """Drop small words that are broken off and said again: `I'm gonna, uh, I'm gonna shoot the the drone`."""
        kept: list[_Piece] = []
        tail: dict[str, int] = {}  # where each word stands in the run of small words that `kept` ends with
        paused = False
        for piece in pieces:
            entry = self._dictionary.look_up(piece.word)
            if paused and piece.word == ",":
                continue
            if piece.word in tail and (piece.word == kept[-1].word or paused):
                del kept[tail[piece.word] :]
                tail = {word: position for word, position in tail.items() if position < len(kept)}
            if entry.readings != (SKIP,):
                paused = piece.word == ","
                tail = tail | {piece.word: len(kept)} if entry.small else {}
            kept.append(piece)
        return kept

    def _join_phrases(self, pieces: Sequence[_Piece]) -> Iterator[_Piece]:
        start = 0
        while start < len(pieces):
            joined = pieces[start : start + self._phrase_length(pieces, start)]
            mark = next((piece.mark for piece in joined if piece.mark), None)
            text = " ".join(dict.fromkeys(piece.text for piece in joined))
            yield _Piece(text, "_".join(piece.word for piece in joined), mark)
            start += len(joined)

    def _phrase_length(self, pieces: Sequence[_Piece], start: int) -> int:
        """Give how many pieces the longest phrase that begins here takes up."""
        longest, dictionary = 1, self._dictionary
        starts = () if pieces[start].is_name else dictionary.bases(pieces[start].word)
        for end in range(start + 1, len(pieces)):
            starts = tuple(begun for begun in starts if begun in dictionary.phrase_starts)
            if not starts or pieces[end].is_name:
                break
            whole = "_".join(piece.word for piece in pieces[start : end + 1])
            if pieces[end].word == "," and start and not self._is_pause(pieces[start - 1]):
                break
            if whole in dictionary.phrases or dictionary.phrase_lemmas(whole):
                longest = end - start + 1
            starts = tuple(f"{begun}_{pieces[end].word}" for begun in starts)
        return longest

    def _is_pause(self, piece: _Piece) -> bool:
        readings = self._dictionary.look_up(piece.word).readings
        return readings == (SKIP,) or "JOINT" in readings

    def _word(self, piece: _Piece, capitals_count: bool) -> Word:
        if piece.is_name:
            return self._name(piece)
        entry = self._dictionary.look_up(piece.word)
        readings, lemmas = entry.readings, entry.lemmas
        if not entry.small and piece.text.isalpha() and UNKNOWN in self._dictionary.look_up(piece.text.lower()).lemmas:
            lemmas = (*lemmas, UNKNOWN)  # what was taken for a slip may yet be a name in lower case
        if piece.word[0].isdigit():
            lemmas = (NUMBER,)
        elif piece.mark:
            everyday = any(map(self._dictionary.knows, lemmas))
            readings = (*ANYTHING, "CALL", *readings, "BASE VERB")
            lemmas = lemmas if everyday else (*lemmas, piece.word, TITLE)
        elif piece.text[0].isupper() and not entry.small and (capitals_count or UNKNOWN in entry.lemmas):
            readings, lemmas = (*ANYTHING, "NAME", *readings), (*lemmas, NAME)
        return Word(piece.text, (piece.word, *dict.fromkeys(readings)), tuple(dict.fromkeys(lemmas)), piece.mark)

    def _name(self, piece: _Piece) -> Word:
        assert piece.mark
        kind = piece.mark.kind
        if kind is Kind.SPEECH:
            return Word(piece.text, (kind.value, *_PLAIN), (), piece.mark)
        if kind is Kind.SELF:
            return Word(piece.text, (kind.value, *ANYTHING, "SELF", "SPEAKER", "WORD"), (), piece.mark)
        # An NPC called `guard` is still a verb in `I guard the door`, and gear called `old pistol` is a pistol.
        entry = self._dictionary.look_up(piece.word.rpartition("_")[2])
        terminal = "PROXY" if kind is Kind.GEAR else "NAME"
        readings = dict.fromkeys((*ANYTHING, terminal, *filter(None, entry.readings), *_PLAIN))
        return Word(piece.text, (kind.value, *readings), () if kind is Kind.ALLY else entry.lemmas, piece.mark)
