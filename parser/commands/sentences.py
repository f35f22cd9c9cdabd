"""Reads the sentences in which a GM keeps the books, and passes over all other narration."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from enum import auto
from functools import cache
from typing import NamedTuple

from engine.commands import Command
from engine.errors import Problem, Refused
from parser.commands.builders import bonuses, harm, rolling
from parser.commands.context import CommandContext
from parser.commands.grammar import Grammar, Punctuation, Search
from parser.commands.mistakes import CommandProblem
from parser.commands.nicknames import without_suffixes
from parser.commands.parts import Parts
from parser.commands.scanner import Scanner
from parser.commands.typed import Typed, tidy
from parser.commands.words import by_language
from parser.text import Formatted, Segments, segment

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
_GRAMMARS = [Grammar(f"{language}/sentences.lark", list(_BUILDERS)) for language in by_language()]

_NEW_LINE = "¶"
"""Put after a sentence that ends its line, since tidying makes a line break a mere space."""
# A sentence that trails off (…) into more words has not ended.
_PUNCTUATION = Punctuation(
    fillers=" ,:()[]*@", ending=re.compile(r"[ ,)\]*~.!…]*($|¶)|[ )\]*~]*(\.|!+)[)\]*]* "), skips_particles=False
)
_LIST_MARK = re.compile(r" ?[,;]")
_LISTED = Punctuation(_PUNCTUATION.fillers, _LIST_MARK, skips_particles=False, greedy=True)
_LEAD_IN = re.compile(r"[ ,(\[*@]*")
_STOP = re.compile(r"(?<![.!?…。])[.!?…。]++[)\]*]*+$")
_ENDS_LINE = re.compile(r" *\n")
_FORMULA = re.compile(r"(?<![a-z])d?[0-9]+(?: ?[d+*×-] ?d?[0-9]+)*")
_DIGIT = re.compile("[0-9]")
MOST_ENTRIES = 100


class SentenceProblem(Problem):
    TOO_MUCH_BOOKKEEPING = auto()


class _Sentence(NamedTuple):
    start: int
    end: int
    is_last: bool


def read_gm_sentences(text: str, context: CommandContext, formatting: Sequence[Formatted] = ()) -> Iterator[Command]:
    """Each sentence of a message that keeps the books, in order. In a reply, the last may be only a move.

    Raises `Refused` for such a sentence that cannot be carried out, and for more than `MOST_ENTRIES` entries.
    """
    typed, sentences = _tidied(segment(text, formatting), context)
    scanner = Scanner(typed, context)
    read_to = entries = 0
    for sentence in sentences:
        if read_to <= sentence.start < sentence.end and (clauses := _read_or_refuse(scanner, sentence)):
            read_to, entries = clauses[-1].words[-1].end, entries + len(clauses)
            if entries > MOST_ENTRIES:
                raise Refused(SentenceProblem.TOO_MUCH_BOOKKEEPING, most=MOST_ENTRIES)
            yield from [_BUILDERS[parts.tree.data](parts) for parts in clauses]


def _tidied(segments: Segments, context: CommandContext) -> tuple[Typed, list[_Sentence]]:
    """The sentences as one text, because a name such as Dr. Sentry runs across two, and where each lies in it."""
    text = without_suffixes(segments.in_character, context)
    pieces, masked, spans, length = [], [], [], 0
    for start, end in segments.sentences():
        if words := tidy(text[start:end]).rstrip():
            gap = _NEW_LINE if _ENDS_LINE.match(text, end) else " "
            pieces.append(words + gap)
            masked.append(tidy(_masked(text, segments, start, end)).rstrip() + gap)
            spans.append((length, length + len(_STOP.sub("", words).rstrip())))
            length += len(words) + 1
    last = max((place for place, piece in enumerate(pieces) if any(map(str.isalnum, piece))), default=0)
    typed = Typed("".join(pieces), kept_as="".join(masked))
    return typed, [_Sentence(*span, place >= last) for place, span in enumerate(spans)]


def _masked(text: str, segments: Segments, start: int, end: int) -> str:
    pairs = zip(text[start:end], segments.masked[start:end], strict=True)
    return "".join(shown if letter.isalnum() else letter for letter, shown in pairs)


def _read_or_refuse(scanner: Scanner, sentence: _Sentence) -> list[Parts]:
    """A refusal stands only for bookkeeping. Narration may hold any number, and run on as it likes."""
    try:
        return _read_sentence(scanner, sentence)
    except Refused as refusal:
        words = scanner.typed.folded[sentence.start : sentence.end]
        if refusal.problem is CommandProblem.TOO_INVOLVED and _DIGIT.search(words):
            raise
        with_small_numbers = Typed(_FORMULA.sub("1", words))
        whole, fits = _Sentence(0, len(with_small_numbers.kept), sentence.is_last), False
        with suppress(Refused):
            fits = bool(_read_sentence(Scanner(with_small_numbers, scanner.context), whole))
        if fits or refusal.problem is SentenceProblem.TOO_MUCH_BOOKKEEPING:
            raise
        return []


def _read_sentence(scanner: Scanner, sentence: _Sentence) -> list[Parts]:
    text = scanner.typed.folded
    first = _past_lead_in(text, sentence.start)
    for start in (first, *(_past_lead_in(text, opener.end) for opener in scanner.known("OPENER", first))):
        if scanner.matches(_openings(), start, sentence.end) and (
            clauses := _read_list(scanner, sentence._replace(start=start))
        ):
            return clauses
    return []


def _past_lead_in(text: str, position: int) -> int:
    lead_in = _LEAD_IN.match(text, position)
    return lead_in.end() if lead_in else position


@cache
def _openings() -> frozenset[str]:
    return frozenset(first for grammar in _GRAMMARS for rule in _BUILDERS for first in grammar.parser.openings(rule))


def _read_list(scanner: Scanner, sentence: _Sentence) -> list[Parts]:
    """One entry, or several with commas between: `유나 3 피해, 렌 2 피해`. Unless all of them fit, none counts."""
    text, start, clauses = scanner.typed.folded, sentence.start, list[Parts]()
    while len(clauses) <= MOST_ENTRIES:
        rest = sentence._replace(start=start)
        if last := _read(scanner, rest, _PUNCTUATION):
            return [] if clauses and last.tree.data == "reply" else [*clauses, last]
        listed = _read(scanner, rest, _LISTED) if _LIST_MARK.search(text, start, sentence.end) else None
        if listed is None or listed.tree.data == "reply":
            return []
        clauses.append(listed)
        start = _past_lead_in(text, listed.words[-1].end + 1)
        start = next((_past_lead_in(text, word.end) for word in scanner.known("JOINER", start)), start)
    raise Refused(SentenceProblem.TOO_MUCH_BOOKKEEPING, most=MOST_ENTRIES)


def _read(scanner: Scanner, sentence: _Sentence, punctuation: Punctuation) -> Parts | None:
    for rule in _BUILDERS:
        if rule == "reply" and not (sentence.is_last and scanner.context.replied_to):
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
