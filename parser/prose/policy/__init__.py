"""Decides whether a message is rolled, asked about or passed over. No other part of the parser does.

`sentences` takes the message by itself, and `conversation` weighs that against what came before.
"""

from collections.abc import Sequence
from dataclasses import replace

from parser.prose.evidence import Evidence
from parser.prose.policy.conversation import in_conversation
from parser.prose.policy.sentences import read_alone
from parser.prose.policy.vetoes import Veto
from parser.prose.tags import Tag, with_tags
from parser.reading import Action, Candidate, Reading, Reason, Step
from parser.vocabulary import Vocabulary

__all__ = ["Veto", "decide_named", "decide_out_of_character", "decide_prose"]


def decide_named(move: Candidate, quote: str, tags: Sequence[Tag], text: str, vocabulary: Vocabulary) -> Reading:
    """Decide a message that is only a move's name, with its tags."""
    reading = Reading(Action.ROLL, (move,), quote=quote, steps=(Step("named", move.move),))
    return _with_stat_checked(with_tags(reading, text, tags, vocabulary), vocabulary)


def decide_out_of_character() -> Reading:
    return Reading(Action.QUIET, out_of_character=True, steps=(Veto.OUT_OF_CHARACTER.step(),))


def decide_prose(evidence: Evidence) -> Reading:
    reading = in_conversation(read_alone(evidence), evidence)
    if not reading.candidates:
        return reading
    message, vocabulary = evidence.analysis.message, evidence.vocabulary
    return _with_stat_checked(with_tags(reading, message.text, message.tags, vocabulary), vocabulary)


def _with_stat_checked(reading: Reading, vocabulary: Vocabulary) -> Reading:
    """A stat that the move cannot use is for the GM."""
    best = reading.candidates[0]
    if best.stat is None or best.stat in vocabulary.stats_of(best.move):
        return reading
    steps = (*reading.steps, Veto.WRONG_STAT.step(f"{best.move} takes no {best.stat}"))
    return replace(reading, action=Action.ASK, reason=Reason.WRONG_STAT, steps=steps)
