"""Why something was refused: the cause, the nearest name if one is close, and an example that works."""

from adapters.campaign.errors import TableProblem
from adapters.platform.views import Line, Span
from adapters.render.examples import NOBODY, Cast, fitted
from adapters.render.voice import Voice
from engine.errors import Refused, RuleProblem
from parser.commands import CommandProblem, CommandRefused

# No other way of typing the command would mend these.
_NO_EXAMPLE_HELPS = {
    RuleProblem.GM_ONLY, RuleProblem.NO_CHARACTER, RuleProblem.NOT_YOUR_CHARACTER, RuleProblem.ALREADY_JOINED,
    RuleProblem.NOT_ACTIVE, RuleProblem.NEEDS_REVIVAL, RuleProblem.NO_HOLD, RuleProblem.NO_BLOW,
    RuleProblem.NOT_ENOUGH_XP, RuleProblem.BONDS_FULL, RuleProblem.CANNOT_RESOLVE_NOW, RuleProblem.NOTHING_TO_UNDO,
    RuleProblem.ALREADY_UNDONE, RuleProblem.TOO_OLD, RuleProblem.RULES_CHANGED, RuleProblem.ALREADY_SPENT,
    RuleProblem.STATUS_CHANGED, RuleProblem.BUILT_UPON, RuleProblem.CANNOT_REVIVE, RuleProblem.SCORE_AT_MOST,
    CommandProblem.MOVE_AS_DICE, TableProblem.ANONYMOUS, TableProblem.NO_CAMPAIGN, TableProblem.NOT_PLAYING,
    TableProblem.ALREADY_STARTED, TableProblem.NOT_IN_PRIVATE,
}  # fmt: skip


def refusal(voice: Voice, error: Refused, command: str | None = None, cast: Cast = NOBODY) -> list[Line]:
    details = {key: voice.of(value) if isinstance(value, dict) else value for key, value in error.details.items()}
    first, *rest = voice.lines(
        f"{'mistake' if isinstance(error, CommandRefused) else 'refused'}-{error.problem}", **details
    )
    lines = [(Span("⚠️ "), *first), *rest]
    if isinstance(error, CommandRefused) and error.nearest:
        lines += voice.lines("mistake-nearest", name=error.nearest)
    if command and error.problem not in _NO_EXAMPLE_HELPS:
        [example] = fitted(voice, f"example-{command}", cast)
        lines.append((Span(f"{voice.text('for-example')} "), *example))
    return lines
