"""The modifiers that a player types into a declaration: `+1 cover`, `-2`, `+1d4`, "with advantage"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from engine.commands import Modifier
from engine.dice import Edge
from parser.languages import LANGUAGES
from parser.lexicon import load_lexicon

_AMOUNT = re.compile(
    r"(?P<sign>[+-])(?P<gap> ?)(?P<amount>[0-9]{0,30}d[0-9]{1,30}|[0-9]{1,30})(?![0-9%:]|[.,][0-9])", re.IGNORECASE
)
_WORDS = re.compile(r" ?\[(?P<noted>[^\[\]]+)\]| ?(?P<bare>[^\W\d][^+\-,.;:!?()\[\]\"\n\ue003]{0,60})")
_MOST_WORDS_IN_A_LABEL = 3
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Spotted:
    start: int
    end: int
    modifier: Modifier


@cache
def _words(setting: str) -> re.Pattern[str]:
    """What any language has for one of its `modifiers` settings."""
    patterns = (getattr(load_lexicon(language).settings.modifiers, setting) for language in LANGUAGES)
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.IGNORECASE)


def spot_modifiers(text: str, game_talk: Sequence[Span], names: Sequence[Span]) -> list[Spotted]:
    """Right after a move's name, a stat tag or another modifier, less is needed to be sure of one."""
    ends = {end for _, end in game_talk}
    starts = {start for start, _ in (*game_talk, *names)}
    found: list[Spotted] = []
    for match in sorted(_candidates(text), key=lambda each: each.start()):
        if found and match.start() < found[-1].end:
            continue
        before = text[max(0, match.start() - 8) : match.start()]
        gap = len(before) - len(before.rstrip(" ,:/(["))
        follows = not ends.isdisjoint(range(match.start() - gap, match.start() + 1))
        read = _amount if match.re is _AMOUNT else _edge
        if spotted := read(match, follows or before.endswith(("(", "[")), starts):
            found.append(spotted)
            ends.add(spotted.end)
    return found


def _candidates(text: str) -> Iterator[re.Match[str]]:
    for pattern in (_AMOUNT, _words("advantage"), _words("disadvantage")):
        yield from pattern.finditer(text)


def _with_lead_in(text: str, start: int) -> int:
    """Take in the "with" of "with -1"."""
    opening = max(0, start - 12)
    lead_ins = (each.start() for each in _words("lead_in").finditer(text, opening, start) if each.end() == start)
    return next(lead_ins, start)


def _edge(match: re.Match[str], is_sure: bool, starts: set[int]) -> Spotted | None:
    """Alone, 유리 may be glass, and one can take advantage of a gap."""
    text, start, end = match.string, _with_lead_in(match.string, match.start()), match.end()
    granted, on_damage = _words("granted").match(text, end), _words("on_damage").match(text, end)
    if not (is_sure or start < match.start() or granted) or _words("not_an_edge").match(text, end):
        return None
    edge = Edge.ADVANTAGE if match.re is _words("advantage") else Edge.DISADVANTAGE
    closing = on_damage or granted or _words("particle").match(text, end)
    return Spotted(start, closing.end() if closing else end, Modifier(edge=edge, on_damage=bool(on_damage)))


def _amount(match: re.Match[str], is_sure: bool, starts: set[int]) -> Spotted | None:
    """Not the dash of "I fire - 3 rounds", nor B-2, 3-2 or -20 degrees."""
    text, start, end = match.string, _with_lead_in(match.string, match.start()), match.end()
    before = text[start - 1 : start] if start else " "
    is_dash = match["sign"] == "-" and bool(match["gap"] or before.strip())
    is_sure = is_sure or start < match.start()
    if _words("unit").match(text, end) or (not is_sure and (is_dash or before.isdigit())):
        return None
    amount = match["sign"] + match["amount"].lower()
    if on_damage := _words("on_damage").match(text, end):
        return Spotted(start, on_damage.end(), Modifier(amount, on_damage=True))
    if closing := _words("granted").match(text, end) or _words("particle").match(text, end):
        return Spotted(start, closing.end(), Modifier(amount))
    label, end = _label(text, end, starts) if text[max(0, start - 40) : start].strip() else ("", end)
    return Spotted(start, end, Modifier(amount, label=label))


def _label(text: str, start: int, starts: set[int]) -> tuple[str, int]:
    """A few words that say what it is for. They stop short of a name, and are never the rest of the declaration."""
    if (found := _WORDS.match(text, start)) is None:
        return "", start
    if found["noted"]:
        return found["noted"].strip(), found.end()
    stops = (at for at in range(found.start("bare"), found.end()) if at in starts or _starts_an_edge(text, at))
    end = next(stops, found.end())
    words = text[found.start("bare") : end].strip()
    if len(words.split()) > _MOST_WORDS_IN_A_LABEL or _words("not_a_label").search(words):
        return "", start
    if _words("lead_in").fullmatch(f"{words} "):
        return "", start
    return _words("label_opening").sub("", words), end


def _starts_an_edge(text: str, position: int) -> bool:
    lead_in = _words("lead_in").match(text, position)
    at = lead_in.end() if lead_in else position
    return bool(_words("advantage").match(text, at) or _words("disadvantage").match(text, at))
