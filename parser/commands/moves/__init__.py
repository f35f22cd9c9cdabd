"""Reads a move that a GM writes in chat, the way a rulebook writes it.

Its lines are cut into sections (`outline`), whose sentences are searched for `mechanics` and made into `results`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, count

from msgspec.structs import replace

from engine.errors import require_short
from engine.pack.model import Move, Outcome
from engine.text import folded, verbatim
from parser.commands.context import CommandContext
from parser.commands.diagnosis import nearest
from parser.commands.glossary import spellings
from parser.commands.moves.excerpts import Excerpt, end_of, mistake
from parser.commands.moves.outline import Line, Section, outline
from parser.commands.moves.results import Results
from parser.commands.parts import Parts
from parser.commands.typed import tidy
from parser.terms import move_spellings, split_title, stat_ids

_LONGEST = 2_000
_LONGEST_ID = 32
_LINE_BREAK = re.compile(r"\r\n|[\r\n|]")
_ADDED_WORD = re.compile(r"\+ ?([^\W\d]\w*)")
_QUOTES = "\"'“”‘’「」 "


@dataclass(frozen=True, slots=True)
class WrittenMove:
    key: str
    move: Move
    lines: Mapping[str, int]
    """The line of the message that each of the move's fields came from."""


def read_move(text: str, context: CommandContext, first_line: int = 1) -> WrittenMove:
    """Raises a `CommandRefused` that names its line. The pack's checks say whether the move suits the pack."""
    require_short(text, _LONGEST)
    pieces = enumerate(_LINE_BREAK.split(text.replace("**", "")), first_line)
    lines = [Line(number, words) for number, piece in pieces if (words := tidy(piece).strip())]
    if len(lines) < 2:
        raise mistake(first_line, "only_a_name")
    title, sections = lines[0], outline(lines[1:], context)
    names, rolling = _names(title, context)
    rolling = _take_rolling(sections, context) or rolling
    tiers = _tiers(sections, rolling, title, context)
    triggers = _headed("trigger", sections)
    if not (trigger := " ".join(sentence for section in triggers for sentence in section.sentences)):
        raise mistake(triggers[0].line, "no_trigger")

    old_key, old = _replaced(names, context)
    key = old_key or _free_key(names[0], context)
    results = Results(sections, context)
    outcomes = {name: results.result(each) for name, each in tiers.items()}
    hold, hold_line = results.hold(key[:_LONGEST_ID])
    examples = _headed("examples", sections)
    move = Move(
        name=verbatim(names[0]),
        aliases=names[1:],
        trigger=verbatim(trigger),
        examples=_phrases(examples),
        stats=tuple(dict.fromkeys(match.value for match in rolling.all("STAT"))) if rolling else (),
        adds_bonds=bool(rolling and rolling.has("BONDS")),
        dice=rolling.value("DICE") if rolling else None,
        strong=outcomes.get(Outcome.STRONG),
        weak=outcomes.get(Outcome.WEAK),
        miss=outcomes.get(Outcome.MISS),
        always=outcomes.get("always"),
        hold=hold,
        from_chat=True,
    )
    places = {
        name: each[-1].line for name, each in {**tiers, "trigger": triggers, "examples": examples}.items() if each
    }
    places |= {"name": title.number, "hold": hold_line or title.number, "dice": triggers[0].line}
    return WrittenMove(key, _in_place_of(old, move) if old else move, places)


def _headed(heading: str, sections: Sequence[Section]) -> list[Section]:
    return [section for section in sections if section.heading == heading]


def _find_rolling(excerpt: Excerpt) -> Parts | None:
    return next(filter(None, (excerpt.read(["rolling"], start) for start in excerpt.word_starts())), None)


def _names(title: Line, context: CommandContext) -> tuple[tuple[str, ...], Parts | None]:
    """`Ghost Dive / 고스트 다이브 (+INT)`: its names, and perhaps what it is rolled with."""
    untagged, stat = split_title(title.text, stat_ids(context.pack))
    words, plus, added = (untagged, "+", stat) if stat else title.text.partition("+")
    rolling = Excerpt(plus + added, context).read(["rolling"], 0)
    named = words.rstrip("([ ") if rolling else title.text
    names = tuple(name for each in named.split("/") if (name := each.strip(f"{_QUOTES}:#")))
    if not names or not any(map(str.isalnum, names[0])):
        raise mistake(title.number, "no_name")
    return names, rolling


def _take_rolling(sections: Sequence[Section], context: CommandContext) -> Parts | None:
    """A sentence that says nothing else is no part of the trigger."""
    for section in _headed("trigger", sections):
        for sentence in section.sentences:
            if rolling := _find_rolling(Excerpt(sentence, context)):
                if rolling.words[0].start == 0 and not sentence[end_of(rolling) :].strip("."):
                    section.sentences.remove(sentence)
                return rolling
    return None


def _tiers(
    sections: Sequence[Section], rolling: Parts | None, title: Line, context: CommandContext
) -> dict[str, list[Section]]:
    """The sections that speak of each outcome, by the name of the move's field."""
    rolled, stated = _headed("tier", sections), _headed("result", sections)
    if not rolled and not rolling:
        return {"always": stated or [_after_the_trigger(sections[0])]}
    if stated:
        raise mistake(stated[0].line, "result_with_roll")
    if not rolling:
        raise _no_stat(sections, title, context)
    # What holds for any hit is told before what a tier adds to it.
    rolled.sort(key=lambda section: -len(section.outcomes))
    tiers = {outcome.value: [each for each in rolled if outcome in each.outcomes] for outcome in Outcome}
    for outcome in (Outcome.STRONG, Outcome.WEAK):
        if not tiers[outcome]:
            raise mistake((rolled or sections)[-1].line, "no_tier", word=context.pack.rolling.spans[outcome])
    return {name: each for name, each in tiers.items() if each}


def _no_stat(sections: Sequence[Section], title: Line, context: CommandContext) -> Exception:
    for line, sentence in (title, *((each.line, " ".join(each.sentences)) for each in _headed("trigger", sections))):
        if added := _ADDED_WORD.search(sentence):
            close = nearest(added[1], (word for word, _ in spellings("STAT", context)))
            return mistake(line, "unknown_stat", close, word=added[1])
    return mistake(sections[0].line, "no_stat")


def _after_the_trigger(trigger: Section) -> Section:
    """In a move with no roll, what happens is all that follows the first sentence, or else the first comma."""
    first, *rest = trigger.sentences or [""]
    if not rest:
        first, *rest = first.split(", ", 1)
    if not rest:
        raise mistake(trigger.line, "no_result")
    trigger.sentences = [first]
    return Section("result", trigger.line, sentences=rest)


def _phrases(sections: Sequence[Section]) -> tuple[str, ...]:
    lines = (text for each in sections for text in (*each.sentences, *(bullet.text for bullet in each.bullets)))
    phrases = (phrase.strip(f"{_QUOTES}.") for line in lines for phrase in re.split(r"[,;/、，]", line))
    return tuple(dict.fromkeys(filter(None, phrases)))


def _replaced(names: Sequence[str], context: CommandContext) -> tuple[str | None, Move | None]:
    name, spellings = folded(names[0]), move_spellings(context.pack)
    key = next((key for key, words in spellings.items() if name in map(folded, words)), None)
    return key, context.pack.moves[key] if key else None


def _in_place_of(old: Move, new: Move) -> Move:
    """A rewritten move of the pack keeps what chat has no way to say: its translations, and its ties to gear."""
    if old.from_chat and "" in old.name:
        return new
    aliases = tuple(dict.fromkeys((*old.aliases, *new.aliases)))
    attack = old.attack if new.stats == old.stats and not new.adds_bonds else None
    return replace(new, name=old.name, aliases=aliases, attack=attack, gear_may_cover=old.gear_may_cover)


def _free_key(name: str, context: CommandContext) -> str:
    """Two names may differ only past the length of an id."""
    stem = re.sub(r"\W+", "_", name.casefold()).strip("_")
    suffixes = chain([""], (f"_{number}" for number in count(2)))
    keys = (stem[: _LONGEST_ID - len(suffix)] + suffix for suffix in suffixes)
    return next(key for key in keys if key not in context.pack.moves)
