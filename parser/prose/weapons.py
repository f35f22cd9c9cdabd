"""With what an attack is made. A weapon that the words name is never traded for another on the sheet.

Each of the lexicon's `arm_…` classes is a kind of weapon, and has the same name in every language. A general word such
as "gun" is in several. The class `arm` has every word for a weapon, and `drawing_verb` the verbs that take one in hand.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.text import folded
from parser.lexicon import Lexicon, Role, load_lexicon
from parser.prose.analysis import Analysis, Run
from parser.prose.lessons import words_of
from parser.prose.looks import trailing_description
from parser.syntax.languages import language_of
from parser.syntax.words import Clause, Kind, Word, senses_of
from parser.vocabulary import Gear, Scene

_BODY, _THROWN = "$arm_body", "$arm_thrown"


@dataclass(frozen=True, slots=True)
class Arming:
    gear: str | None = None
    """As the scene spells it."""
    words: str = ""
    """As typed, if the sheet has no such weapon."""
    is_bare: bool = False


def arming_for(move: str, run: Run, clause: Clause, analysis: Analysis, scene: Scene) -> Arming:
    """Look in the clause, then for what the message has the character draw, then for any of their weapons in it."""
    for each, word in _weapon_words(run, clause, analysis, scene):
        kinds = _kinds(word.senses, each.lexicon)
        if carried := _carried(word, kinds, move, scene):
            return Arming(carried.name)
        return Arming(is_bare=True) if _BODY in kinds else Arming(words=word.text)
    serving = {gear.name for gear in scene.gear if move in gear.moves}
    serving -= {word.mark.value for word in trailing_description(run, clause, scene) if word.mark}
    return Arming(next((name for name in analysis.names(Kind.GEAR) if name in serving), None))


def _is_weapon(word: Word, run: Run) -> bool:
    return not run.lexicon.members("arm").isdisjoint(word.senses)


def _weapon_words(run: Run, clause: Clause, analysis: Analysis, scene: Scene) -> Iterator[tuple[Run, Word]]:
    """The most telling first. The verb comes last of its clause, since one can punch with a gauntlet."""
    verb = clause.roles.get(Role.VERB, ())
    wielded = (word for role in (Role.INSTRUMENT, Role.OBJECT, Role.ACTOR) for word in clause.roles.get(role, ()))
    theirs = {id(word) for word in (*_of_others(run, clause), *trailing_description(run, clause, scene))}
    for word in (*wielded, *verb):
        is_gear = word.mark and word.mark.kind is Kind.GEAR and word in clause.roles.get(Role.INSTRUMENT, ())
        is_blow = word in verb and _BODY in _kinds(word.senses, run.lexicon)
        if id(word) not in theirs and (is_gear or is_blow or (word not in verb and _is_weapon(word, run))):
            yield run, word
    for each in reversed(analysis.runs):
        for other in reversed(each.acting):
            if senses_of(other.roles.get(Role.VERB, ())) & each.lexicon.members("drawing_verb"):
                held = (word for role in (Role.OBJECT, Role.INSTRUMENT) for word in other.roles.get(role, ()))
                yield from ((each, word) for word in held if _is_weapon(word, each))


def _of_others(run: Run, clause: Clause) -> Iterator[Word]:
    """The words after an owner's name or a participle: "the guard's rifle", "the man holding a rifle"."""
    objects = clause.roles.get(Role.OBJECT, ())
    for place, word in enumerate(objects):
        if not {"POSSESSIVE", "ING VERB"}.isdisjoint(word.keys) and place:
            yield from objects[place:]


def _kinds(senses: tuple[str, ...] | frozenset[str], lexicon: Lexicon) -> frozenset[str]:
    return frozenset(name for name in lexicon.classes_of(senses) if name.startswith("$arm_"))


@lru_cache(maxsize=1024)
def _kinds_of_gear(name: str) -> frozenset[str]:
    """Its most exact word counts: a machine gun is no pistol, though "gun" may mean either."""
    lexicon = load_lexicon(language_of(name))
    return min(filter(None, (_kinds(word.senses, lexicon) for word in words_of(name))), key=len, default=frozenset())


def is_thrown(name: str) -> bool:
    """By its last word, since a grenade launcher is kept."""
    lexicon = load_lexicon(language_of(name))
    return any(_kinds(word.senses, lexicon) == {_THROWN} for word in list(words_of(name))[-1:])


def _carried(word: Word, kinds: frozenset[str], move: str, scene: Scene) -> Gear | None:
    """By its name, by a part of it, by its kind, and last a weapon whose name, like "Betsy", says nothing."""
    if word.mark and word.mark.kind is Kind.GEAR:
        return next((gear for gear in scene.gear if gear.name == word.mark.value), None)
    part = folded(word.lemmas[0].replace("_", ""))
    fitting = sorted(scene.gear, key=lambda gear: move not in gear.moves)
    if synonym := next((gear for gear in fitting if part in map(folded, gear.aliases)), None):
        return synonym
    by_kind = [gear for gear in fitting if kinds & _kinds_of_gear(gear.name)]
    if kinds == {_THROWN}:  # a brick is no grenade, and the grenade would be used up
        return next((gear for gear in by_kind if part in folded(gear.name)), None)
    by_part = [gear for gear in (by_kind or fitting) if part in folded(gear.name) and (by_kind or move in gear.moves)]
    is_vague = kinds.isdisjoint((_BODY, _THROWN))
    nameless = [gear for gear in fitting if is_vague and move in gear.moves and not _kinds_of_gear(gear.name)]
    return next(iter(by_part or by_kind or nameless), None)
