"""Tells what a speaker does from what they say, quote, take back or remark on the side."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from parser.text.conventions import in_any_language
from parser.text.formatting import Format, Formatted
from parser.text.markup import runs
from parser.text.normalising import blank, narrow, normalised
from parser.text.sentences import Span, sentences

MASK = "▒"

_DISOWNED = frozenset({Format.QUOTE, Format.STRUCK, Format.CODE})
_MARKER = in_any_language(lambda language: language.out_of_character)
_ASIDE = re.compile(rf"(?s:\(\((?:(?!\(\(|\)\)).)*+\)\))|(?:\(\(|(?<!:)//|[(\[<]?{_MARKER})[^\n]*")
_SPEECH = re.compile(
    r"""
    (?<!\d)"[^"]*" | [“”][^“”]*[”"] | „[^„“”]*[“”] | 「[^「」]*」 | ｢[^｢｣]*｣ | 『[^『』]*』 | 〝[^〝〞〟]*[〞〟]
    | «[^«»]*» | »[^«»]*« | ‹[^‹›]*›
    | 《[^《》]{8,}》 | 〈[^〈〉]{8,}〉                          # anything shorter is a title, such as a move's
    | ‘(?:[^‘’\n]|’(?=[a-z]))*+’
    | (?<!\w)'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){2,400}'(?![a-z])
    | (?<!\S)["“「『](?=\w)[^\n]+                              # one that is never closed ends with its line
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORDLIKE = re.compile(r"\w")
_VISIBLE = re.compile(r"\S")
_MASKED = re.compile(f"{MASK}[{MASK}\\s]*{MASK}|{MASK}")


@dataclass(frozen=True)
class Segments:
    """A message taken apart. Whatever is taken out leaves spaces, so every text and span here counts alike."""

    text: str
    """The whole message."""
    own: str
    """Less what is quoted, struck out or code, and less the signs of typed formatting."""
    asides: tuple[Span, ...]
    speech: tuple[Span, ...]
    """With its quotation marks."""
    spoilers: tuple[Span, ...]

    @cached_property
    def in_character(self) -> str:
        """The speaker's own acts and speech."""
        return blank(self.own, self.asides)

    @cached_property
    def acts(self) -> str:
        """All that may change the game. Of speech, only a pair of straight quotation marks is left."""
        letters = list(self.in_character)
        for start, end in self.speech:
            letters[start:end] = '"' + " " * (end - start - 2) + '"'
        return "".join(letters)

    @cached_property
    def masked(self) -> str:
        """`in_character`, with a `MASK` for each letter of a spoiler. Whatever is shown to others comes from this."""
        letters = list(self.in_character)
        for start, end in self.spoilers:
            letters[start:end] = _VISIBLE.sub(MASK, self.in_character[start:end])
        return "".join(letters)

    @property
    def is_aside(self) -> bool:
        """Whether all of the speaker's words are marked as out of character."""
        return bool(self.asides) and not _WORDLIKE.search(self.in_character)

    def sentences(self) -> Iterator[Span]:
        """None begins within speech, but one ends with speech that ends in a stop."""
        letters = list(self.acts)
        for start, end in self.speech:
            if end - start > 2 and self.own[end - 2] in ".!?":
                letters[end - 2] = self.own[end - 2]
        return sentences("".join(letters))

    def shown(self, start: int = 0, end: int | None = None) -> str:
        """A stretch as it may be quoted: on one line, and with no hint of how long a spoiler is."""
        return " ".join(_MASKED.sub(MASK * 3, self.masked[start:end]).split())


def segment(text: str, formatting: Iterable[Formatted] = ()) -> Segments:
    """Normalise a message and take it apart. Its spans count in `Segments.text`."""
    return _segment(*normalised(text, formatting))


def own_words(text: str, formatting: Iterable[Formatted] = ()) -> str:
    """The text with spaces for all that is quoted, struck out or code. Every other character keeps its place."""
    return blank(text, (run[:2] for run in runs(text, formatting) if run.is_markup or run.formats & _DISOWNED))


def asides(text: str, formatting: Iterable[Formatted] = ()) -> list[Span]:
    """The spans of the text as given that are out of character. If no word lies outside them, the whole."""
    segments = _segment(narrow(text), tuple(formatting))
    return [(0, len(text))] if segments.is_aside else list(segments.asides)


def _segment(text: str, formatting: tuple[Formatted, ...]) -> Segments:
    own = own_words(text, formatting)
    aside = tuple(match.span() for match in _ASIDE.finditer(own))
    speech = tuple(match.span() for match in _SPEECH.finditer(blank(own, aside)))
    stretches = groupby(runs(text, formatting), key=lambda run: Format.SPOILER in run.formats)
    hidden = (list(group) for is_hidden, group in stretches if is_hidden)
    return Segments(text, own, aside, speech, tuple((group[0].start, group[-1].end) for group in hidden))
