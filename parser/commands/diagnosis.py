"""Says why a command fitted no rule, from how far the search got."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine import limits
from engine.errors import Refused, RuleProblem
from engine.ids import FigureId
from engine.text import folded
from parser.commands import glossary
from parser.commands.grammar import Search
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.typed import QUOTED
from parser.lalr import END

_SHORTEST_MISTYPED = 4
_CLOSE_ENOUGH = 65
_MOST_WORDS_IN_A_NAME = 3

# What a terminal is called in a message. Where several could have come next, the first of these is asked for.
_KINDS = {
    "ITEM": "item",
    "FIGURE": "figure",
    "FIELD": "setting",
    "DICE": "dice",
    "AMOUNT": "amount",
    "FORMULA": "amount",
    "NUMBER": "number",
    "SUM": "number",
    "COUNT": "time",
    "DEBILITY": "debility",
    "RANGE": "range",
    "OPTION": "option",
    "MOVE": "move",
    "ANY_MOVE": "move",
    "HOLD_MOVE": "move",
    "STAT": "stat",
    "STATUS": "status",
    "CLASS": "class",
    "ANOTHER": "figure",
    "SOURCE": "figure",
    "TARGET": "figure",
    "CHARACTER": "character",
    "PARTNER": "character",
    "CLOCK": "clock",
    "WORD": "name",
    "TEXT": "text",
    "TOPIC": "topic",
    "COMMAND": "command",
    "MODE": "mode",
    "LANGUAGE": "language",
    "SWITCH": "switch",
    "KEEPING": "keeping",
    "TIME": "time",
    "UNIT": "time",
    "THROUGH": "time",
}


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The closest in spelling, else one that it is a whole word of. A slip of one Hangul key is a small difference."""
    names = list(known)
    close = process.extract(word, names, scorer=fuzz.ratio, processor=_letters, score_cutoff=_CLOSE_ENOUGH)
    best = process.extractOne(word, [name for name, *_ in close], scorer=OSA.distance, processor=_letters)
    longer = (name for name in names if folded(word) in map(folded, re.findall(r"\w+", name)))
    return best[0] if best else next(longer, None)


def one_slip_from(word: str, known: Iterable[str]) -> str | None:
    names = [name for name in known if len(_letters(name)) >= _SHORTEST_MISTYPED]
    best = process.extractOne(word, names, scorer=OSA.distance, processor=_letters, score_cutoff=1)
    return best[0] if best else None


def _letters(word: str) -> str:
    return unicodedata.normalize("NFD", folded(word))


def diagnose(search: Search) -> Refused:
    position, typed = search.furthest, search.scanner.typed
    wanted = [terminal for terminal in _KINDS if terminal in search.wanted]
    likeliest = _KINDS[wanted[0]] if wanted else "other"
    if position >= len(typed.kept):
        return CommandRefused(CommandProblem.MISSING, position, what=likeliest)
    named = search.scanner.known("PARTNER", position)
    if named and "OWNER" in search.wanted and not search.scanner.known("OWNER", position):
        other = search.scanner.context.game.figure(FigureId(int(named[0].value)))
        return Refused(RuleProblem.NOT_YOUR_CHARACTER, name=other.name)

    kind_of = {
        word: _KINDS[terminal]
        for terminal in reversed(wanted)
        for word, _ in glossary.spellings(terminal, search.scanner.context)
    }
    phrases = _phrases(search)
    for phrase in phrases:
        alike = [word for word in kind_of if word.count(" ") >= phrase.count(" ")]
        if (close := nearest(phrase, alike)) and folded(close) != folded(phrases[0]):
            return CommandRefused(CommandProblem.UNKNOWN, position, close, word=phrase, what=kind_of[close])
    if not wanted or (END in search.wanted and search.read_any):
        return CommandRefused(CommandProblem.UNEXPECTED, position, word=phrases[0])
    return CommandRefused(CommandProblem.UNKNOWN, position, word=phrases[0], what=likeliest)


def _phrases(search: Search) -> list[str]:
    """The word that did not fit, then it with the next, and so on."""
    typed, start = search.scanner.typed, search.furthest
    if quoted := QUOTED.match(typed.folded, start):
        return [typed.unquoted(*quoted.span())]
    words = re.split(r",? ", typed.kept[start : start + limits.SENTENCE_LENGTH])[:_MOST_WORDS_IN_A_NAME]
    return [" ".join(words[: count + 1]) for count in range(len(words))]
