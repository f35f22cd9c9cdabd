"""The languages that the parser reads. Each has a package here and a folder, named by its code, in `grammars/`."""

from importlib import import_module
from threading import Lock

from parser.prose.language import Language
from parser.prose.lexicon import load_lexicon

_PACKAGES = {"en": "english", "ko": "korean"}
LANGUAGES = tuple(_PACKAGES)
"""The first reads a sentence that shows signs of none. Otherwise the later one wins a tie."""

_loaded: dict[str, Language] = {}
_loading = {name: Lock() for name in LANGUAGES}


def language_of(text: str) -> str:
    signs = {name: len(load_lexicon(name).signs.findall(text)) for name in reversed(LANGUAGES)}
    return max(signs, key=signs.__getitem__) if any(signs.values()) else LANGUAGES[0]


def load_language(name: str) -> Language:
    """Build a language when it is first needed, and only once, since its analyser may be large."""
    with _loading[name]:
        if name not in _loaded:
            _loaded[name] = getattr(import_module(f"parser.prose.{_PACKAGES[name]}"), _PACKAGES[name].title())()
        return _loaded[name]
