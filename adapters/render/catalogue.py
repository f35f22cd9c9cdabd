"""The Fluent catalogues under `locales/`, one folder a language.

In a catalogue, `backticks` mark something to type, and `{ JOSA($name, "이/가") }` gives the particle alone. A
line that starts with `▸ ` has the rest of its message folded under it.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from adapters.platform.views import Line, Span, Style, fold
from engine.particles import particle

_LOCALES = files(__package__) / "locales"
LANGUAGES = tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))
DEFAULT_LANGUAGE = "en"

# A noncharacter stands for the catalogue's backticks, so that a backtick in a user's text is only a backtick.
_CODE_MARK = "\ufdd0"
_FOLD_MARK = "\ufdd2"

# Fluent gives up on a part of more than 2,500 characters, so a long value passes through it as its name and ending.
_VALUE_MARK = "\ufdd1"
_LONGEST_PASSED = 200
_ABRIDGED = re.compile(f"{_VALUE_MARK}(.+?){_VALUE_MARK}")
_FUNCTIONS: dict[str, Any] = {"JOSA": lambda word, pair: particle(str(word), pair)}

Argument = str | int


def _plain(value: str) -> str:
    return value.replace(_CODE_MARK, "").replace(_VALUE_MARK, "").replace(_FOLD_MARK, "")


def _abridged(name: str, value: str) -> str:
    """The ending is what picks a Korean particle."""
    return value if len(value) <= _LONGEST_PASSED else f"{_VALUE_MARK}{name}{_VALUE_MARK}{value[-_LONGEST_PASSED:]}"


class Catalogue:
    def __init__(self, language: str, command_prefix: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], functions=_FUNCTIONS, use_isolating=False)
        for file in sorted((_LOCALES / language).iterdir(), key=lambda each: each.name):
            source = file.read_text(encoding="utf-8").replace("`/", f"`{command_prefix}")
            self._bundle.add_resource(FluentResource(source.replace("`", _CODE_MARK).replace("▸ ", _FOLD_MARK)))

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def text(self, key: str, /, **arguments: Argument) -> str:
        return self._format(key, arguments).replace(_CODE_MARK, "").replace(_FOLD_MARK, "")

    def lines(self, key: str, style: Style = Style.PLAIN, /, **arguments: Argument) -> list[Line]:
        above, mark, below = self._format(key, arguments).partition(_FOLD_MARK)
        lines = [
            tuple(Span(part, Style.CODE if index % 2 else style) for index, part in enumerate(parts) if part)
            for parts in (line.split(_CODE_MARK) for line in (above + below).split("\n"))
        ]
        return fold(lines, shown=above.count("\n") + 1) if mark else lines

    def _format(self, key: str, arguments: dict[str, Argument]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        texts = {name: _plain(value) for name, value in arguments.items() if isinstance(value, str)}
        passed = arguments | {name: _abridged(name, value) for name, value in texts.items()}
        text, errors = self._bundle.format_pattern(pattern, passed)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return _ABRIDGED.sub(lambda found: texts[found[1]][:-_LONGEST_PASSED], str(text))


@cache
def catalogue(language: str = DEFAULT_LANGUAGE, command_prefix: str = "/") -> Catalogue:
    return Catalogue(language, command_prefix)
