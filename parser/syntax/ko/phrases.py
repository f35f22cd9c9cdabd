"""Groups a clause's nouns into phrases. Each ends at a particle, and the nouns before its last one describe that."""

from collections.abc import Iterator

from parser.lexicon import Role
from parser.syntax.ko.nouns import GENITIVE, is_noun, particle_of
from parser.syntax.words import Clause, Phrase, Word

_OBJECT_PARTICLES = ("을", "를", "ㄹ", "부터", "만")


def phrases(clause: Clause) -> Iterator[Phrase]:
    verb = {id(word) for word in clause.roles.get(Role.VERB, ())}
    nouns: list[Word] = []
    for word in clause.words:
        if id(word) in verb or not is_noun(word):
            continue
        nouns.insert(0, word)
        if (particle := particle_of(word)) not in ("", GENITIVE):
            is_object = particle in _OBJECT_PARTICLES
            yield Phrase(tuple(nouns), "" if is_object else particle, is_marked=is_object)
            nouns = []
    if nouns:
        yield Phrase(tuple(nouns), "", is_marked=False)
