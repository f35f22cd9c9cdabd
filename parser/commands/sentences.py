"""Reads the sentences in which a GM keeps the books, and passes over all other narration."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from engine.commands import Command
from engine.errors import Refused
from parser.commands.builders import bonuses, harm, rolling
from parser.commands.context import Context
from parser.commands.grammar import Grammar, Punctuation, Search
from parser.commands.parts import Parts
from parser.commands.scanner import Scanner
from parser.commands.typed import Typed
from parser.commands.words import by_language

_BUILDERS: dict[str, Callable[[Parts], Command]] = {
    "damage": harm.damage,
    "healing": harm.heal,
    "hp_change": harm.hp_change,
    "forward": bonuses.forward,
    "ongoing": bonuses.ongoing,
    "xp": bonuses.xp,
    "debility": harm.debility,
    "cure": harm.cure,
    "call": rolling.call,
    "reply": rolling.call,
}
_GRAMMARS = [Grammar(f"sentences_{language}.lark", list(_BUILDERS)) for language in by_language()]

# Tidying would make a line break a mere space. After "If you fail:" the sentence goes on.
_NEW_LINE = "¶"
_LINE_BREAK = re.compile(r"(?<![:,\s])[^\S\n]*\n")
# A sentence that trails off (…) into more words has not ended.
_PUNCTUATION = Punctuation(
    fillers=" ,:()[]*@", ending=re.compile(r"[ ,)\]*~.!…]*($|¶)|[ )\]*~]*(\.|!+)[)\]*]* "), skips_particles=False
)
_LIST_MARK = re.compile(r" ?[,;]")
_LISTED = Punctuation(_PUNCTUATION.fillers, _LIST_MARK, skips_particles=False, greedy=True)
# Speech and double brackets are taken whole, so that no sentence starts within them.
_SENTENCE = re.compile(r"""(?:"[^"]*"?|\(\(.*?(?:\)\)|$)|[^.!?…¶"])+""")
_MID_WORD = re.compile(r"(?<=\.)[^ ]")
_LEAD_IN = re.compile(r"[ ,(\[*@]*")
_MOST_SENTENCES = 30


class _Sentence(NamedTuple):
    start: int
    end: int


def read_gm_sentences(text: str, context: Context) -> Iterator[Command]:
    """Each sentence of a message that keeps the books, in order. In a reply, the last may be only a move."""
    scanner = Scanner(Typed(_LINE_BREAK.sub(_NEW_LINE, text.strip())), context)
    read_to = 0
    for sentence in deque(_candidates(scanner), maxlen=_MOST_SENTENCES):
        with suppress(Refused):
            if sentence.start >= read_to and (clauses := _read_list(scanner, sentence)):
                read_to = clauses[-1].words[-1].end
                yield from [_BUILDERS[parts.tree.data](parts) for parts in clauses]


def _candidates(scanner: Scanner) -> Iterator[_Sentence]:
    """The sentences that are in character and begin as one of ours could."""
    text, aside_ends = scanner.typed.folded, 0
    for found in _SENTENCE.finditer(text):
        start, end = found.end() - len(found[0].lstrip()), found.start() + len(found[0].rstrip())
        if start < aside_ends or _MID_WORD.match(text, found.start()):
            continue
        if scanner.known("OUT_OF_CHARACTER", start):
            line_ends = text.find(_NEW_LINE, start)
            aside_ends = len(text) if line_ends < 0 else line_ends
            continue
        with suppress(Refused):
            starts = [_past_lead_in(text, start)]
            starts += [_past_lead_in(text, opener.end) for opener in scanner.known("OPENER", starts[0])]
            yield from (_Sentence(at, end) for at in starts if scanner.matches(_openings(), at, end))


def _past_lead_in(text: str, position: int) -> int:
    lead_in = _LEAD_IN.match(text, position)
    return lead_in.end() if lead_in else position


@cache
def _openings() -> frozenset[str]:
    return frozenset(first for grammar in _GRAMMARS for rule in _BUILDERS for first in grammar.expected(rule, ()))


def _read_list(scanner: Scanner, sentence: _Sentence) -> list[Parts]:
    """One entry, or several with commas between: `유나 3 피해, 렌 2 피해`. Unless all of them fit, none counts."""
    text, start, clauses = scanner.typed.folded, sentence.start, list[Parts]()
    while len(clauses) < _MOST_SENTENCES:
        rest = _Sentence(start, sentence.end)
        if last := _read(scanner, rest, _PUNCTUATION):
            return [] if clauses and last.tree.data == "reply" else [*clauses, last]
        listed = _read(scanner, rest, _LISTED) if _LIST_MARK.search(text, start, sentence.end) else None
        if listed is None or listed.tree.data == "reply":
            break
        clauses.append(listed)
        start = _past_lead_in(text, listed.words[-1].end + 1)
        start = next((_past_lead_in(text, word.end) for word in scanner.known("JOINER", start)), start)
    return []


def _read(scanner: Scanner, sentence: _Sentence, punctuation: Punctuation) -> Parts | None:
    text = scanner.typed.folded
    is_last = not any(map(str.isalnum, text[sentence.end :]))
    for rule in _BUILDERS:
        if rule == "reply" and not (is_last and scanner.context.replied_to):
            continue
        for grammar in _GRAMMARS:
            parts = Search(grammar, rule, scanner, punctuation, limit=sentence.end).read(sentence.start)
            if parts and not _sides_mixed(parts):
                return parts
    return None


def _sides_mixed(parts: Parts) -> bool:
    """In `유나 경비원에게 3 피해` one strikes the other. It takes an "and" to make a list of a character and an NPC."""
    sides = {type(parts.context.game.figure(figure)) for figure in parts.figures()}
    return len(sides) > 1 and not parts.rule("figures").has("AND")
