"""Reads the files of `grammars/`, and says where in one a fault lies."""

import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from typing import NamedTuple, TypeVar

import msgspec
import yaml

from engine.errors import GhostdiceError

GRAMMARS = files("grammars")

_Shape = TypeVar("_Shape")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # all strings: YAML would make booleans of `on` and `off`


class Location(NamedTuple):
    path: str
    line: int
    """From 1."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class GrammarError(GhostdiceError):
    """A fault in the parser's own data, which is for a contributor to mend."""

    def __init__(self, where: Location | str, fault: str) -> None:
        super().__init__(f"{where}: {fault}")


def path_of(source: Traversable | str) -> str:
    """Give the path from the project's root, or the whole path of a file that lies elsewhere."""
    path, root = PurePath(str(source)), PurePath(str(GRAMMARS)).parent
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()


class YamlFile:
    """A YAML file that knows the line of each entry. A repeated key is an error, where YAML would keep the last."""

    def __init__(self, source: Traversable) -> None:
        self.path = path_of(source)
        self._text = source.read_text("utf-8")
        try:
            self._root: yaml.Node = yaml.compose(self._text, _LOADER) or yaml.MappingNode("", [])
        except yaml.YAMLError as error:
            raise GrammarError(self.path, str(error)) from error
        for mapping in _mappings(self._root):
            self._refuse_repeated_keys(mapping)

    def convert(self, shape: type[_Shape]) -> _Shape:
        try:
            return msgspec.convert(
                yaml.constructor.BaseConstructor().construct_document(self._root), shape, strict=False
            )
        except msgspec.ValidationError as error:
            raise GrammarError(self.path, str(error)) from error

    def locations(self, section: str) -> list[Location]:
        """Give where each entry of a top-level mapping or list begins, in order."""
        entries = [entry for key, value in self._root.value if key.value == section for entry in value.value]
        return [self._location(entry[0] if isinstance(entry, tuple) else entry) for entry in entries]

    def find(self, word: str, entry: Location) -> Location:
        """Give the line of a word within an entry, which may run over many lines."""
        pattern = re.compile(rf"^(?! *#).*{re.escape(word)}(?!\w)")
        lines = enumerate(self._text.split("\n")[entry.line - 1 :], entry.line)
        return next((Location(self.path, number) for number, line in lines if pattern.match(line)), entry)

    def _location(self, node: yaml.Node) -> Location:
        return Location(self.path, node.start_mark.line + 1)

    def _refuse_repeated_keys(self, mapping: yaml.MappingNode) -> None:
        seen: dict[str, yaml.Node] = {}
        for key, _ in mapping.value:
            if (first := seen.setdefault(key.value, key)) is not key:
                raise GrammarError(self._location(key), f"the key {key.value} is already at {self._location(first)}")


def _mappings(node: yaml.Node) -> Iterator[yaml.MappingNode]:
    if isinstance(node, yaml.MappingNode):
        yield node
        for _, value in node.value:
            yield from _mappings(value)
    elif isinstance(node, yaml.SequenceNode):
        for entry in node.value:
            yield from _mappings(entry)
