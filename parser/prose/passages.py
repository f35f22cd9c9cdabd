"""A player's message as passages, each with its names marked and its tags taken out."""

import re
from collections import deque
from dataclasses import dataclass, replace

from msgspec import structs

from parser.prose.tags import Tag, take_out_tags
from parser.reading import Reading
from parser.syntax.names import name_marks
from parser.syntax.words import Kind, Mark, Sentence
from parser.text import MASK, Segments
from parser.text.normalising import blank
from parser.text.sentences import phrases
from parser.vocabulary import Scene, Vocabulary

_NOISE = re.compile(r"https?://\S+|(?<![a-z\d+-])(?<![+-] )\d{0,3}d\d{1,4}(?:[+-]\d{1,3})?(?![a-z\d])", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<=\w )\*\w+\*(?= \w)|\*(?=\*)")
_WORDLIKE = re.compile(r"\w")


@dataclass(frozen=True, slots=True)
class Passage:
    """A sentence, with what its language is not shown."""

    sentence: Sentence
    typed: str
    tags: tuple[Tag, ...]
    masked: str = ""
    """What to show in place of `typed`, if it has a spoiler."""


@dataclass(frozen=True, slots=True)
class MarkedMessage:
    text: str
    """The speaker's acts and speech as typed, with spaces for all else."""
    passages: tuple[Passage, ...]
    speech: tuple[str, ...]
    tags: tuple[Tag, ...]


def take_apart(segments: Segments, vocabulary: Vocabulary, scene: Scene, *, emote: bool = False) -> MarkedMessage:
    """Whatever is taken out leaves spaces behind, so that positions in the text stay true."""
    text, typed, quotes = segments.acts, segments.in_character, segments.speech
    speech = tuple(typed[start + 1 : end - 1] for start, end in quotes)
    text = _EMPHASIS.sub(lambda match: match[0].replace("*", " "), text)
    text = blank(text, (match.span() for match in _NOISE.finditer(text)))
    text, tags = take_out_tags(text, name_marks(text, vocabulary, scene), vocabulary)

    spotted = [*name_marks(text, vocabulary, scene), *(Mark(*span, Kind.SPEECH) for span in quotes)]
    marks = deque(sorted(spotted, key=lambda mark: mark.start))
    waiting = deque(sorted(tags, key=lambda tag: tag.start))
    passages: list[Passage] = []
    for start, end, opener in phrases(text):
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
            masked = segments.shown(start, end) if MASK in segments.masked[start:end] else ""
            passages.append(Passage(sentence, typed[start:end].strip(), tuple(own_tags), masked))
    return MarkedMessage(typed, tuple(passages), speech, tuple(tags))


def concealed(reading: Reading, message: MarkedMessage) -> Reading:
    """The reading with no spoiler left in the words that a question repeats."""
    quote = reading.quote
    hidden = {passage.typed: passage.masked for passage in message.passages if passage.masked}
    for typed in sorted(hidden, key=len, reverse=True):
        quote = quote.replace(typed, hidden[typed])
    return reading if quote == reading.quote else replace(reading, quote=quote, wording="")


def without_spoilers(reading: Reading, segments: Segments) -> Reading:
    """A result repeats the words for a strange target or weapon, and a modifier's label."""
    if not segments.spoilers:
        return reading

    def shown(words: str) -> str:
        return words if words.casefold() in segments.masked.casefold() else MASK * 3

    candidates = (
        replace(
            each,
            aimed_at=shown(each.aimed_at),
            other_weapon=shown(each.other_weapon),
            modifiers=tuple(structs.replace(modifier, label=shown(modifier.label)) for modifier in each.modifiers),
        )
        for each in reading.candidates
    )
    return replace(reading, candidates=tuple(candidates))
