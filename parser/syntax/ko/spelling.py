"""Respells chat as Kiwi expects it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from parser.syntax.words import Sentence


class Respeller:
    def __init__(self, respellings: Mapping[str, str]) -> None:
        self._respellings = [(re.compile(pattern), spelling) for pattern, spelling in respellings.items()]

    def respell(self, sentence: Sentence) -> Sentence:
        """Marked names are left as they are, and their marks move with them."""
        text, marks, done = "", [], 0
        for mark in sentence.marks:
            text += self._respell(sentence.text[done : mark.start])
            marks.append(replace(mark, start=len(text), end=len(text) + mark.end - mark.start))
            text += sentence.text[mark.start : mark.end]
            done = mark.end
        return replace(sentence, text=text + self._respell(sentence.text[done:]), marks=tuple(marks))

    def _respell(self, text: str) -> str:
        for pattern, spelling in self._respellings:
            text = pattern.sub(spelling, text)
        return text
