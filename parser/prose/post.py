"""Takes a post apart: out-of-character talk, speech, tags, brackets and sentences."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from parser.prose.language import Kind, Mark, Sentence
from parser.prose.languages import LANGUAGES
from parser.prose.lexicon import load_lexicon
from parser.prose.spotting import blank, name_spotter, narrow, normalise
from parser.prose.tags import Tag, tag_spotter
from parser.vocabulary import Scene, Vocabulary

_ASIDE = re.compile(r"\(\((?:(?!\(\(|\)\)).)*\)\)|(?:\(\(|(?<!:)//)[^\n]*", re.DOTALL)
_SPEECH = re.compile(
    r"""
    "[^"]*" | “[^“”]*[”"] | 「[^「」]*」 | 『[^『』]*』 | «[^«»]*» | ‘[^‘’\n]*’(?![a-z])
    | (?<!\w)'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){2,400}'(?![a-z])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NOISE = re.compile(r"https?://\S+|(?<![a-z\d])\d{0,3}d\d{1,4}(?:[+-]\d{1,3})?(?![a-z\d])", re.IGNORECASE)
_ENCLOSED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|\{[^{}]*\}|【[^【】]*】|\*[^*\n]+\*")
_EMPHASIS = re.compile(r"(?<=\w )\*\w+\*(?= \w)|\*(?=\*)")
_SENTENCE = re.compile(r"(?:[^.!?…。\n]|\.(?=[\da-z])){1,600}[.!?…。]*")
_WORDLIKE = re.compile(r"\w")


@dataclass(frozen=True, slots=True)
class Passage:
    """A sentence, with what its language is not shown."""

    sentence: Sentence
    typed: str
    tags: tuple[Tag, ...]


@dataclass(frozen=True, slots=True)
class Post:
    passages: tuple[Passage, ...]
    speech: tuple[str, ...]
    tags: tuple[Tag, ...]
    out_of_character: bool


def take_apart(text: str, vocabulary: Vocabulary, scene: Scene, *, emote: bool = False) -> Post:
    """Whatever is taken out leaves spaces behind, so that positions in the text stay true."""
    typed = normalise(text)
    aside = asides(typed)
    text = blank(typed, aside)
    quotes = [match.span() for match in _SPEECH.finditer(text)]
    speech = tuple(text[start + 1 : end - 1] for start, end in quotes)
    text = _SPEECH.sub(lambda match: '"' + " " * (len(match[0]) - 2) + '"', text)
    text = _EMPHASIS.sub(lambda match: match[0].replace("*", " "), text)
    text, tags = tag_spotter(vocabulary).take_out(blank(text, (match.span() for match in _NOISE.finditer(text))))

    spotted = [*name_spotter(vocabulary, scene).marks(text), *(Mark(*span, Kind.SPEECH) for span in quotes)]
    marks = deque(sorted(spotted, key=lambda mark: mark.start))
    waiting = deque(sorted(tags, key=lambda tag: tag.start))
    passages: list[Passage] = []
    for start, end, opener in _sentences(text):
        own_marks, own_tags = [], []
        while marks and marks[0].end <= end:
            if (mark := marks.popleft()).start >= start:
                own_marks.append(replace(mark, start=mark.start - start, end=mark.end - start))
        while waiting and waiting[0].start < end:
            own_tags.append(waiting.popleft())
        if own_marks or _WORDLIKE.search(text, start, end):  # speech alone may be a bargain
            previous = passages[-1].sentence if passages else None
            starred = opener == "*"
            sentence = Sentence(
                text[start:end], tuple(own_marks), bool(opener) and not starred, emote or starred, previous
            )
            passages.append(Passage(sentence, typed[start:end].strip(), tuple(own_tags)))
    return Post(tuple(passages), speech, tuple(tags), out_of_character=aside == [(0, len(typed))])


def asides(text: str) -> list[tuple[int, int]]:
    """Give the spans that are marked as out of character, in order. If no word lies outside them, give the whole."""
    text = narrow(text)
    markers = (re.compile(f"{load_lexicon(name).settings.out_of_character}[^\n]*") for name in LANGUAGES)
    spans: list[tuple[int, int]] = []
    for start, end in sorted(match.span() for pattern in (_ASIDE, *markers) for match in pattern.finditer(text)):
        if not spans or start >= spans[-1][1]:
            spans.append((start, end))
    return [(0, len(text))] if spans and not _WORDLIKE.search(blank(text, spans)) else spans


def _sentences(text: str) -> Iterator[tuple[int, int, str]]:
    """Give each sentence's span, and the bracket or asterisk that it stands in."""
    done = 0
    for enclosed in _ENCLOSED.finditer(text):
        start, end = enclosed.span()
        yield from ((*match.span(), "") for match in _SENTENCE.finditer(text, done, start))
        yield from ((*match.span(), text[start]) for match in _SENTENCE.finditer(text, start + 1, end - 1))
        done = end
    yield from ((*match.span(), "") for match in _SENTENCE.finditer(text, done))
