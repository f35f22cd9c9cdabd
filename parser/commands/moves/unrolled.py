"""A move with no roll: one that is declared and simply happens, or a standing move that works by itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from engine.pack.effects import Effect
from engine.pack.model import Move, MoveResult, Perk
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.hold import GainHold
from engine.text import verbatim
from parser.commands.context import CommandContext
from parser.commands.moves.clauses import Sentence, span_of
from parser.commands.moves.excerpts import CLAUSES, PERKS, Excerpt, Line, end_of, mistake
from parser.commands.moves.mechanics import Setting, effect_of, mechanics_of
from parser.commands.moves.outline import Section, Span, headed, outline
from parser.commands.parts import Parts


def split_condition(sentence: str, context: CommandContext) -> tuple[str, str]:
    """ "When you rest" and "heal 2". With no condition, the first is empty."""
    excerpt = Excerpt(sentence, context)
    if excerpt.scanner.known("WHEN", 0):
        subjects = [word.start for word in excerpt.words("YOU")][1:]
        comma = excerpt.kept.find(", ")
        cut = comma if comma > 0 else next(iter(subjects), len(excerpt.kept))
    else:
        cut = next((ending.end for ending in excerpt.endings("WHEN_ENDING")), 0)
    if tier := _tier_within(excerpt, cut):  # "When you hack on a 12+, …"
        cut = tier
    return excerpt.kept[:cut].strip(), excerpt.kept[cut:].strip(" ,")


def _tier_within(excerpt: Excerpt, end: int) -> int | None:
    """Where a tier begins that follows the name of a move."""
    move = excerpt.find(["on_move"])
    start = end_of(move) + 1 if move else end
    return start if start < end and excerpt.read(["tier"], start) else None


def as_declared(sections: list[Section], setting: Setting) -> list[Section] | None:
    """The sections of a move that is declared, with a trigger and a result. None for a standing move."""
    if headed("result", sections):
        return sections
    opening, context = sections[0], setting.context
    first, *rest = opening.sentences or [""]
    condition, consequence = split_condition(first, context)
    is_named = bool(headed("examples", sections))
    if not condition:
        condition, _, consequence = first.partition(", ") if is_named and not rest else (first, "", "")
        is_named = is_named or bool(mechanics_of(rest, setting).effects and not _has_perks([first], context))
        if not is_named:
            return None
    if not (body := list(filter(None, (consequence, *rest)))):
        if is_named or not (first.endswith((".", ":", "…")) or opening.bullets or sections[1:]):
            raise mistake(opening.line, "no_result")
        return None
    occasion = _occasion(condition, context)
    changes_a_move = occasion.is_exact or (occasion.moves and not mechanics_of(body, setting).effects)
    if headed("tier", sections) or (not is_named and (changes_a_move or _has_perks(body, context))):
        return None
    result = Section("result", opening.line, sentences=body, bullets=opening.bullets)
    return [Section("trigger", opening.line, sentences=[condition]), result, *sections[1:]]


def _has_perks(sentences: Sequence[str], context: CommandContext) -> bool:
    for sentence in (Sentence(each, context) for each in sentences):
        clauses = filter(None, (sentence.read((*PERKS, "deal"), at) for at in sentence.clause_starts))
        if any(each.tree.data != "deal" or _extra_damage(each, Setting(context)) for each in clauses):
            return True
    return False


def _extra_damage(clause: Parts, setting: Setting) -> str | None:
    effect = effect_of(clause, setting)
    return effect.extra if isinstance(effect, DealDamage) else None


@dataclass(frozen=True, slots=True)
class _Occasion:
    moves: tuple[str, ...] = ()
    is_exact: bool = False
    """Whether the bot can tell by itself that the condition holds."""
    is_damage: bool = False


def _occasion(condition: str, context: CommandContext) -> _Occasion:
    if not condition:
        return _Occasion(is_exact=True)
    if (found := Excerpt(condition, context).find(["on_move", "on_damage"])) is None:
        return _Occasion()
    moves = tuple(word.value for word in found.all("MOVE"))
    return _Occasion(moves, found.words[0].start == 0 and end_of(found) == len(condition), is_damage=not moves)


@dataclass(slots=True)
class _Reading:
    setting: Setting
    occasion: _Occasion
    perks: list[Perk] = field(default_factory=list)
    read_out: list[str] = field(default_factory=list)

    def read(self, section: Section) -> None:
        effects: list[Effect] = []
        is_done = bool(section.sentences)
        for text in section.sentences:
            sentence = Sentence(text, self.setting.context)
            clauses = sentence.understood((*PERKS, *CLAUSES), lambda each: self._meaning(each, section))
            self.perks += (meant for _, meant in clauses if isinstance(meant, Perk))
            effects += (meant for _, meant in clauses if isinstance(meant, Effect))
            rest = sentence.rest([span_of(clause) for clause, _ in clauses])
            self.read_out += rest
            is_done = is_done and not rest
        self.read_out += (bullet.text for bullet in section.bullets)
        if self._moves and section.sentences and (effects or not is_done) and section.heading in ("trigger", "tier"):
            self._add_result(section.text, effects, section.span)

    @property
    def _moves(self) -> tuple[str, ...]:
        """A later "on a 12+" is about the move that the first sentence changes."""
        return self.occasion.moves or next((perk.moves for perk in self.perks), ())

    def _add_result(self, text: str, effects: Sequence[Effect], span: Span) -> None:
        result = MoveResult(rule=verbatim(text), effects=tuple(effects))
        self.perks.append(Perk(moves=self._moves, result=result, least=span[0], most=span[1]))

    def _meaning(self, clause: Parts, section: Section) -> Perk | Effect | None:
        if section.heading == "trigger" and (perk := self._perk(clause)):
            return perk
        if not (self.occasion.is_exact and self._moves) or section.heading not in ("trigger", "tier"):
            return None
        # The other move has dealt its blow and counted its hold by then.
        effect = effect_of(clause, self.setting)
        return None if isinstance(effect, DealDamage | GainHold) else effect

    def _perk(self, clause: Parts) -> Perk | None:
        occasion = self.occasion
        moves = tuple(dict.fromkeys(word.value for word in clause.all("MOVE"))) or occasion.moves
        if clause.tree.data == "swap" and moves:
            perk = Perk(moves=moves, stat=clause.value("STAT"), instead_of=clause.value("OLD_STAT"))
            if not occasion.is_exact:
                return replace(perk, use="if_named")
            return perk if clause.has("MAY", "MAY_EMPLOY") else replace(perk, use="always")
        if not occasion.is_exact or (occasion.moves and moves != occasion.moves):
            return None
        if extra := _extra_damage(clause, self.setting):
            return Perk(moves=moves, damage=extra)
        if clause.tree.data == "bonus" and moves and not occasion.is_damage:
            return Perk(moves=moves, bonus=clause.bonus())
        if clause.tree.data == "armor" and not (moves or occasion.is_damage) and clause.bonus() > 0:
            return Perk(armor=clause.bonus())
        return None


def read_standing(move: Move, lines: Sequence[Line], setting: Setting) -> Move:
    """`move` with its whole text as its rule, and the perks that the bot can apply."""
    context, (number, first) = setting.context, lines[0]
    opening, stop, later = first.partition(". ")
    condition, consequence = split_condition(opening, context)
    reading = _Reading(setting, _occasion(condition, context))
    for section in outline([Line(number, consequence + stop + later), *lines[1:]], context):
        reading.read(section)
    if condition and not reading.occasion.is_exact:
        reading.read_out.insert(0, condition)
    rule = verbatim("\n".join(line.text for line in lines))
    return replace(move, trigger=rule, standing=True, perks=tuple(reading.perks), read_out=tuple(reading.read_out))
