"""Builds a lexicon from its YAML files. A class that is repeated, unknown or within itself is an error."""

from collections.abc import Iterator
from functools import cache
from importlib.resources.abc import Traversable
from typing import NamedTuple

import msgspec

from parser.grammar_files import GRAMMARS, GrammarError, Location, YamlFile, path_of
from parser.lexicon.frames import Frame, Role, WrittenFrame
from parser.lexicon.lexicon import Lexicon
from parser.lexicon.settings import LanguageSettings


class _Contents(msgspec.Struct, forbid_unknown_fields=True):
    settings: LanguageSettings | None = None
    classes: dict[str, str] = {}
    frames: list[WrittenFrame] = []


class _Origin(NamedTuple):
    """Where a class or a frame begins."""

    file: YamlFile
    location: Location


class _Classes:
    """Spells out lists of words, with each `$class` replaced by its members."""

    def __init__(self) -> None:
        self._written: dict[str, tuple[str, _Origin]] = {}
        self._spelt: dict[str, frozenset[str]] = {}

    def define(self, name: str, words: str, origin: _Origin) -> None:
        if name in self._written:
            _, first = self._written[name]
            raise GrammarError(origin.location, f"the class ${name} is already defined at {first.location}")
        self._written[name] = (words, origin)

    def members(self) -> dict[str, frozenset[str]]:
        return {name: self.spell_out(words, origin, (name,)) for name, (words, origin) in self._written.items()}

    def spell_out(self, words: str, origin: _Origin, within: tuple[str, ...] = ()) -> frozenset[str]:
        """`within` are the classes that are being spelt out. Equal lists share one set."""
        if words not in self._spelt:
            parts = (self._expand(word, origin, within) if word[0] == "$" else {word} for word in words.split())
            self._spelt[words] = frozenset[str]().union(*parts)
        return self._spelt[words]

    def _expand(self, word: str, origin: _Origin, within: tuple[str, ...]) -> frozenset[str]:
        name = word.removeprefix("$")
        if name not in self._written or name in within:
            fault = f"the class {word} holds itself" if name in within else f"no class {word} is defined"
            raise GrammarError(origin.file.find(word, origin.location), fault)
        return self.spell_out(*self._written[name], (*within, name))


@cache
def load_lexicon(language: str) -> Lexicon:
    return read_lexicon(language, GRAMMARS / language / "lexicon")


def read_lexicon(language: str, folder: Traversable) -> Lexicon:
    """Raises `GrammarError`, which names the file and the line at fault."""
    settings: list[LanguageSettings] = []
    classes = _Classes()
    frames: list[tuple[WrittenFrame, _Origin]] = []
    for file in _files_in(folder):
        contents = file.convert(_Contents)
        settings += [contents.settings] if contents.settings else []
        for (name, words), location in zip(contents.classes.items(), file.locations("classes"), strict=True):
            classes.define(name, words, _Origin(file, location))
        frames += zip(contents.frames, (_Origin(file, each) for each in file.locations("frames")), strict=True)
    if len(settings) != 1:
        raise GrammarError(path_of(folder), f"one file must have the settings, but {len(settings)} do")
    return Lexicon(language, settings[0], classes.members(), [_frame(*each, classes) for each in frames])


def _files_in(folder: Traversable) -> Iterator[YamlFile]:
    sources = sorted(folder.iterdir(), key=lambda source: source.name)
    return (YamlFile(source) for source in sources if source.name.endswith(".yaml"))


def _frame(written: WrittenFrame, origin: _Origin, classes: _Classes) -> Frame:
    def spell_out(words: str) -> frozenset[str]:
        return classes.spell_out(words, origin)

    def spell_out_each(lists: str | list[str]) -> tuple[frozenset[str], ...]:
        return tuple(map(spell_out, [lists] if isinstance(lists, str) else lists))

    parts = {name: getattr(written, name) for name in (*Role, "has", "along", "said", "near", "when")}
    return Frame(
        label=", ".join(f"{name}: {words}" for name, words in parts.items() if words),
        moves=tuple(written.moves.split()),
        roles={role: spell_out(parts[role]) for role in Role if parts[role]},
        has=spell_out_each(written.has),
        along=spell_out(written.along),
        said=spell_out_each(written.said),
        near=spell_out_each(written.near),
        unless=spell_out(written.unless),
        unless_near=spell_out(written.unless_near),
        when=frozenset(written.when.split()),
        despite=frozenset(written.when.split() + written.despite.split()),
        ask=written.ask,
        approach=written.approach,
        yields=written.yields,
        stops=written.stops,
        example=written.example,
        location=origin.location,
    )
