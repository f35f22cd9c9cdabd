"""Cuts the lines of a written move into sections, at their headings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.pack.model import Outcome, Rolling
from parser.commands.context import CommandContext
from parser.commands.moves.excerpts import HEADINGS, Excerpt, end_of, mistake
from parser.commands.parts import Parts

_BULLET = re.compile(r"(?:[*•·◦▪‣ㆍ・✴✦①-⑩]|-(?![0-9])|[0-9]{1,2}[.)](?![0-9])) ?")
_BREAK = re.compile(r"(?P<stop>[.!?;]) ?[✴✦]? ?|, ?| ?[✴✦] ?| / ")
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")
_AFTER_A_HEADING = re.compile(r"(?:[ ,:→>=]|-(?![0-9]))*")
_HIT = (Outcome.STRONG, Outcome.WEAK)


class Line(NamedTuple):
    number: int
    text: str


@dataclass(slots=True)
class Section:
    heading: str
    """One of `HEADINGS`."""
    line: int
    outcomes: tuple[Outcome, ...] = ()
    sentences: list[str] = field(default_factory=list)
    bullets: list[Line] = field(default_factory=list)

    def add(self, text: str) -> None:
        self.sentences += filter(None, _SENTENCE_GAP.split(text.strip(" ,;/✴✦")))


def outline(lines: Iterable[Line], context: CommandContext) -> list[Section]:
    """What comes before any heading is the trigger."""
    sections: list[Section] = []
    for number, text in lines:
        sections = sections or [Section("trigger", number)]
        excerpt = Excerpt(text, context)
        bullet = _BULLET.match(excerpt.kept) or _BULLET.match(excerpt.folded)
        start = bullet.end() if bullet else 0
        if bullet and not excerpt.read(["tier"], start):
            sections[-1].bullets.append(Line(number, excerpt.kept[start:]))
        else:
            _cut(excerpt, start, number, sections)
    return sections


def _cut(excerpt: Excerpt, start: int, line: int, sections: list[Section]) -> None:
    breaks = _BREAK.finditer(excerpt.folded, start)
    places = [(start, True), *((each.end(), bool(each["stop"])) for each in breaks)]
    done = start
    for place, starts_sentence in places:
        heading = excerpt.read(HEADINGS if starts_sentence else ["tier"], place) if place >= done else None
        if heading and (section := _section(heading, line, starts_sentence)):
            sections[-1].add(excerpt.kept[done:place])
            sections.append(section)
            gap = _AFTER_A_HEADING.match(excerpt.folded, end_of(heading))
            done = gap.end() if gap else end_of(heading)
    sections[-1].add(excerpt.kept[done:])


def _section(heading: Parts, line: int, starts_sentence: bool) -> Section | None:
    if heading.tree.data != "tier":
        return Section(heading.tree.data, line)
    rolling = heading.context.pack.rolling
    if outcomes := _outcomes(heading, rolling):
        return Section("tier", line, outcomes)
    if not starts_sentence and len(heading.words) == 1:  # "run, 2-3 guards follow"
        return None
    tiers = ", ".join(rolling.spans.values())
    raise mistake(line, "odd_tier", word=heading.as_typed(heading.words[0], heading.words[-1]), tiers=tiers)


def _outcomes(tier: Parts, rolling: Rolling) -> tuple[Outcome, ...]:
    if named := tier.value("OUTCOME"):
        return _HIT if named == "hit" else (Outcome(named),)
    span = tier.text("TIER").replace("~", "-") or tier.text("NUMBER") + ("+" if tier.has("OR_MORE") else "-")
    return {
        f"{rolling.strong}+": (Outcome.STRONG,),
        f"{rolling.weak}+": _HIT,
        f"{rolling.weak}-{rolling.strong - 1}": (Outcome.WEAK,),
        f"{rolling.weak - 1}-": (Outcome.MISS,),
    }.get(span, ())
