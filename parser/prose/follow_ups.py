"""A message that says little more than "again"."""

from parser.prose.analysis import Analysis, Run
from parser.reading import Candidate
from parser.vocabulary import Scene


def is_follow_up(analysis: Analysis) -> bool:
    """It has a word of the class `follow_up`, and otherwise only names and words of `follow_up_filler`."""
    if len(analysis.runs) != 1:
        return False
    (run,) = analysis.runs
    again = run.lexicon.members("follow_up")
    allowed = again | run.lexicon.members("follow_up_filler")
    says_more = any(word.lemmas and not word.mark and allowed.isdisjoint(word.lemmas) for word in run.words)
    return bool(run.senses & again) and not says_more and len(run.acting) == len(run.clauses)


def repeated(move: str, run: Run, scene: Scene) -> Candidate:
    """Give the move again, at whoever is named or else at the last target."""
    named = (word.mark.value for word in run.words if word.mark and word.mark.value in (*scene.npcs, *scene.allies))
    return Candidate(move, target=next(named, scene.last_target))
