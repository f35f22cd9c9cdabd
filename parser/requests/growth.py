"""Levels and bonds in words: "I level up and take dex", `렌과의 인연 해소할게요`, "new bond: I owe Ren my life"."""

from engine.assets import Bond, ChanceToResolve
from engine.commands import LevelUp, ProposeResolving, WriteBond
from engine.game import Character
from engine.ids import FigureId
from engine.rules.growth import level_cost
from parser.requests import glossaries
from parser.requests.situation import Request, Situation
from parser.requests.words import Glossary, any_has, found_in, glossary_of, made_of, values_of

_QUOTATION_MARKS = " \"'“”‘’「」"


def read_level_up(sentence: str, situation: Situation) -> Request | None:
    """With too little XP, only "I level up" is told so. A bare "level up!" may be a cheer."""
    character = situation.character
    if character is None or "?" in sentence or not any(glossary_of("level_up").find(sentence)):
        return None
    stats = glossaries.terms("stat", situation.pack.stats, sentence)
    words = made_of(sentence, glossary_of("level_up", "raising", "self", "assent", "filler"), stats)
    is_due = character.xp >= level_cost(situation.pack, character.level)
    if not any_has(words, "level_up") or not (is_due or any_has(words, "self")):
        return None
    return Request((LevelUp(character.id, next(iter(values_of(words, "stat")), None)),))


def _others_named(text: str, character: Character, situation: Situation) -> list[FigureId]:
    named = [FigureId(int(each)) for each in values_of(found_in(text, glossaries.figures(situation)), "figure")]
    return [ally.id for ally in situation.game.allies(character) if ally.id in named]


def read_resolving(sentence: str, situation: Situation) -> Request | None:
    """With no name, it is the only one with whom the speaker has a bond."""
    character = situation.character
    if character is None or not character.all(ChanceToResolve):
        return None
    words = list(found_in(sentence, glossary_of("bond", "resolving", "negation")))
    if not (any_has(words, "bond") and any_has(words, "resolving")) or any_has(words, "negation"):
        return None
    bonded = {bond.other.id for bond in character.all(Bond)}
    others = _others_named(sentence, character, situation) or ([] if "?" in sentence else list(bonded))
    return Request((ProposeResolving(character.id, others[0]),)) if len(others) == 1 else None


def read_new_bond(text: str, situation: Situation) -> Request | None:
    """The sentence follows a colon or stands in quotation marks, and names the other character."""
    character = situation.character
    opening = next(glossary_of("new_bond").find(text), None) if character else None
    if character is None or opening is None or not (opening[0] == 0 or made_of(text[: opening[0]], _lead_ins())):
        return None
    rest = text[opening[1] :]
    start = next((place for place, letter in enumerate(rest) if letter in ':"“「'), None)
    between = rest[:start].strip()
    if start is None or (between and not made_of(between, _lead_ins(), glossaries.figures(situation))):
        return None
    sentence = rest[start:].removeprefix(":").strip(_QUOTATION_MARKS)
    others = _others_named(rest, character, situation) or [ally.id for ally in situation.game.allies(character)]
    return Request((WriteBond(character.id, others[0], sentence),)) if sentence and len(others) == 1 else None


def _lead_ins() -> Glossary:
    return glossary_of("self", "assent", "filler")
