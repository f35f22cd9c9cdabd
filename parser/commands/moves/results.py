"""What each outcome of a written move says and does, and which list of options belongs to what."""

from collections.abc import Iterable, Sequence
from textwrap import shorten

from msgspec.structs import replace

from engine.pack.checks.moves import LONGEST_PHRASE
from engine.pack.effects import Effect, Option
from engine.pack.model import MoveResult, Outcome
from engine.rules.effects.choose import Choose
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.hold import GainHold
from engine.rules.effects.xp import MarkXp
from engine.text import Text, verbatim
from parser.commands.moves.excerpts import Excerpt, Line, mistake
from parser.commands.moves.mechanics import Mechanics, Pick, Setting, mechanics_of
from parser.commands.moves.outline import Section, headed, sentences_in

_OWN_DAMAGE = DealDamage()
_BUTTON_LENGTH = 60
_OPENING_LENGTH = 12


class Results:
    def __init__(self, sections: Sequence[Section], setting: Setting, *, is_rolled: bool) -> None:
        """A rolled move is refused for a list that it lacks. Any other is only read out."""
        self._sections, self._setting, self._is_rolled = sections, setting, is_rolled
        self._lists = [each for each in sections if each.bullets and each.heading not in ("spending", "examples")]
        self._unclaimed = list(self._lists)
        self._spending = headed("spending", sections)
        self._gives_hold: Section | None = None
        self.read_out: list[str] = []

    def result(self, sections: Sequence[Section]) -> MoveResult:
        """Of several sections, the widest first, as "on a hit" and "on a 10+" both speak of a strong hit."""
        text = " ".join(filter(None, (section.text for section in sections)))
        if not text:
            raise mistake(sections[-1].line, "empty_tier")
        found, picker = self._merged(sections)
        rule, effects = text, _one_blow(found.effects)
        if sections[-1].outcomes == (Outcome.MISS,) and self._setting.context.pack.rolling.miss_xp:
            effects = [each for each in effects if each != MarkXp()]  # Every miss gives it already.
        if found.pick and (listed := self._list_for(picker, found.pick)):
            rule = text if found.pick.inline else f"{text} ({' / '.join(line.text for line in listed)})"
            effects = self._with_choice(effects, found.pick, listed)
        elif found.pick:
            self.read_out.append(found.pick.words)
        if any(map(_gives_hold, effects)):
            self._gives_hold = self._gives_hold or sections[-1]
        return MoveResult(rule=verbatim(rule), text=verbatim(text), effects=tuple(effects))

    def _merged(self, sections: Sequence[Section]) -> tuple[Mechanics, Section]:
        """ "On a hit, hold 1. On a 10+, hold 3" is 3, and 4 only with an "also"."""
        merged, picker = Mechanics(), sections[0]
        for place, section in enumerate(sections):
            found, words = mechanics_of(section.sentences, self._setting), Excerpt(section.text, self._setting.context)
            self.read_out += found.read_out
            if place and words.words("INSTEAD"):
                merged = Mechanics()
            elif not any(word.start < _OPENING_LENGTH for word in words.words("ALSO", "EITHER_WAY", "AS")):
                kinds = {type(each) for each in found.effects}
                merged.effects = [each for each in merged.effects if type(each) not in kinds]
            merged.effects += found.effects
            if found.pick:
                merged.pick, picker = found.pick, section
        return merged, picker

    def _list_for(self, section: Section, pick: Pick) -> list[Line]:
        """The one in its sentence, else its own, else the next one below, else the last one above."""
        if len(pick.inline) > 1:
            listed = [Line(section.line, each) for each in pick.inline]
        elif not self._is_rolled:
            is_last = pick.words in section.sentences[-1] and pick.needs_list
            listed = section.bullets if is_last and 1 <= pick.count <= len(section.bullets) else []
            self._unclaimed = [each for each in self._unclaimed if each.bullets is not listed]
            return listed
        elif self._lists:
            owner = next((each for each in self._lists if each.bullets[0].number > section.line), self._lists[-1])
            self._unclaimed = [each for each in self._unclaimed if each is not owner]
            listed = owner.bullets
        elif pick.needs_list and not pick.inline:
            raise mistake(section.line, "no_list")
        else:
            return []
        if not 1 <= pick.count <= len(listed):
            raise mistake(section.line, "picks", picks=pick.count, count=len(listed))
        return listed

    def _with_choice(self, effects: list[Effect], pick: Pick, listed: Sequence[Line]) -> list[Effect]:
        """In "deal your damage and pick 1: +1d6 damage" there is one blow, which has to wait for the pick."""
        options = [self._option(line, is_about_you=pick.by != "them") for line in listed]
        has_extra = [any(map(_is_extra, option.effects)) for option in options]
        if any(has_extra) and _OWN_DAMAGE in effects and pick.count == 1 and not pick.is_optional:
            effects = [each for each in effects if each != _OWN_DAMAGE]
            options = [replace(each, effects=tuple(_one_blow([_OWN_DAMAGE, *each.effects]))) for each in options]
        elif _OWN_DAMAGE in effects or (pick.count > 1 and any(_OWN_DAMAGE in each.effects for each in options)):
            # No one pick could deal the blow, so the GM adds the extra.
            self.read_out += (line.text for line, is_extra in zip(listed, has_extra, strict=True) if is_extra)
            options = [replace(o, effects=tuple(each for each in o.effects if not _is_extra(each))) for o in options]
        by_player = pick.by == "player"
        return [
            *effects,
            Choose(_keyed(options, "option"), "player" if by_player else "gm", pick.count, pick.is_optional),
        ]

    def hold(self, key: str, name: str) -> tuple[dict[str, Option], int | None]:
        """What hold buys, and its line. Ask after the results: a list that no pick has claimed is this one."""
        if not self._gives_hold:
            return {}, None
        listed = [line for each in self._spending for line in each.bullets]
        if not listed and self._unclaimed:
            listed = self._unclaimed.pop().bullets
        if listed:
            self._spending = [Section("spending", e.line, e.typed, sentences=e.sentences) for e in self._spending]
        else:  # "Spend 1 hold to take +1 forward" is a list of one.
            listed = [Line(each.line, each.text) for each in self._spending if each.text]
            self._spending = []
        if not listed and self._is_rolled:
            raise mistake(self._gives_hold.line, "hold_buys_nothing")
        options = [self._option(line) for line in listed] or [Option(verbatim(name))]
        return _keyed(options, f"{key}_"), listed[0].number if listed else None

    def note(self) -> Text | None:
        """All that belongs to no result and no option. Ask last."""
        lines: list[str] = []
        for section in sorted(
            {*self._unclaimed, *self._spending, *headed("note", self._sections)}, key=lambda e: e.line
        ):
            bullets = [each.text for each in section.bullets] if section in (*self._unclaimed, *self._spending) else []
            is_apart = section.heading in ("note", "spending") and bool(section.sentences or bullets)
            words = f"{section.typed} {section.text}".strip() if is_apart else ""
            self.read_out += (*sentences_in(words), *bullets)
            lines += filter(None, (words, *(f"• {each}" for each in bullets)))
        return verbatim("\n".join(lines)) if lines else None

    def _option(self, line: Line, *, is_about_you: bool = True) -> Option:
        """`Short name: the rest` puts only the name on its button."""
        name, _, rest = (part.strip() for part in line.text.partition(":"))
        if not name:
            raise mistake(line.number, "empty_option")
        is_conditional = rest and (label := Excerpt(name, self._setting.context)).words("WHEN") + label.endings(
            "WHEN_ENDING"
        )
        body = line.text if is_conditional or not rest else rest
        found = mechanics_of(sentences_in(body), self._setting, is_about_you=is_about_you)
        self.read_out += (
            [*found.read_out, *([found.pick.words] if found.pick else [])] if found.effects else [line.text]
        )
        if len(name) > LONGEST_PHRASE:
            name, rest = shorten(name, _BUTTON_LENGTH, placeholder="…"), line.text
        rule = verbatim(rest) if rest else None
        return Option(verbatim(name.rstrip(".") or name), rule=rule, text=rule, effects=tuple(_one_blow(found.effects)))


def _keyed(options: Iterable[Option], prefix: str) -> dict[str, Option]:
    return {f"{prefix}{place}": option for place, option in enumerate(options, 1)}


def _gives_hold(effect: Effect) -> bool:
    options = effect.options.values() if isinstance(effect, Choose) else ()
    return isinstance(effect, GainHold) or any(_gives_hold(each) for option in options for each in option.effects)


def _is_extra(effect: Effect) -> bool:
    return isinstance(effect, DealDamage) and effect.extra is not None


def _one_blow(effects: Sequence[Effect]) -> list[Effect]:
    """ "Deal your damage" and "+1d6 damage" are the same blow."""
    if any(map(_is_extra, effects)):
        return [each for each in effects if each != _OWN_DAMAGE]
    return [each for place, each in enumerate(effects) if each != _OWN_DAMAGE or each not in effects[:place]]
