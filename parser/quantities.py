"""How many and how much: `x3`, `two`, `두 자루`, `1,200 yen`, `1만 5천 엔`. The words are in each `quantities.yaml`."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from engine.pack import Pack
from parser.grammar_files import GRAMMARS, YamlFile
from parser.languages import LANGUAGES

_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,13}(?:\.[0-9]{1,3})?)(?![0-9])"


class Quantity(NamedTuple):
    start: int
    end: int
    value: int
    is_money: bool
    is_count: bool
    """With neither, it is a bare number."""


class _Words(Struct, forbid_unknown_fields=True):
    numbers: dict[str, int] = {}
    bound_numbers: dict[str, int] = {}
    tens: dict[str, int] = {}
    scales: dict[str, int] = {}
    counters: list[str] = []
    currencies: list[str] = []


@cache
def _words() -> _Words:
    merged = _Words()
    for language in LANGUAGES:
        own = YamlFile(GRAMMARS / language / "quantities.yaml").convert(_Words)
        for table in ("numbers", "bound_numbers", "tens", "scales"):
            getattr(merged, table).update(getattr(own, table))
        merged.counters += own.counters
        merged.currencies += own.currencies
    return merged


def _any_of(words: Iterable[str]) -> str:
    """A Latin word must end there."""
    spelt = (re.escape(word) + ("(?![a-z])" if word.isascii() else "") for word in sorted(words, key=len, reverse=True))
    return f"(?:{'|'.join(spelt)})"


@lru_cache(maxsize=32)
def _pattern(currencies: tuple[str, ...]) -> re.Pattern[str]:
    words = _words()
    ones, scale = _any_of([*words.numbers, *words.bound_numbers]), _any_of(words.scales)
    small = rf"(?:{_DIGITS}|{_any_of(words.tens)}(?:[ -]?{ones})?|{ones})"
    number = rf"(?:(?:{small} ?)?{scale} ?){{1,6}}{small}?|{small}"
    currency, counter = _any_of([*currencies, *words.currencies]), _any_of([*words.counters, "x", "×"])
    return re.compile(
        rf"(?:(?<![\w.,])|(?<![a-z0-9.,])(?=[0-9x×]))(?:(?P<sign>[¥$₩€])|(?P<times>[x×]) ?)?(?P<number>{number})"
        rf"(?: ?(?:(?P<currency>{currency})|(?P<counter>{counter}))|(?![a-z0-9]))",
        re.IGNORECASE,
    )


@cache
def _pieces() -> re.Pattern[str]:
    words = _words()
    return re.compile(f"{_DIGITS}|{_any_of([*words.numbers, *words.bound_numbers, *words.tens, *words.scales])}")


def _value(number: str) -> Decimal:
    """A scale multiplies all that stands before it and is smaller: 1만 5천, two hundred thousand."""
    words, terms = _words(), list[Decimal]()
    small = words.numbers | words.bound_numbers | words.tens
    for piece in _pieces().findall(number.lower()):
        if scale := words.scales.get(piece):
            multiplied = Decimal(0)
            while terms and (terms[-1] < scale or not multiplied):
                multiplied += terms.pop()
            terms.append((multiplied or 1) * Decimal(scale))
        else:
            terms.append(Decimal(small.get(piece) or piece.replace(",", "")))
    return sum(terms, Decimal(0))


def _quantity(found: re.Match[str]) -> Quantity | None:
    number = found["number"].rstrip()
    is_money, is_count = bool(found["sign"] or found["currency"]), bool(found["times"] or found["counter"])
    stands_alone = number[0].isascii() or number in _words().numbers
    value = _value(number)
    if value % 1 or not (is_money or is_count or stands_alone):
        return None
    return Quantity(
        found.start(), found.start() + len(found[0].rstrip()), int(value), is_money, is_count and not is_money
    )


def _pattern_of(pack: Pack) -> re.Pattern[str]:
    return _pattern(pack.money.spellings if pack.money else ())


def quantities(text: str, pack: Pack) -> Iterator[Quantity]:
    return filter(None, map(_quantity, _pattern_of(pack).finditer(text)))


def quantity_at(text: str, position: int, pack: Pack) -> Quantity | None:
    found = _pattern_of(pack).match(text, position)
    return _quantity(found) if found else None
