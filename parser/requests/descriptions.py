"""A line for one's own sheet: "drive: find who built me", `외모: 회색 코트`."""

from typing import cast

from engine.commands import Aspect, Describe
from parser.requests.situation import Request, Situation
from parser.requests.words import glossary_of, made_of, values_of


def read_descriptions(text: str, situation: Situation) -> Request | None:
    """Every line must be one. A GM who writes so is describing an NPC."""
    character, commands = situation.character, []
    if character is None or situation.is_gm or ":" not in text:
        return None
    for line in filter(str.strip, text.splitlines()):
        heading, _, words = line.partition(":")
        aspects = values_of(made_of(heading, glossary_of("aspect", "self")), "aspect")
        if len(aspects) != 1 or not words.strip():
            return None
        commands.append(Describe(character.id, cast(Aspect, aspects[0]), words.strip()))
    return Request(tuple(commands))
