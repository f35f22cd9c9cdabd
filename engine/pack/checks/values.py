"""The checks on single values, which all parts of a pack share."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Sized

from engine import dice, limits
from engine.errors import Refused
from engine.pack.flaws import Flaw, PackProblem, Path, flaw, unknown
from engine.text import folded

Flaws = Iterator[Flaw]
_MOST_FACES = 120
"""On all the dice of a move together, so that its exact odds are quick to work out."""


def between(value: int, least: int, most: int, path: Path) -> Flaws:
    if not least <= value <= most:
        yield flaw(PackProblem.OUT_OF_RANGE, path, least=least, most=most)


def counted(things: Sized, least: int, most: int, path: Path) -> Flaws:
    if not least <= len(things) <= most:
        yield flaw(PackProblem.COUNT, path, least=least, most=most)


def short(texts: Iterable[str], most: int, path: Path) -> Flaws:
    if any(len(text) > most for text in texts):
        yield flaw(PackProblem.TOO_LONG, path, most=most)


def known(key: str | None, among: Collection[str], path: Path) -> Flaws:
    if key is not None and key not in among:
        yield unknown(PackProblem.NOT_ONE_OF, path, key, among)


def all_known(keys: Sequence[str], among: Collection[str], path: Path) -> Flaws:
    for place, key in enumerate(keys):
        yield from known(key, among, (*path, place))
        if key in keys[:place]:
            yield flaw(PackProblem.REPEATED, (*path, place), word=key)


def rollable(formula: dice.Formula | None, path: Path) -> Flaws:
    try:
        dice.check(formula or "0")
    except Refused:
        yield flaw(PackProblem.BAD_DICE, path, dice=limits.DICE, sides=limits.SIDES, number=limits.NUMBER)


def exclusive(path: Path, /, **fields: object) -> Flaws:
    """At most one of these may be given."""
    given = [name for name, value in fields.items() if value]
    if len(given) > 1:
        yield flaw(PackProblem.CLASH, (*path, given[1]), other=given[0])


def move_dice(formula: dice.Formula, path: Path) -> Flaws:
    faces = sum(term.amount * (term.sides or 0) for term in dice.terms(formula))
    if any(rollable(formula, path)) or not 0 < faces <= _MOST_FACES:
        yield flaw(PackProblem.BAD_ROLL, path, most=_MOST_FACES)


def names(spellings: Collection[str], path: Path, longest: int = limits.NAME_LENGTH) -> Flaws:
    yield from short(spellings, longest, path)
    for word in spellings:
        if "\n" in word or not any(map(str.isalnum, word)):
            yield flaw(PackProblem.BAD_NAME, path, word=word)


def distinct(things: Iterable[tuple[Path, Iterable[str]]]) -> Flaws:
    """No word may stand for two of these. Each also goes by its id, which ends its path."""
    owners: dict[str, Path] = {}
    for path, spellings in things:
        for word in (*spellings, str(path[-1])):
            if (owner := owners.setdefault(folded(word).replace("_", ""), path)) != path:
                yield flaw(PackProblem.NAME_TAKEN, path, word=word, other=".".join(map(str, owner[-2:])))
                break
