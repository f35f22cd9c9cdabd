"""Why something was refused: the cause, the nearest name if one is close, and an example that works."""

from adapters.campaign.errors import Objection
from adapters.platform.views import Line, Span
from adapters.render.examples import NOBODY, Cast, fitted
from adapters.render.voice import Voice
from engine.errors import Fault, Refused
from parser.commands import Mistake, Slip

# No other way of typing the command would mend these.
_NO_EXAMPLE_HELPS = {
    Fault.GM_ONLY, Fault.NO_CHARACTER, Fault.NOT_YOUR_CHARACTER, Fault.ALREADY_JOINED,
    Fault.NOT_ACTIVE, Fault.NEEDS_REVIVAL, Fault.NO_HOLD, Fault.NO_BLOW, Fault.NOT_ENOUGH_XP, Fault.BONDS_FULL,
    Fault.CANNOT_RESOLVE_NOW, Fault.NOTHING_TO_UNDO, Fault.ALREADY_UNDONE, Fault.TOO_OLD, Fault.RULES_CHANGED,
    Fault.ALREADY_SPENT, Fault.STATUS_CHANGED, Fault.BUILT_UPON, Fault.CANNOT_REVIVE, Fault.SCORE_AT_MOST,
    Slip.MOVE_AS_DICE,
    Objection.ANONYMOUS, Objection.NO_CAMPAIGN, Objection.NOT_PLAYING, Objection.ALREADY_STARTED,
    Objection.NOT_IN_PRIVATE,
}  # fmt: skip


def refusal(voice: Voice, error: Refused, command: str | None = None, cast: Cast = NOBODY) -> list[Line]:
    details = {key: voice.of(value) if isinstance(value, dict) else value for key, value in error.details.items()}
    first, *rest = voice.lines(f"{'mistake' if isinstance(error, Mistake) else 'refused'}-{error.fault}", **details)
    lines = [(Span("⚠️ "), *first), *rest]
    if isinstance(error, Mistake) and error.nearest:
        lines += voice.lines("mistake-nearest", name=error.nearest)
    if command and error.fault not in _NO_EXAMPLE_HELPS:
        [example] = fitted(voice, f"example-{command}", cast)
        lines.append((Span(f"{voice.text('for-example')} "), *example))
    return lines
