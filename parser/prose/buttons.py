"""Which moves a question offers, once the policy has decided to ask."""

from collections.abc import Sequence

from parser.prose.evidence import Evidence
from parser.prose.proposals import Proposal
from parser.reading import Reason

MOST_BUTTONS = 3


def choose_buttons(leading: Sequence[Proposal], others: Sequence[Proposal], evidence: Evidence) -> dict[str, Proposal]:
    """Give the moves, best first, each with the proposal that its details come from."""
    lead = leading[0]
    offered = {proposal.moves[0]: proposal for proposal in leading}
    spare = [(move, proposal) for proposal in leading for move in proposal.moves]
    if len(leading) > 1 or lead.doubt is not Reason.WHICH_ATTACK:  # the engine picks among those by the sheet's gear
        least = lead.run.lexicon.settings.button
        spare += [(proposal.moves[0], proposal) for proposal in others]
        spare += [(move, lead) for move, chance in evidence.known_scores(lead.run).items() if chance >= least]
    for move, proposal in spare:
        if len(offered) < MOST_BUTTONS:
            offered.setdefault(move, proposal)
    return offered
