"""The lexer: which of the terminals that may come next stand at a position, best first."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from engine import limits
from engine.dice import has_dice
from engine.ids import FigureId
from parser.commands import glossary
from parser.commands.amounts import amounts_at
from parser.commands.context import CommandContext
from parser.commands.nicknames import is_plain_word
from parser.commands.spellings import Spellings
from parser.commands.typed import QUOTED, Typed
from parser.quantities import quantity_at

_NUMBER = r"[0-9]+(?![0-9]|d[0-9]|df\b|\.[0-9])"
_PATTERNS = {
    "NUMBER": re.compile(_NUMBER),
    "COUNT": re.compile(_NUMBER),
    "SIGNED": re.compile(rf"[+-] ?{_NUMBER}"),
    "TIER": re.compile(r"[0-9]{1,3}([-~][0-9]{1,3}| [-~] [0-9]{1,3}(?=[^ ]| [^0-9])| ?[+-])(?![0-9]|d[0-9])"),
    "ROLLS": re.compile(r".+"),
    "TIME": re.compile(r"(2[0-4]|[01]?[0-9])(:[0-5][0-9])?(?![0-9:])"),
    "ZONE": re.compile(r"[a-z]+(/[a-z][a-z0-9_+-]*){1,2}|(utc|gmt)(?![a-z0-9+-])"),
}
_QUANTITIES = ("PIECE_COUNT", "SUM")
_FORMULAS: dict[str, Callable[[str], bool]] = {
    "FORMULA": lambda formula: True,
    "AMOUNT": lambda formula: formula[0] not in "+-",
    "BLOW": lambda formula: formula[0] not in "+-",
    "CHANGE": lambda formula: formula[0] in "+-",
    "DICE": lambda formula: formula[0] not in "+-" and has_dice(formula),
}

# Free text, in the order that it is tried, which is after all else.
_FREE = {
    "TITLE": re.compile(r"[^:]*[^: ](?= ?:)"),
    "BEFORE_BRACKET": re.compile(r"[^:(]*[^:( ](?= ?\()"),
    "WORD": re.compile(r"""[^ :,"][^ :,]*"""),
    "MORE": re.compile(r"[^ :,0-9]+(?![^ :,])"),
    "NOTE": re.compile(r"[^,;]*[^,; ]"),
    "PHRASE": re.compile(r"[^.,;:!()]*[^.,;:!() ]"),
    "CAUSE": re.compile(r"[^ :,0-9]+( [^ :,0-9]+)?"),
    "CONDITION": re.compile(r".+"),
    "WORDING": re.compile(r".+"),
    "TEXT": re.compile(r".+"),
}
_NOTE = re.compile(r"\[[^\[\]]*\]")
_RUN_ON_COUNT = re.compile(r"(?<![a-z0-9-])[x×][0-9]+$")
# Of two readings of one word, a name comes before a keyword, unless it would only be a second name.
_KEYWORD_RANK = 2
_RANKS = dict.fromkeys(glossary.NAMES, 1) | {"OWNER": 0, "SOURCE": 3, "ANOTHER": 4}


class Match(NamedTuple):
    terminal: str
    start: int
    end: int
    value: str


class Scanner:
    def __init__(self, typed: Typed, context: CommandContext, *, is_command: bool = False) -> None:
        self.typed = typed
        self.context = context
        self._is_command = is_command
        self._text = typed.folded
        self._indexes: dict[str, Spellings] = {}
        self._seen: dict[tuple[str, int], list[Match]] = {}

    def matches(self, terminals: Collection[str], position: int, limit: int) -> list[Match]:
        """Known words and numbers, the longest first, and then free text, which ends by `limit`."""
        known = [match for terminal in terminals if terminal not in _FREE for match in self.known(terminal, position)]
        known.sort(key=lambda match: (-self._reach(match), _RANKS.get(match.terminal, _KEYWORD_RANK)))
        # A name of several words ends before the first word that means something else.
        name_ends = any(not self.splits_word(match.end) or self._text[match.end].isdigit() for match in known)
        return known + [
            match
            for terminal in _FREE
            if terminal in terminals and not (terminal == "MORE" and name_ends)
            for match in self._free(terminal, position, limit)
        ]

    def _reach(self, match: Match) -> int:
        """The readings of one formula are tried in their own order."""
        return self.known(match.terminal, match.start)[0].end if match.terminal in _FORMULAS else match.end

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
        elif terminal in _QUANTITIES:
            quantity = quantity_at(self._text, position, self.context.pack)
            if quantity and not (quantity.is_count if terminal == "SUM" else quantity.is_money):
                yield Match(terminal, position, quantity.end, str(quantity.value))
        elif terminal in _FORMULAS:
            readings = amounts_at(self.typed, position, is_command=self._is_command)
            for formula, end in readings:
                if _FORMULAS[terminal](formula) and not self._has_tag_as_note(position, end):
                    yield Match(terminal, position, end, formula)
        elif terminal == "STAT_BLOCK":
            if self._is_stat_block(position):
                yield Match(terminal, position, len(self._text), "")
        else:
            yield from self._words(terminal, position)

    def _is_stat_block(self, start: int) -> bool:
        """A book's has several lines, an instinct, or an attack in brackets. Nobody types an NPC that way."""
        if "|" in self._text or "\n" in self.typed.original.strip():
            return start < len(self._text)
        for at in range(start, min(len(self._text), limits.DESCRIPTION_LENGTH)):
            if any(self.known("COLON", word.end) for word in self.known("INSTINCT", at)):
                return True
            if self._text[at] == "(":
                inside = [at + 1, *(word.end + 1 for word in self.known("DAMAGE", at + 1))]
                if any(self.known("DICE", each) for each in inside):
                    return True
        return False

    def _has_tag_as_note(self, start: int, end: int) -> bool:
        """Read as a note, `3 [ignores armor]` would look as if it had been heeded."""
        notes = _NOTE.finditer(self._text, start, end)
        starts = (at for note in notes for at in range(*note.span()) if not self.splits_word(at))
        return any(self.known(tag, at) for at in starts for tag in ("IGNORES_ARMOR", "PIERCING"))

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
            self._indexes[terminal] = Spellings(glossary.spellings(terminal, self.context))
        return [
            Match(terminal, position, end, value) for end, value in self._indexes[terminal].at(self._text, position)
        ]

    def _free(self, terminal: str, start: int, limit: int) -> list[Match]:
        if start >= limit or self.splits_word(start):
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
            case "PHRASE":
                return [
                    next((at for at in inside if self._text[at] == " " and self.known("JOINER", at + 1)), found.end())
                ]
            case "NOTE" if found[0].endswith(")"):
                return [found.end(), found.end() - 1]
            case "WORDING":
                return [at for at in inside if self._text[at] == " "] or [found.end()]
            case "WORD" if count := _RUN_ON_COUNT.search(self._text, start + 1, found.end()):
                return [count.start(), found.end()] if found.end() == limit else [found.end()]
        return [found.end()]
