"""How likely each move is at this point of a conversation, by whichever models the message's language has."""

from collections import defaultdict

from parser.prose.evidence import Evidence
from parser.prose.scorers import Scores, chance_of, log_odds_of
from parser.prose.scorers.clues import clues_of
from parser.prose.scorers.conversation import load_conversation_model
from parser.reading import Action, Reading
from parser.tuning import ANY_MOVE

_IN_DOUBT = (0.015, 0.97)
"""The encoder costs many times what the rest does, so it is asked only if the best chance lies between these."""
_ENCODER_WEIGHT, _SHIFT_ON_A_SURE_FRAME = 0.5, 0.6


def chances_of(evidence: Evidence, alone: Reading) -> Scores:
    """Only for the moves that the table plays with. There are none in a language that is not trained yet."""
    analysis = evidence.analysis
    if (model := load_conversation_model(analysis.lexicon.language)) is None:
        return {}
    chances = model.score(clues_of(evidence, alone))
    is_in_doubt = _IN_DOUBT[0] <= max(chances.values()) <= _IN_DOUBT[1]
    if is_in_doubt and (encoder := evidence.encoders(analysis.lexicon.language)):
        chances = blend(chances, encoder.score(analysis.message.text, evidence.scene, evidence.context))
    shifts = defaultdict(float, evidence.context.shifts)
    # A GM's answers were to doubtful lines, and say less about one that a frame is sure of.
    share = _SHIFT_ON_A_SURE_FRAME if alone.action is Action.ROLL else 1
    shifted = {move: log_odds_of(each) + share * (shifts[ANY_MOVE] + shifts[move]) for move, each in chances.items()}
    return {move: chance_of(log_odds) for move, log_odds in shifted.items() if move in evidence.vocabulary.move_ids}


def blend(chances: Scores, encoded: Scores) -> Scores:
    """A weighted mean of the log odds. The encoder's chances add up to 1, so a move gets a share of its rivals' too."""
    total, best = sum(encoded.values()), max(encoded.values())
    fits = {move: total * (chance / best) * (best / total) ** 0.3 for move, chance in encoded.items()}
    means = {
        move: _ENCODER_WEIGHT * log_odds_of(fits[move]) + (1 - _ENCODER_WEIGHT) * log_odds_of(chance)
        for move, chance in chances.items()
    }
    return {move: chance_of(mean) for move, mean in means.items()}
