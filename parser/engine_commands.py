"""From the reading of a player's words to the commands that the engine is given."""

from textwrap import shorten

from engine.assets import Item
from engine.commands import Attempt, Command, Declare, Stop
from engine.game import Character
from engine.limits import NAME_LENGTH
from engine.text import folded
from parser.commands import CommandContext
from parser.crowds import widened
from parser.mode import Mode
from parser.prose.weapons import is_thrown
from parser.reading import Action, Candidate, Reading
from parser.scene import figures_by_name

_CONFIRM = "confirm"
_QUOTE_LENGTH = 160


def commands_of(reading: Reading, character: Character, context: CommandContext, mode: Mode) -> list[Command]:
    declaration = declaration_of(reading, character, context, mode)
    return [*(Stop(character.id, move) for move in reading.stops), *filter(None, [declaration])]


def declaration_of(
    reading: Reading, character: Character, context: CommandContext, mode: Mode = Mode.NATURAL
) -> Declare | None:
    candidates = [each for each in reading.candidates if each.named or mode is not Mode.EXPLICIT]
    if reading.action is Action.QUIET or not candidates:
        return None
    doubt = reading.reason.value if reading.reason and reading.action is Action.ASK else None
    quote = " ".join(reading.quote.split())
    return Declare(
        who=character.id,
        attempts=tuple(_attempt(candidate, quote, character, context) for candidate in candidates),
        doubt=_CONFIRM if mode is Mode.CONFIRM else doubt,
        quote=quote if len(quote) <= _QUOTE_LENGTH else f"…{quote[-_QUOTE_LENGTH:]}",
        acts=reading.acts,
        wording=reading.wording[:_QUOTE_LENGTH],
    )


def _attempt(candidate: Candidate, quote: str, character: Character, context: CommandContext) -> Attempt:
    gear = {folded(item.name): item.id for item in character.all(Item)}
    named = figures_by_name(context)
    figures = {folded(name): each.id for name, each in named.items()}
    weapon = candidate.weapon or candidate.other_weapon
    among = None if candidate.among is None else tuple(figures[folded(name)] for name in candidate.among)
    attempt = Attempt(
        candidate.move,
        stat=candidate.stat,
        approach=candidate.approach,
        modifiers=candidate.modifiers,
        target=figures.get(folded(candidate.target or "")),
        weapon=gear.get(folded(candidate.weapon or "")),
        bare_handed=candidate.bare_handed,
        covered_by=gear.get(folded(candidate.covered_by or "")),
        days=candidate.count,
        among=among,
        aimed_at=shorten(candidate.aimed_at, NAME_LENGTH, placeholder="…"),
        other_weapon=candidate.other_weapon[:NAME_LENGTH],
        is_thrown=bool(weapon) and is_thrown(weapon),
    )
    return widened(attempt, quote, named) if context.pack.moves[candidate.move].attack else attempt
