"""What each outcome of a written move says and does, and which list of options belongs to what."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.pack.effects import Effect, Option
from engine.pack.model import MoveResult
from engine.rules.effects.choose import Choose
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.hold import GainHold
from engine.text import verbatim
from parser.commands.context import CommandContext
from parser.commands.moves.excerpts import mistake
from parser.commands.moves.mechanics import mechanics_of
from parser.commands.moves.outline import Line, Section

_OWN_DAMAGE = DealDamage()


class Results:
    def __init__(self, sections: Sequence[Section], context: CommandContext) -> None:
        self._context = context
        self._lists = [each for each in sections if each.bullets and each.heading not in ("spending", "examples")]
        self._spending = [each for each in sections if each.heading == "spending"]
        self._unclaimed = list(self._lists)
        self._gives_hold: Section | None = None

    def result(self, sections: Sequence[Section]) -> MoveResult:
        """Of several sections, as "on a hit" and "on a 10+" both speak of a strong hit."""
        sentences, last = [sentence for section in sections for sentence in section.sentences], sections[-1]
        if not sentences:
            raise mistake(last.line, "empty_tier")
        text, found = " ".join(sentences), mechanics_of(sentences, self._context)
        rule, effects = text, found.effects
        if found.picks is not None and (self._lists or found.needs_list):
            listed = self._list_for(last)
            if not 1 <= found.picks <= len(listed):
                raise mistake(last.line, "picks", picks=found.picks, count=len(listed))
            rule = f"{text} ({' / '.join(line.text for line in listed)})"
            effects = _with_choice(effects, Choose(self._options(listed, "option"), found.picked_by, found.picks))
        if any(map(_gives_hold, effects)):
            self._gives_hold = self._gives_hold or last
        return MoveResult(rule=verbatim(rule), text=verbatim(text), effects=tuple(effects))

    def _list_for(self, section: Section) -> list[Line]:
        """Its own, else the next one below, else the last one above."""
        if not self._lists:
            raise mistake(section.line, "no_list")
        owner = next((each for each in self._lists if each.bullets[0].number > section.line), self._lists[-1])
        self._unclaimed = [each for each in self._unclaimed if each is not owner]
        return owner.bullets

    def hold(self, move: str) -> tuple[dict[str, Option], int | None]:
        """What hold buys, and its line. Ask last: a list that no pick has claimed is taken to be this one."""
        listed = [line for each in self._spending for line in each.bullets or _inline(each)]
        if self._gives_hold and not listed and self._unclaimed:
            listed = self._unclaimed.pop().bullets
        if self._unclaimed:
            raise mistake(self._unclaimed[0].bullets[0].number, "stray_list")
        if self._gives_hold and not listed:
            raise mistake(self._gives_hold.line, "hold_buys_nothing")
        return self._options(listed, f"{move}_"), listed[0].number if listed else None

    def _options(self, listed: Sequence[Line], prefix: str) -> dict[str, Option]:
        return {f"{prefix}{place}": self._option(line) for place, line in enumerate(listed, 1)}

    def _option(self, line: Line) -> Option:
        """`Short name: the rest` puts only the name on its button."""
        name, _, rest = (part.strip() for part in line.text.partition(":"))
        if not name:
            raise mistake(line.number, "empty_option")
        body = Section("option", line.number)
        body.add(rest or name)
        effects = tuple(mechanics_of(body.sentences, self._context).effects)
        rule = verbatim(rest) if rest else None
        return Option(verbatim(name.rstrip(".") or name), rule=rule, text=rule, effects=effects)


def _inline(spending: Section) -> list[Line]:
    """`Spend 1 hold to take +1 forward` is a list of one."""
    return [Line(spending.line, " ".join(spending.sentences))] if spending.sentences else []


def _gives_hold(effect: Effect) -> bool:
    options = effect.options.values() if isinstance(effect, Choose) else ()
    return isinstance(effect, GainHold) or any(_gives_hold(each) for option in options for each in option.effects)


def _is_extra(effect: Effect) -> bool:
    return isinstance(effect, DealDamage) and effect.extra is not None


def _with_choice(effects: list[Effect], choice: Choose) -> list[Effect]:
    """In "deal your damage and pick 1: +1d6 damage" there is one blow, which has to wait for the pick."""
    if _OWN_DAMAGE not in effects or not any(any(map(_is_extra, each.effects)) for each in choice.options.values()):
        return [*effects, choice]
    options = {}
    for key, option in choice.options.items():
        if choice.picks > 1:  # no one pick could deal the blow, so the GM adds the extra
            options[key] = replace(option, effects=tuple(each for each in option.effects if not _is_extra(each)))
        else:
            blow = () if any(map(_is_extra, option.effects)) else (_OWN_DAMAGE,)
            options[key] = replace(option, effects=(*blow, *option.effects))
    return [*(each for each in effects if choice.picks > 1 or each != _OWN_DAMAGE), replace(choice, options=options)]
