"""Cuts an English sentence into chunks: contractions opened, slips mended, phrases joined, false starts dropped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from parser.syntax.en.dictionary import SKIP, Dictionary
from parser.syntax.en.spelling import Speller
from parser.syntax.words import Kind, Mark, Sentence

PAUSE = ","
"""What a comma, a dash, a colon and trailing dots all become."""

_TOKEN = re.compile(r"\w+(?:['’-]\w+)*|^['’]s\b|[,;:!?&…—–]|\.{2,}|(?<=\w)\.(?!\S)|(?<=\s)-+(?=\s)|--")
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|ve|ll|d))")


@dataclass(frozen=True, slots=True)
class Chunk:
    text: str
    word: str
    """In lower case and in its usual spelling."""
    mark: Mark | None = None

    @property
    def is_name(self) -> bool:
        return self.mark is not None and self.mark.kind is not Kind.MOVE


class Chunker:
    def __init__(self, dictionary: Dictionary, speller: Speller) -> None:
        self._dictionary = dictionary
        self._speller = speller

    def chunks(self, sentence: Sentence) -> list[Chunk]:
        # A false start may break a phrase (`to do is, is`), or be one (`I'm gonna, I'm gonna`).
        return self._without_false_starts(self._join_phrases(self._without_false_starts(self._cut(sentence))))

    def _cut(self, sentence: Sentence) -> Iterator[Chunk]:
        done = 0
        for mark in sentence.marks:
            text = sentence.text[mark.start : mark.end]
            if text.islower() and self._dictionary.is_small(text):
                continue  # a character may be called Will
            yield from self._cut_unmarked(sentence.text[done : mark.start])
            yield Chunk(text, "_".join(text.lower().split()), mark)
            done = mark.end
        yield from self._cut_unmarked(sentence.text[done:])

    def _cut_unmarked(self, text: str) -> Iterator[Chunk]:
        for token in self._tokens(text):
            first, *others = self._spelt_out(token.lower().replace("’", "'"))
            meant = self._speller.corrected(first)
            # A capitalised word that nobody knows is a name, unless it only has two letters swapped.
            yield Chunk(token, first if token.istitle() and sorted(meant) != sorted(first) else meant)
            yield from (Chunk(word, word) for word in others)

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

    def _join_phrases(self, chunks: Sequence[Chunk]) -> Iterator[Chunk]:
        start = 0
        while start < len(chunks):
            joined = chunks[start : self._phrase_end(chunks, start)]
            mark = next((chunk.mark for chunk in joined if chunk.mark), None)
            yield Chunk(" ".join(chunk.text for chunk in joined), "_".join(chunk.word for chunk in joined), mark)
            start += len(joined)

    def _phrase_end(self, chunks: Sequence[Chunk], start: int) -> int:
        """Give the end of the longest phrase that begins here."""
        longest = start + 1
        begun = () if chunks[start].is_name else self._dictionary.bases(chunks[start].word)
        for end in range(start + 1, len(chunks)):
            begun = tuple(filter(self._dictionary.phrase_starts.__contains__, begun))
            if not begun or chunks[end].is_name:
                break
            if chunks[end].word == PAUSE and start and not self._is_pause(chunks[start - 1]):
                break  # `look,` is a filler, but not in `I shoot him a look,`
            if self._dictionary.is_phrase("_".join(chunk.word for chunk in chunks[start : end + 1])):
                longest = end + 1
            begun = tuple(f"{words}_{chunks[end].word}" for words in begun)
        return longest

    def _is_pause(self, chunk: Chunk) -> bool:
        return self._is_filler(chunk) or "JOINT" in self._dictionary.look_up(chunk.word).readings

    def _is_filler(self, chunk: Chunk) -> bool:
        return not chunk.is_name and self._dictionary.look_up(chunk.word).readings == (SKIP,)

    def _without_false_starts(self, chunks: Iterable[Chunk]) -> list[Chunk]:
        """Drop small words that are broken off and said again: `I'm gonna, uh, I'm gonna shoot the the drone`."""
        kept: list[Chunk] = []
        small: dict[str, int] = {}  # where each word stands in the run of small words that `kept` ends with
        paused = False
        for chunk in chunks:
            if paused and chunk.word == PAUSE:
                continue
            if chunk.word in small and (paused or chunk.word == kept[-1].word):
                del kept[small[chunk.word] :]
                small = {word: position for word, position in small.items() if position < len(kept)}
            if not self._is_filler(chunk):
                paused = chunk.word == PAUSE
                small = small | {chunk.word: len(kept)} if self._dictionary.is_grammar(chunk.word) else {}
            kept.append(chunk)
        return kept
