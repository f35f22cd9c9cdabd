"""An answer on its way back to a room."""

from dataclasses import dataclass

from adapters.ids import AccountId, CampaignId
from adapters.table.committing.turn import Answers
from adapters.table.contract.platform import Envelope


@dataclass(frozen=True, slots=True)
class Parcel:
    envelope: Envelope
    answers: Answers
    asker: AccountId | None
    campaign: CampaignId | None
