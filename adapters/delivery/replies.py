"""An answer on its way back to a room."""

from dataclasses import dataclass, field
from typing import Protocol

from adapters.campaign.cards import Card
from adapters.ids import AccountId, CampaignId
from adapters.platform.protocol import Envelope
from adapters.platform.views import File, Line
from adapters.render.voice import Voice


class FileJob(Protocol):
    """A file that is yet to be made."""

    async def make(self) -> File: ...


@dataclass(slots=True)
class Replies:
    """What goes straight back to the sender, outside the log."""

    voice: Voice
    cards: list[Card] = field(default_factory=list)
    whisper: list[Line] = field(default_factory=list)
    """For the sender's eyes alone."""
    files: list[FileJob] = field(default_factory=list)
    """Each is made by the room's worker, after the cards, so that a large one holds up no one's next message."""
    refused: bool = False
    shows_party: bool = False
    checks_privacy_mode: bool = False
    """Whether to add a warning if the platform keeps the room's talk from the bot."""


@dataclass(frozen=True, slots=True)
class AddressedReplies:
    envelope: Envelope
    replies: Replies
    asker: AccountId | None
    campaign: CampaignId | None
