"""Finds the turns of speech of `grammars/en/shapes.yaml`, which explains how they are written."""

from collections.abc import Collection, Iterator, Sequence

import msgspec

from parser.grammar_files import GRAMMARS, GrammarError, Location, YamlFile
from parser.lexicon import Lexicon
from parser.syntax.en.dictionary import SKIP
from parser.syntax.words import Word

LONGEST_GAP = 9
"""In words. With no limit, any long speech would have every shape."""
_GAP = "…"
_OPENING = "^"

_Slots = list[frozenset[str] | None]
"""None is a gap."""


class _ShapesFile(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    sets: dict[str, str]
    shapes: dict[str, list[str]]


class Shapes:
    def __init__(self, lexicon: Lexicon) -> None:
        file = YamlFile(GRAMMARS / "en" / "shapes.yaml")
        written = file.convert(_ShapesFile)
        groups = {f"<{name}>": frozenset(words.split()) for name, words in written.sets.items()}
        groups |= {f"${name}": members for name, members in lexicon.classes.items()}

        def words_of(name: str, entry: Location) -> frozenset[str]:
            if name[0] in "<$" and name not in groups:
                raise GrammarError(file.find(name, entry), f"no class or set {name} is defined")
            return groups.get(name, frozenset({name}))

        def slot(text: str, entry: Location) -> frozenset[str] | None:
            return (
                None if text == _GAP else frozenset[str]().union(*(words_of(each, entry) for each in text.split("|")))
            )

        self._shapes: dict[str, list[_Slots]] = {
            name: [[slot(text, entry) for text in shape.split()] for shape in shapes]
            for (name, shapes), entry in zip(written.shapes.items(), file.locations("shapes"), strict=True)
        }

    def of(self, words: Sequence[Word]) -> tuple[str, ...]:
        """Give the names of the shapes that the words have."""
        row = [{_OPENING}, *_places(words)]
        present = set().union(*row)
        return tuple(
            name for name, shapes in self._shapes.items() if any(_fits(slots, row, present) for slots in shapes)
        )


def _places(words: Sequence[Word]) -> Iterator[set[str]]:
    """Give all that each word may be called, with a place for each part of a phrase and none for a filler."""
    for word in words:
        first, *others = word.keys[0].split("_")
        if word.keys[1:] != (SKIP,) or word.lemmas:
            terminals = (terminal for reading in word.keys[1:] for terminal in reading.split())
            yield {first, *word.senses, *(lemma.partition("_")[0] for lemma in word.lemmas), *terminals}
            yield from ({other} for other in others)


def _fits(slots: _Slots, row: Sequence[set[str]], present: set[str]) -> bool:
    """Follow every way of filling the slots at once, so that the time stays in step with the row's length."""
    if any(slot and slot.isdisjoint(present) for slot in slots):
        return False
    ends: Collection[int] = range(len(row))
    for slot in slots:
        if slot is None:
            ends = {end + skipped for end in ends for skipped in range(LONGEST_GAP + 1)}
        elif not (ends := [end + 1 for end in ends if end < len(row) and not slot.isdisjoint(row[end])]):
            return False
    return True
