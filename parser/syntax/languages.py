"""Picks and loads a language. Each has a package here, named by its code, whose `load` builds it."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from threading import Lock
from typing import Protocol

from parser.languages import DEFAULT_LANGUAGE, LANGUAGES
from parser.lexicon import load_lexicon
from parser.syntax.words import Clause, Phrase, Sentence, Word


class Language(Protocol):
    """Its methods are called from several threads at once."""

    def split(self, sentence: Sentence) -> Iterable[Sequence[Word]]:
        """Give the sentence's words, in one run or in several that are parsed apart."""

    def clauses(self, words: Sequence[Word]) -> Sequence[Clause]:
        """Parse one run. Words that the grammar cannot read give no clauses."""

    def phrases(self, clause: Clause) -> Iterable[Phrase]:
        """Give a clause's noun phrases, in order."""


_loaded: dict[str, Language] = {}
_loading = {code: Lock() for code in LANGUAGES}


def language_of(text: str) -> str:
    """Give the language with the most signs in the text. The default language loses a tie."""
    signs = {code: len(load_lexicon(code).signs.findall(text)) for code in reversed(LANGUAGES)}
    return max(signs, key=signs.__getitem__) if any(signs.values()) else DEFAULT_LANGUAGE


def load_language(code: str) -> Language:
    """Build a language when it is first needed, and only once, since its analyser may be large."""
    with _loading[code]:
        if code not in _loaded:
            _loaded[code] = import_module(f"parser.syntax.{code}").load()
        return _loaded[code]
