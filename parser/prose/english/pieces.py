"""Cuts an English sentence into pieces: contractions opened, slips mended, phrases joined, false starts dropped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from parser.prose.english.dictionary import SKIP, Dictionary
from parser.prose.english.spelling import Speller
from parser.prose.language import Kind, Mark, Sentence

PAUSE = ","
"""What a comma, a dash, a colon and trailing dots all become."""

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|^['’]s\b|[,;:!?&…—–]|\.{2,}|(?<=\w)\.(?!\S)|(?<=\s)-+(?=\s)|--")
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|ve|ll|d))")


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    word: str
    """In lower case and in its usual spelling."""
    mark: Mark | None = None

    @property
    def is_name(self) -> bool:
        return self.mark is not None and self.mark.kind is not Kind.MOVE


class Cutter:
    def __init__(self, dictionary: Dictionary, speller: Speller) -> None:
        self._dictionary = dictionary
        self._speller = speller

    def pieces(self, sentence: Sentence) -> list[Piece]:
        # A false start may break a phrase (`to do is, is`), or be one (`I'm gonna, I'm gonna`).
        return self._without_false_starts(self._join_phrases(self._without_false_starts(self._cut(sentence))))

    def _cut(self, sentence: Sentence) -> Iterator[Piece]:
        done = 0
        for mark in sentence.marks:
            text = sentence.text[mark.start : mark.end]
            if text.islower() and self._dictionary.is_small(text):
                continue  # a character may be called Will
            yield from self._cut_unmarked(sentence.text[done : mark.start])
            yield Piece(text, "_".join(text.lower().split()), mark)
            done = mark.end
        yield from self._cut_unmarked(sentence.text[done:])

    def _cut_unmarked(self, text: str) -> Iterator[Piece]:
        for token in self._tokens(text):
            first, *others = self._spelt_out(token.lower().replace("’", "'"))
            meant = self._speller.corrected(first)
            # A capitalised word that nobody knows is a name, unless it only has two letters swapped.
            yield Piece(token, first if token.istitle() and sorted(meant) != sorted(first) else meant)
            yield from (Piece(word, word) for word in others)

    def _tokens(self, text: str) -> Iterator[str]:
        for token in _TOKEN.findall(text):
            is_plain = token.islower() and token not in self._dictionary.spellings
            yield from (is_plain and self._speller.parted(token)) or [token]

    def _spelt_out(self, token: str) -> list[str]:
        if token in self._dictionary.spellings:
            return self._dictionary.spellings[token]
        if self._dictionary.is_grammar(token):
            return [token]
        if clitic := _CLITIC.fullmatch(token):
            return [*self._spelt_out(clitic[1]), *self._spelt_out(clitic[2])]
        return re.findall(r"[^-_.]+", token) or [PAUSE]

    def _join_phrases(self, pieces: Sequence[Piece]) -> Iterator[Piece]:
        start = 0
        while start < len(pieces):
            joined = pieces[start : self._phrase_end(pieces, start)]
            mark = next((piece.mark for piece in joined if piece.mark), None)
            yield Piece(" ".join(piece.text for piece in joined), "_".join(piece.word for piece in joined), mark)
            start += len(joined)

    def _phrase_end(self, pieces: Sequence[Piece], start: int) -> int:
        """Give the end of the longest phrase that begins here."""
        longest = start + 1
        begun = () if pieces[start].is_name else self._dictionary.bases(pieces[start].word)
        for end in range(start + 1, len(pieces)):
            begun = tuple(filter(self._dictionary.phrase_starts.__contains__, begun))
            if not begun or pieces[end].is_name:
                break
            if pieces[end].word == PAUSE and start and not self._is_pause(pieces[start - 1]):
                break  # `look,` is a filler, but not in `I shoot him a look,`
            if self._dictionary.is_phrase("_".join(piece.word for piece in pieces[start : end + 1])):
                longest = end + 1
            begun = tuple(f"{words}_{pieces[end].word}" for words in begun)
        return longest

    def _is_pause(self, piece: Piece) -> bool:
        return self._is_filler(piece) or "JOINT" in self._dictionary.look_up(piece.word).readings

    def _is_filler(self, piece: Piece) -> bool:
        return not piece.is_name and self._dictionary.look_up(piece.word).readings == (SKIP,)

    def _without_false_starts(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Drop small words that are broken off and said again: `I'm gonna, uh, I'm gonna shoot the the drone`."""
        kept: list[Piece] = []
        small: dict[str, int] = {}  # where each word stands in the run of small words that `kept` ends with
        paused = False
        for piece in pieces:
            if paused and piece.word == PAUSE:
                continue
            if piece.word in small and (paused or piece.word == kept[-1].word):
                del kept[small[piece.word] :]
                small = {word: position for word, position in small.items() if position < len(kept)}
            if not self._is_filler(piece):
                paused = piece.word == PAUSE
                small = small | {piece.word: len(kept)} if self._dictionary.is_grammar(piece.word) else {}
            kept.append(piece)
        return kept
