"""Groups a clause's words into noun phrases. The grammar gives them only as a flat row of objects and goals."""

from collections.abc import Iterator
from dataclasses import replace

from parser.lexicon import Role
from parser.syntax.words import Clause, Phrase, Word

_OF = "of"
_NOMINAL_ROLES = (Role.OBJECT, Role.GOAL, Role.INSTRUMENT)


def phrases(clause: Clause) -> list[Phrase]:
    """`one of the guards` is one phrase, as is `the guard's leg`."""
    joined: list[Phrase] = []
    for phrase in _simple_phrases(clause):
        if joined and phrase.marker == _OF:
            joined[-1] = replace(joined[-1], nouns=(*joined[-1].nouns, *phrase.nouns))
        else:
            joined.append(phrase)
    return joined


def _simple_phrases(clause: Clause) -> Iterator[Phrase]:
    nominal = {id(word) for role in _NOMINAL_ROLES for word in clause.roles.get(role, ())}
    marker, is_marked, is_over = "", False, False
    nouns: list[Word] = []
    for word in clause.words:
        if id(word) in nominal:
            is_over = is_over or (bool(nouns) and _ends_the_nouns(word))
            if word.senses and not is_over:
                nouns.insert(0, word)
        elif not {"PREPOSITION", "WITH"}.isdisjoint(word.keys):
            if nouns:
                yield Phrase(tuple(nouns), marker, is_marked)
            marker, is_marked, is_over, nouns = word.keys[0], False, False, []
        elif "DETERMINER" in word.keys and not nouns:
            is_marked = True
    if nouns:
        yield Phrase(tuple(nouns), marker, is_marked)


def _ends_the_nouns(word: Word) -> bool:
    """What follows only describes them, as in `the man holding the hostage`."""
    return not word.mark and not {"ING VERB", "PAST VERB", "DETERMINER", "SUBORDINATOR"}.isdisjoint(word.keys)
