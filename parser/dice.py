"""Finds where a dice formula ends, and writes it the way the engine wants it."""

import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lark import Lark, Token, UnexpectedInput

from engine import limits
from engine.dice import Formula
from engine.errors import Fault, Refused, require_room

_MOST_DIGITS = 9


class Found(NamedTuple):
    formula: Formula
    end: int


@cache
def _grammar() -> Lark:
    return Lark((files("grammars") / "dice.lark").read_text(encoding="utf-8"), parser="lalr", start="formula")


def read_number(digits: str) -> int:
    """Refuses a number that no formula or stored field could hold, without converting it."""
    if len(digits.lstrip("+-")) > _MOST_DIGITS:
        raise Refused(Fault.OUT_OF_RANGE, value=f"{digits[:_MOST_DIGITS]}…", least=0, most=limits.NUMBER)
    return int(digits)


def read_formula(text: str, start: int = 0) -> Found | None:
    """The longest formula at `start` in a folded text. What follows it is left alone, a dangling sign too."""
    rest = text[start:]
    terms: list[str] = []
    sign: Token | None = None
    end = 0
    with suppress(UnexpectedInput):
        for token in _grammar().parse_interactive(rest).iter_parse():
            if token.type == "SIGN":
                if sign:
                    break
                sign = token
            elif terms and (sign is None or _is_dash(rest, sign, token)):
                break
            else:
                terms.append((sign or "") + _spelt(token))
                require_room(len(terms), limits.TERMS, "terms")
                sign, end = None, token.end_pos or 0
    return Found("".join(terms), start + end) if terms else None


def _is_dash(text: str, sign: Token, term: Token) -> bool:
    """In `2d6 - 3번째` the minus sets off a label, whose first word happens to begin with a digit."""
    return sign == "-" and text[: sign.start_pos].endswith(" ") and text[term.end_pos :][:1].isalpha()


def _spelt(term: Token) -> str:
    numbers = re.split(r"\D", term.replace("%", "100"))
    return "d".join(str(read_number(number)) if number else "" for number in numbers)
