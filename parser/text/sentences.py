"""Where sentences begin and end, in a text whose speech and asides are blanked out."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_STOPS = ".!?…。"
_SENTENCE = re.compile(rf"""(?:[:,] *+\n++|[^{_STOPS}\n]|(?<!\.)\.++(?=\w))++(?:[{_STOPS}]++[)\]*"]*+)?""")
_PHRASE = re.compile(rf"(?:[^{_STOPS}\n]|\.(?=[\da-z])){{1,600}}[{_STOPS}]*")
_ENCLOSED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|<[^<>]*>|\{[^{}]*\}|【[^【】]*】|\*[^*\n]+\*")


def sentences(text: str) -> Iterator[Span]:
    """Whole sentences, brackets and all. One goes on past a line that ends in a colon or comma: "If you fail:"."""
    for match in _SENTENCE.finditer(text):
        if words := match[0].strip():
            start = match.end() - len(match[0].lstrip())
            yield start, start + len(words)


def phrases(text: str) -> Iterator[tuple[int, int, str]]:
    """Sentences cut further, at every line and bracket, each with the bracket or asterisk that it stands in."""
    done = 0
    for enclosed in _ENCLOSED.finditer(text):
        start, end = enclosed.span()
        yield from ((*match.span(), "") for match in _PHRASE.finditer(text, done, start))
        yield from ((*match.span(), text[start]) for match in _PHRASE.finditer(text, start + 1, end - 1))
        done = end
    yield from ((*match.span(), "") for match in _PHRASE.finditer(text, done))
