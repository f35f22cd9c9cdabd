"""The table's lines and veils."""

from collections.abc import Sequence

from adapters.campaign.model import Boundary
from adapters.platform.views import Line
from adapters.render.voice import Voice


def boundary_lines(voice: Voice, boundaries: Sequence[Boundary]) -> list[Line]:
    if not boundaries:
        return voice.lines("boundaries-none")
    listed = (
        line
        for number, each in enumerate(boundaries, 1)
        for line in voice.lines("boundary", number=number, kind=each.kind, what=each.text)
    )
    return [*voice.heading("boundaries"), *listed, *voice.aside("boundaries-how")]
