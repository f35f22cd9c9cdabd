"""Which moves a question offers, once the policy has decided to ask."""

from collections.abc import Sequence

from parser.prose.evidence import Evidence
from parser.prose.hypotheses import Hypothesis
from parser.reading import Reason

MOST_BUTTONS = 3


def choose_buttons(
    leading: Sequence[Hypothesis], others: Sequence[Hypothesis], evidence: Evidence
) -> dict[str, Hypothesis]:
    """Give the moves, best first, each with the hypothesis that its details come from."""
    lead = leading[0]
    offered = {hypothesis.moves[0]: hypothesis for hypothesis in leading}
    spare = [(move, hypothesis) for hypothesis in leading for move in hypothesis.moves]
    if len(leading) > 1 or lead.doubt is not Reason.WHICH_ATTACK:  # the engine picks among those by the sheet's gear
        least = lead.run.lexicon.settings.button
        spare += [(hypothesis.moves[0], hypothesis) for hypothesis in others]
        spare += [(move, lead) for move, chance in evidence.known_scores(lead.run).items() if chance >= least]
    for move, hypothesis in spare:
        if len(offered) < MOST_BUTTONS:
            offered.setdefault(move, hypothesis)
    return offered
