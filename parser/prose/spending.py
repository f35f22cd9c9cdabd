"""Hold that is spent in words."""

from parser.lexicon import Role
from parser.prose.analysis import Analysis
from parser.prose.lessons import words_of
from parser.reading import Spending
from parser.syntax.words import Clause, Kind, senses_of
from parser.vocabulary import Scene, Term, Vocabulary


def spending_clauses(analysis: Analysis) -> list[Clause]:
    """Give the clauses that speak of spending hold, in any mood."""
    return [
        clause
        for run in analysis.runs
        for clause in run.clauses
        if senses_of(clause.words) & run.lexicon.members("hold")
        and senses_of(clause.roles.get(Role.VERB, ())) & run.lexicon.members("spending_verb")
    ]


def spent_on(analysis: Analysis, vocabulary: Vocabulary, scene: Scene) -> Spending:
    """Give the option that the words fit best, if there is just one."""
    senses = frozenset(part for run in analysis.runs for sense in run.senses for part in (sense, *sense.split("_")))
    offers = [(move.id, option) for move in vocabulary.moves if move.id in scene.hold for option in move.options]
    fits = [(_fit(option, senses), move, option.id) for move, option in offers]
    best = [each for each in fits if each[0] and each[0] == max(fits)[0]]
    named = [*analysis.names(Kind.ALLY), *analysis.names(Kind.NPC)]
    target = named[0] if len(named) == 1 else None
    return Spending(best[0][1], best[0][2], target) if len(best) == 1 else Spending()


def _fit(option: Term, senses: frozenset[str]) -> int:
    """How many words of its best spelling the message has. One that lacks its first word is not meant."""
    spellings = ([word.lemmas for word in words_of(spelling)] for spelling in option.spellings)
    found = ([not senses.isdisjoint(lemmas) for lemmas in words] for words in spellings)
    return max((sum(each) for each in found if each and each[0]), default=0)
