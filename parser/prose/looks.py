"""Telling NPCs apart by how the GM described them, and by their wounds.

The lexicon's `describing_marker` has the prepositions after which a description may follow its noun, `undescribed` the
nouns that mean nobody without one, `own` the words that make a thing the speaker's, `bearing` those that describe
nothing by themselves, and `wounded` and `unhurt` those for how someone fares.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from parser.lexicon import Lexicon, Role, load_lexicon
from parser.prose.analysis import Run
from parser.prose.lessons import words_of
from parser.syntax.languages import language_of
from parser.syntax.words import Clause, Word, senses_of
from parser.vocabulary import Scene


def told_apart(names: Sequence[str], run: Run, clause: Clause, scene: Scene) -> tuple[str, ...]:
    """Give those of the NPCs whom the description fits best, or none if it fits nobody."""
    objects = clause.roles.get(Role.OBJECT, ())
    before = run.clauses[: next((at for at, each in enumerate(run.clauses) if each is clause), 0)]
    modifiers = (word for each in before[-2:] if "quiet_modifier" in each.rules for word in each.words)
    said = _traits([*objects, *modifiers, *trailing_description(run, clause, scene)], run.lexicon)
    looks = dict(scene.looks)
    fits = {name: len(said & (_traits_of(looks.get(name, "")) | _health(name, scene))) for name in names}
    return tuple(name for name, fit in fits.items() if fit and fit == max(fits.values()))


def described_as(noun: str, scene: Scene) -> tuple[str, ...]:
    wanted = {sense for sense in _traits_of(noun) if not sense.startswith("$")}
    return tuple(name for name, looks in scene.looks if wanted & _traits_of(looks))


def trailing_description(run: Run, clause: Clause, scene: Scene) -> Iterator[Word]:
    """The SMG of "the one with the SMG". After any other noun it is the speaker's own, if they have one."""
    objects, lexicon = clause.roles.get(Role.OBJECT, ()), run.lexicon
    heads = [at for at, word in enumerate(clause.words) if word in objects or _is(lexicon, "undescribed", word)]
    if not heads:
        return
    is_needed = any(_is(lexicon, "undescribed", clause.words[at]) for at in heads)
    seen = frozenset[str]().union(*(_traits_of(looks) for _, looks in scene.looks))
    carried = frozenset[str]().union(*(_traits_of(gear.name) for gear in scene.gear))
    markers = 0
    for word in clause.words[heads[0] + 1 :]:
        markers += word.keys[0] in lexicon.members("describing_marker")
        if markers > 1 or _is(lexicon, "own", word):
            return
        if markers and (is_needed or ((traits := _traits([word], lexicon)) & seen and not traits & carried)):
            yield word


def _is(lexicon: Lexicon, name: str, word: Word) -> bool:
    return not lexicon.members(name).isdisjoint((*word.senses, word.text.casefold()))


def _health(name: str, scene: Scene) -> frozenset[str]:
    return frozenset({"$wounded" if name in scene.wounded else "$unhurt"})


def _traits(words: Sequence[Word], lexicon: Lexicon) -> frozenset[str]:
    """A weapon counts by its kind too, so that "the one with the blade" finds whoever has a sword."""
    senses = senses_of(word for word in words if not _is(lexicon, "anybody", word)) - lexicon.members("bearing")
    classes = (name for name in lexicon.classes_of(senses) if name.startswith(("$arm_", "$wounded", "$unhurt")))
    return frozenset(sense for sense in senses if not sense.startswith("@")).union(classes)


@lru_cache(maxsize=512)
def _traits_of(phrase: str) -> frozenset[str]:
    return _traits(words_of(phrase), load_lexicon(language_of(phrase))) if phrase else frozenset()
