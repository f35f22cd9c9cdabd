"""Why something was refused: the cause, the nearest name if one is close, and an example that works."""

import re

from adapters.table.objections import Objection
from adapters.table.view import Line, Span, Style
from adapters.table.wording.voice import Voice
from engine.errors import Fault, Refused
from engine.game import Character, Game
from parser.commands import Mistake

Cast = tuple[str | None, str | None, str | None]
"""The sender's character, another, and an NPC."""

# No other way of typing the command would mend these.
_NO_EXAMPLE_HELPS = {
    Fault.GM_ONLY, Fault.NO_CHARACTER, Fault.NOT_YOUR_CHARACTER, Fault.ALREADY_JOINED,
    Objection.ANONYMOUS, Objection.NO_CAMPAIGN, Objection.NOT_PLAYING, Objection.ALREADY_STARTED,
    Objection.NOT_IN_PRIVATE,
}  # fmt: skip


def refusal(voice: Voice, error: Refused, command: str | None = None, cast: Cast = (None, None, None)) -> list[Line]:
    details = {key: voice.of(value) if isinstance(value, dict) else value for key, value in error.details.items()}
    first, *rest = voice.lines(f"{'mistake' if isinstance(error, Mistake) else 'refused'}-{error.fault}", **details)
    lines = [(Span("⚠️ "), *first), *rest]
    if isinstance(error, Mistake) and error.nearest:
        lines += voice.lines("mistake-nearest", name=error.nearest)
    if command and error.fault not in _NO_EXAMPLE_HELPS:
        example = _recast(voice, voice.text(f"example-{command}"), cast)
        lines.append((Span(f"{voice.text('for-example')} "), Span(example, Style.CODE)))
    return lines


def cast_of(game: Game, speaker: Character | None) -> Cast:
    characters = sorted(game.living, key=lambda character: character is not speaker)
    first, second, *_ = *(character.name for character in characters), None, None
    return first, second or first, game.npcs[0].name if game.npcs else None


def _recast(voice: Voice, example: str, cast: Cast) -> str:
    """The examples are written for a cast of their own, and should work at this table."""
    names = dict(zip(voice.text("cast-of-examples").split(), cast, strict=True))
    return re.sub(r"\w+", lambda word: names.get(word[0]) or word[0], example)
