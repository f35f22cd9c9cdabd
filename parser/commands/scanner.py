"""The lexer: which of the terminals that may come next stand at a position, best first."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine import limits
from engine.ids import FigureId
from parser.commands import glossary
from parser.commands.context import Context
from parser.commands.nicknames import is_plain_word
from parser.commands.typed import QUOTED, Typed, fold, tidy
from parser.dice import read_formula

_NUMBER = r"[0-9]+(?![0-9]|d[0-9]|\.[0-9])"
_PATTERNS = {
    "NUMBER": re.compile(_NUMBER),
    "COUNT": re.compile(_NUMBER),
    "SIGNED": re.compile(rf"[+-] ?{_NUMBER}"),
    "TIER": re.compile(r"[0-9]{1,3}([-~][0-9]{1,3}| [-~] [0-9]{1,3}(?=[^ ]| [^0-9])| ?[+-])(?![0-9]|d[0-9])"),
    "TIME": re.compile(r"(2[0-4]|[01]?[0-9])(:[0-5][0-9])?(?![0-9:])"),
    "ZONE": re.compile(r"[a-z]+(/[a-z][a-z0-9_+-]*){1,2}|(utc|gmt)(?![a-z0-9+-])"),
}
_FORMULAS: dict[str, Callable[[str], bool]] = {
    "FORMULA": lambda formula: True,
    "AMOUNT": lambda formula: formula[0] not in "+-",
    "CHANGE": lambda formula: formula[0] in "+-",
    "DICE": lambda formula: formula[0] not in "+-" and "d" in formula,
}
_FORMULA_START = re.compile(r"[+-]? ?[dᄋ]?[0-9%]")

# Free text, in the order that it is tried, which is after all else.
_FREE = {
    "TITLE": re.compile(r"[^:]*[^: ](?= ?:)"),
    "BEFORE_BRACKET": re.compile(r"[^:(]*[^:( ](?= ?\()"),
    "WORD": re.compile(r"""[^ :,"][^ :,]*"""),
    "MORE": re.compile(r"[^ :,0-9]+(?![^ :,])"),
    "NOTE": re.compile(r"[^,;]*[^,; ]"),
    "CAUSE": re.compile(r"[^ :,0-9]+( [^ :,0-9]+)?"),
    "CONDITION": re.compile(r".+"),
    "WORDING": re.compile(r".+"),
    "LABEL": re.compile(r".+"),
    "TEXT": re.compile(r".+"),
}
_RUN_ON_COUNT = re.compile(r"(?<![a-z0-9-])[x×][0-9]+$")
# Of two readings of one word, a name comes before a keyword, unless it would only be a second name.
_KEYWORD_RANK = 2
_RANKS = dict.fromkeys(glossary.NAMES, 1) | {"OWNER": 0, "SOURCE": 3, "ANOTHER": 4}
_LATIN = re.compile(r"[a-zà-ɏ]")


class Match(NamedTuple):
    terminal: str
    start: int
    end: int
    value: str


@lru_cache(maxsize=4096)
def _spelling(word: str) -> tuple[str, re.Pattern[str]]:
    """A word's first letter, and its pattern. Spacing is free, except that a Latin word is not split or run on."""
    letters = fold(tidy(word).rstrip())
    pattern = ""
    for letter, following in zip(letters, letters[1:] + " ", strict=False):
        if letter != " ":
            pattern += re.escape(letter) + ("" if _LATIN.match(letter) and _LATIN.match(following) else " ?")
    pattern = pattern.removesuffix(" ?")
    if _LATIN.match(letters[-1:]):
        pattern += f"(?!{_LATIN.pattern})"
    elif letters[-1:].isdigit():
        pattern += "(?![0-9]|d[0-9])"
    return letters[:1], re.compile(pattern)


class Scanner:
    def __init__(self, typed: Typed, context: Context) -> None:
        self.typed = typed
        self.context = context
        self._text = typed.folded
        self._indexes: dict[str, dict[str, list[tuple[re.Pattern[str], str]]]] = {}
        self._seen: dict[tuple[str, int], list[Match]] = {}

    def matches(self, terminals: Collection[str], position: int, limit: int) -> list[Match]:
        """Known words and numbers, the longest first, and then free text, which ends by `limit`."""
        known = [match for terminal in terminals if terminal not in _FREE for match in self.known(terminal, position)]
        known.sort(key=lambda match: (-match.end, _RANKS.get(match.terminal, _KEYWORD_RANK)))
        # A name of several words ends before the first word that means something else.
        name_ends = any(not self.splits_word(match.end) or self._text[match.end].isdigit() for match in known)
        return known + [
            match
            for terminal in _FREE
            if terminal in terminals and not (terminal == "MORE" and name_ends)
            for match in self._free(terminal, position, limit)
        ]

    def known(self, terminal: str, position: int) -> list[Match]:
        if (terminal, position) not in self._seen:
            self._seen[terminal, position] = list(self._scan(terminal, position))
        return self._seen[terminal, position]

    def splits_word(self, position: int) -> bool:
        pair = self._text[max(position - 1, 0) : position + 1]
        return len(pair) == 2 and pair.isalnum()

    def is_hedged(self, start: int, end: int) -> bool:
        """Whether these words make a condition or a choice of what is said beside them."""
        return any(
            (not self.splits_word(at) and self.known("HEDGE", at))
            or any(not self.splits_word(ending.end) for ending in self.known("HEDGING_ENDING", at))
            for at in range(start, min(end, start + limits.SENTENCE_LENGTH))
        )

    def _scan(self, terminal: str, position: int) -> Iterator[Match]:
        if terminal in _PATTERNS:
            if found := _PATTERNS[terminal].match(self._text, position):
                hour = self.known("HOUR", found.end()) if terminal == "TIME" else []
                yield Match(terminal, position, hour[0].end if hour else found.end(), found[0].replace(" ", ""))
        elif terminal in _FORMULAS:
            read = read_formula(self._text, position) if _FORMULA_START.match(self._text, position) else None
            if read and _FORMULAS[terminal](read.formula):
                yield Match(terminal, position, read.end, read.formula)
        else:
            yield from self._words(terminal, position)

    def _words(self, terminal: str, position: int) -> list[Match]:
        if quoted := QUOTED.match(self._text, position):
            start, end = quoted.span("inside")
            inside = [match for match in self._spelt(terminal, start) if match.end == end]
            return [match._replace(start=position, end=quoted.end()) for match in inside]
        found = self._spelt(terminal, position)
        if terminal in glossary.NAMES:
            # A name that is written out is never its own nickname and then something else.
            found = list({match.value: match for match in sorted(found, key=lambda each: each.end)}.values())
        if terminal == "PARTNER" or (terminal == "OWNER" and not self.context.is_gm):
            # Free text may follow these, of which a name with a particle is a part: `/bond 렌은 내 은인이다`.
            apart = (match for match in found if self._text[match.end : match.end + 1] in " :,")
            return [match for match in apart if not self._is_plain_word(match)]
        # Where 드론2 is a name, it is never 드론 and a 2.
        longest = max((match.end for match in found), default=0)
        return [
            match
            for match in found
            if terminal not in glossary.NAMES or match.end == longest or self._text[match.end] == " "
        ]

    def _is_plain_word(self, name: Match) -> bool:
        figure = self.context.game.figure(FigureId(int(name.value)))
        return is_plain_word(self.typed.kept[name.start : name.end], figure)

    def _spelt(self, terminal: str, position: int) -> list[Match]:
        if terminal not in self._indexes:
            self._indexes[terminal] = {}
            for word, value in dict.fromkeys(glossary.spellings(terminal, self.context)):
                initial, pattern = _spelling(word)
                self._indexes[terminal].setdefault(initial, []).append((pattern, value))
        if (candidates := self._indexes[terminal].get(self._text[position : position + 1])) is None:
            return []
        found = ((pattern.match(self._text, position), value) for pattern, value in candidates)
        return list(dict.fromkeys(Match(terminal, position, each.end(), value) for each, value in found if each))

    def _free(self, terminal: str, start: int, limit: int) -> list[Match]:
        after_dice = terminal == "LABEL" and self._text[start - 1].isdigit()
        if start >= limit or (self.splits_word(start) and not after_dice):
            return []
        ends = self._free_ends(terminal, start, limit)
        return [Match(terminal, start, end, self.typed.unquoted(start, end)) for end in ends]

    def _free_ends(self, terminal: str, start: int, limit: int) -> list[int]:
        if terminal in ("WORD", "TITLE", "BEFORE_BRACKET") and (quoted := QUOTED.match(self._text, start, limit)):
            return [quoted.end()]
        if (found := _FREE[terminal].match(self._text, start, limit)) is None:
            return []
        inside = range(start + 1, min(found.end(), start + limits.SENTENCE_LENGTH))
        match terminal:
            case "CONDITION":
                return [at - (self._text[at - 1] == " ") for at in inside if self.known("TILL", at)]
            case "CAUSE":
                ends = (at for at in range(start + 1, found.end() + 1) if self._text[at - 1] != " ")
                return [] if self.is_hedged(start, found.end()) else list(ends)[: limits.NAME_LENGTH]
            case "NOTE" if found[0].endswith(")"):
                return [found.end(), found.end() - 1]
            case "WORDING":
                return [at for at in inside if self._text[at] == " "] or [found.end()]
            case "WORD" if count := _RUN_ON_COUNT.search(self._text, start + 1, found.end()):
                return [count.start(), found.end()] if found.end() == limit else [found.end()]
        return [found.end()]
