"""Short ways to read a line with the bundled pack."""

from dataclasses import replace

from parser.prose import read
from parser.prose.reader import SHIPPED_SCORER
from tools.training.corpus import SCENE, vocabulary


def reading(text, scene=SCENE, *, emote=False, scorer=SHIPPED_SCORER, **changes):
    return read(text, replace(vocabulary(), **changes), scene, emote=emote, scorer=scorer)


def outcome(text, scene=SCENE, **changes):
    """Give "quiet", or the action and the best move, as in "roll shoot"."""
    found = reading(text, scene, **changes)
    return " ".join([found.action, *(candidate.move for candidate in found.candidates[:1])])


def verdicts(text):
    """Give the names of all the grammar rules that the explanation shows."""
    clauses = [step.detail for step in reading(text).steps if step.stage == "clause"]
    return {part for clause in clauses for part in clause.split(", ") if ":" not in part}
