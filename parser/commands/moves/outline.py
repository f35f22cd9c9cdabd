"""Cuts the lines of a written move into sections, at their headings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.pack.model import Outcome, Rolling
from parser.commands.context import CommandContext
from parser.commands.moves.excerpts import HEADINGS, Excerpt, Line, end_of
from parser.commands.parts import Parts

BEST = "best"
HIT = (Outcome.STRONG, Outcome.WEAK)
Span = tuple[int | None, int | None]
"""The least and the most of a tier's totals."""

_BULLET = re.compile(r"(?:[*•·◦▪‣ㆍ・✴✦①-⑩]|-(?![0-9])|[0-9]{1,2}[.)](?![0-9])) ?")
_BREAK = re.compile(r"(?P<stop>[.!?;])[)\"]? ?[*✴✦]? ?|, ?| ?[✴✦] ?| / ")
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")
_AFTER_A_HEADING = re.compile(r"(?:[ ,:→>=]|-(?![0-9]))*")


@dataclass(slots=True, eq=False)
class Section:
    heading: str
    """One of `HEADINGS`, or "note" for a paragraph that belongs to none."""
    line: int
    typed: str = ""
    """The heading's own words."""
    span: Span = (None, None)
    outcomes: tuple[str, ...] = ()
    """The results that a tier speaks of, by the names of the move's fields. With none, the game has no such tier."""
    sentences: list[str] = field(default_factory=list)
    bullets: list[Line] = field(default_factory=list)

    def add(self, text: str) -> None:
        self.sentences += sentences_in(text.strip(" ,;/*✴✦"))

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def sentences_in(text: str) -> list[str]:
    return list(filter(None, _SENTENCE_GAP.split(text)))


def headed(heading: str, sections: Iterable[Section]) -> list[Section]:
    return [section for section in sections if section.heading == heading]


def bullet_end(line: Excerpt) -> int:
    bullet = _BULLET.match(line.kept) or _BULLET.match(line.folded)
    return bullet.end() if bullet else 0


def outline(lines: Iterable[Line], context: CommandContext) -> list[Section]:
    """What comes before any heading is the trigger."""
    sections: list[Section] = []
    for number, text in lines:
        sections = sections or [Section("trigger", number)]
        excerpt = Excerpt(text, context)
        start = bullet_end(excerpt)
        if start and not excerpt.read(["tier"], start):
            sections[-1].bullets.append(Line(number, excerpt.kept[start:]))
            continue
        if _is_closed(sections) and not excerpt.read(HEADINGS, start):
            sections.append(Section("note", number))
        _cut(excerpt, start, number, sections)
    return sections


def _is_closed(sections: list[Section]) -> bool:
    """Whether a new line is no part of the last tier: that one has its list, or shares a paragraph with another."""
    last = sections[-1]
    shares_line = sum(each.line == last.line for each in headed("tier", sections)) > 1
    return last.heading in ("tier", "spending") and bool(last.bullets or (last.sentences and shares_line))


def _cut(excerpt: Excerpt, start: int, line: int, sections: list[Section]) -> None:
    breaks = _BREAK.finditer(excerpt.folded, start)
    places = [(start, True), *((each.end(), bool(each["stop"])) for each in breaks)]
    done = start
    for place, starts_sentence in places:
        if place < done:
            continue
        heading = excerpt.read(HEADINGS if starts_sentence else ["tier"], place)
        if heading and (section := _section(heading, line, starts_sentence)):
            sections[-1].add(excerpt.kept[done:place])
            sections.append(section)
            gap = _AFTER_A_HEADING.match(excerpt.folded, end_of(heading))
            done = gap.end() if gap else end_of(heading)
        elif starts_sentence and sections[-1].heading in ("tier", "note") and _speaks_of_spending(excerpt, place):
            sections[-1].add(excerpt.kept[done:place])
            sections.append(Section("spending", line))
            done = place
    sections[-1].add(excerpt.kept[done:])


def _speaks_of_spending(excerpt: Excerpt, start: int) -> bool:
    sentence = Excerpt(_SENTENCE_GAP.split(excerpt.kept[start:], 1)[0], excerpt.scanner.context)
    return bool(sentence.words("HOLD") and sentence.words("SPENDING") and not sentence.read(["hold"], 0))


def _section(heading: Parts, line: int, starts_sentence: bool) -> Section | None:
    typed = heading.as_typed(heading.words[0], heading.words[-1])
    if heading.tree.data == "spending" and heading.number() not in (None, 1):  # an option costs 1
        return None
    if heading.tree.data != "tier":
        return Section(heading.tree.data, line, typed)
    rolling = heading.context.pack.rolling
    span = _span(heading, rolling)
    outcomes = _outcomes(span, rolling)
    if not (outcomes or starts_sentence) and len(heading.words) == 1:  # "run, 2-3 guards follow"
        return None
    return Section("tier", line, typed, span, outcomes)


def _span(tier: Parts, rolling: Rolling) -> Span:
    if named := tier.value("OUTCOME"):
        spans: dict[str, Span] = {
            "strong": (rolling.strong, None),
            "hit": (rolling.weak, None),
            "weak": (rolling.weak, rolling.strong - 1),
            "miss": (None, rolling.weak - 1),
        }
        return spans[named]
    written = tier.text("TIER") or tier.text("NUMBER") + ("+" if tier.has("OR_MORE") else "-")
    first, *last = map(int, re.findall("[0-9]{1,9}", written))
    return (first, last[0]) if last else (first, None) if written.endswith("+") else (None, first)


def _outcomes(span: Span, rolling: Rolling) -> tuple[str, ...]:
    least, most = span
    if least is not None and least >= rolling.strong:
        return (Outcome.STRONG,) if least == rolling.strong else (BEST,) if most is None else ()
    if least == rolling.weak:
        return HIT if most is None else (Outcome.WEAK,) if most == rolling.strong - 1 else ()
    if least in (None, 1, 2) and most == rolling.weak - 1:
        return (Outcome.MISS,)
    return (Outcome.WEAK, Outcome.MISS) if span == (None, rolling.strong - 1) else ()
