"""A move with a roll: what is rolled, and which sections speak of each outcome."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from engine.pack.effects import Option
from engine.pack.model import BestResult, Move, MoveResult, Outcome
from engine.rules.effects.choose import Choose
from engine.text import verbatim
from parser.commands.context import CommandContext
from parser.commands.diagnosis import nearest
from parser.commands.glossary import spellings
from parser.commands.moves.clauses import Sentence
from parser.commands.moves.excerpts import CLAUSES, Excerpt, Line, end_of, mistake
from parser.commands.moves.outline import BEST, HIT, Section, headed, outline
from parser.commands.moves.results import Results
from parser.commands.parts import Parts

_ADDED = re.compile(r"\+ ?(?P<word>[^\W\d]\w*)(?P<more> \w+ \w+ \w+)?")
_AFTER_A_LABEL = re.compile(r" ?[:✴✦] ?")


@dataclass(frozen=True, slots=True)
class Roll:
    stats: tuple[str, ...] = ()
    adds_bonds: bool = False
    dice: str | None = None


def _roll(found: Sequence[Parts]) -> Roll:
    stats = dict.fromkeys(word.value for each in found for word in each.all("STAT"))
    return Roll(tuple(stats), found[0].has("BONDS"), found[0].value("DICE"))


def find_roll(title: Line, tagged: Parts | None, sections: Sequence[Section], context: CommandContext) -> Roll | None:
    """None for a move with no roll of its own, though it may speak of another move's."""
    triggers = headed("trigger", sections)
    excerpts = [Excerpt(sentence, context) for each in triggers for sentence in each.sentences]
    found = next(filter(None, (each.find(["rolling"]) for each in excerpts)), None)
    tiers = headed("tier", sections) or [each for _, own in _by_option(sections, context) for each in own]
    outcomes = {outcome for each in tiers for outcome in each.outcomes}
    if found and Excerpt(found.scanner.typed.kept, context).words("INSTEAD_OF") and not outcomes >= set(HIT):
        return None
    if rolling := found or tagged:
        ends_sentence = not rolling.scanner.typed.kept[end_of(rolling) :].strip(".") and rolling.has("STAT")
        return _roll([rolling]) if outcomes - {BEST} or (ends_sentence and not tiers and found) else None
    if not outcomes >= set(HIT):
        return None
    ways = [Excerpt(bullet.text, context).find(["rolling"]) for each in triggers for bullet in each.bullets]
    if any(ways):  # "If you do it by powering through, +STR"
        return _roll(list(filter(None, ways)))
    if any(each.find(["on_move"]) for each in excerpts) and len(tiers) == 1 and tiers[0].line == sections[0].line:
        return None
    for line, text in (title, *((each.line, each.text) for each in triggers)):
        if (added := _ADDED.search(text)) and not added["more"]:
            close = nearest(added["word"], (word for word, _ in spellings("STAT", context)))
            raise mistake(line, "unknown_stat", close, word=added["word"])
    if any(each.words("ROLL_NOUN") for each in excerpts):
        return Roll()
    if len(tiers) > 1 or tiers[0].line != sections[0].line:
        raise mistake(sections[0].line, "no_stat")
    return None


def read_rolled(move: Move, sections: list[Section], results: Results, context: CommandContext) -> Move:
    """`move` with its trigger and its results."""
    if stated := headed("result", sections):
        raise mistake(stated[0].line, "result_with_roll")
    trigger = _trigger(sections, results, context)
    if not headed("tier", sections) and (options := _by_option(sections, context)):
        sections[0].bullets.clear()
        return replace(move, trigger=verbatim(trigger), **_choices(options, results, context))
    outcomes = {name: results.result(each) for name, each in _tiers(sections, context).items()}
    if best := outcomes.get(BEST):
        least = next(each.span[0] for each in sections if BEST in each.outcomes)
        outcomes[BEST] = BestResult(rule=best.rule, text=best.text, effects=best.effects, least=least or 0)
    return replace(move, trigger=verbatim(trigger), **outcomes)


def _trigger(sections: Sequence[Section], results: Results, context: CommandContext) -> str:
    """A sentence that only says what is rolled is no part of it. Whatever else it asks for is read out."""
    kept: list[str] = []
    triggers = headed("trigger", sections)
    for text in (sentence for each in triggers for sentence in each.sentences):
        sentence = Sentence(text, context)
        rolling = sentence.find(["rolling"])
        spans = [(rolling.words[0].start, end_of(rolling))] if rolling else []
        if not (rest := sentence.rest(spans)):
            continue
        asks_more = any(map(str.isdigit, "".join(rest))) or any(
            sentence.read(CLAUSES, at) for at in sentence.clause_starts
        )
        is_unread_roll = not rolling and sentence.words("ROLL_NOUN") and not kept
        if asks_more or is_unread_roll or (kept and not rolling) or _ADDED.search("".join(rest)):
            results.read_out.append(text.rstrip("."))
        kept.append(text)
    if not kept:
        raise mistake(triggers[0].line, "no_trigger")
    return " ".join(kept)


def _tiers(sections: list[Section], context: CommandContext) -> dict[str, list[Section]]:
    """The sections that speak of each outcome, by the name of the move's field."""
    rolled, spans = headed("tier", sections), context.pack.rolling.spans
    bests = [each for each in rolled if BEST in each.outcomes]
    for each in rolled:
        if not each.outcomes or (each in bests and each.span != bests[0].span):
            raise mistake(each.line, "odd_tier", word=each.typed, tiers=", ".join(spans.values()))
    shared = _shared(rolled, context)
    tiers: dict[str, list[Section]] = {}
    for outcome in (*Outcome, BEST):
        own = [each for each in rolled if outcome in each.outcomes]
        if own and outcome == BEST:  # A 12+ is also a 10+, unless that is written "10-11".
            own += [each for each in rolled if Outcome.STRONG in each.outcomes and each.span[1] is None]
        own.sort(key=lambda each: (-len(each.outcomes), each in bests))
        if own:
            built = dict.fromkeys(each for section in own for each in (*_bases(section, rolled, context), section))
            tiers[outcome] = [*built, *(shared if outcome != Outcome.MISS else ())]
        elif outcome in HIT:
            raise mistake((rolled or sections)[-1].line, "no_tier", word=spans[Outcome(outcome)])
    return tiers


def _bases(section: Section, rolled: Sequence[Section], context: CommandContext) -> list[Section]:
    """The tier that one builds on, as in "as 7-9, plus your damage"."""
    if (likewise := Excerpt(section.text, context).read(["likewise"], 0)) is None:
        return []
    if named := likewise.value("TIER"):
        span = outline([Line(0, named)], context)[-1].span
        return [each for each in rolled if each.span == span and each is not section]
    return [each for each in rolled[: rolled.index(section)][-1:] if Outcome.MISS not in each.outcomes]


def _shared(rolled: Sequence[Section], context: CommandContext) -> list[Section]:
    """Takes from the last hit the closing sentences that speak of both, as one that begins "either way" does."""
    last = next((each for each in reversed(rolled) if Outcome.MISS not in each.outcomes), None)
    for place, sentence in enumerate(last.sentences if last else ()):
        if last and place and Excerpt(sentence, context).words("EITHER_WAY", "ON_ANSWERS"):
            shared = Section("tier", last.line, outcomes=HIT, sentences=last.sentences[place:])
            del last.sentences[place:]
            return [shared]
    return []


def _by_option(sections: Sequence[Section], context: CommandContext) -> list[tuple[str, list[Section]]]:
    """The options of a list in which each has tiers of its own: "Head: on a 10+, …"."""
    options = []
    for number, text in sections[0].bullets:
        label, *rest = _AFTER_A_LABEL.split(text, 1)
        options.append((label, headed("tier", outline([Line(number, "".join(rest))], context))))
    return options if all(tiers for _, tiers in options) else []


def _choices(
    options: Sequence[tuple[str, list[Section]]], results: Results, context: CommandContext
) -> dict[str, MoveResult]:
    tiers = [(label, _tiers(sections, context)) for label, sections in options]
    choices = {}
    for outcome in Outcome:
        own = [(label, results.result(each[outcome])) for label, each in tiers if outcome in each]
        listed = {
            f"option{place}": Option(verbatim(label), rule=result.rule, text=result.text, effects=result.effects)
            for place, (label, result) in enumerate(own, 1)
        }
        if listed:
            rule = " / ".join(f"{label}: {result.rule['']}" for label, result in own)
            choices[outcome.value] = MoveResult(rule=verbatim(rule), effects=(Choose(listed),))
    return choices
