"""What a table has learnt from its GM's answers."""

from adapters.platform.views import Line
from adapters.render.voice import Voice
from parser.tuning import ANY_MOVE, Leaning


def tuning_lines(voice: Voice, leanings: dict[str, Leaning]) -> list[Line]:
    lines = [
        line
        for move, leaning in leanings.items()
        if move in voice.pack.moves and (leaning.asks_less or leaning.is_hands_free)
        for line in voice.lines("tuning-fewer" if leaning.asks_less else "tuning-hands-free", move=voice.move(move))
    ]
    if leanings.get(ANY_MOVE, Leaning()).asks_less:
        lines += voice.lines("tuning-fewer-of-all")
    return [*voice.heading("tuning"), *lines, *voice.aside("tuning-reset")] if lines else voice.lines("tuning-none")
