"""An answer on its way back to a room."""

from dataclasses import dataclass

from adapters.ids import AccountId, CampaignId
from adapters.table.platform import Envelope
from adapters.table.turn import Answers


@dataclass(frozen=True, slots=True)
class Parcel:
    envelope: Envelope
    answers: Answers
    asker: AccountId | None
    campaign: CampaignId | None
