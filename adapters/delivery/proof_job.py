"""Checking a campaign's dice after `/verify`, once the reply that reveals the seed has gone out."""

from collections.abc import Callable
from dataclasses import dataclass

from adapters.campaign.changes import commit_changes
from adapters.campaign.records import Announced, CampaignEvent, FingerprintPosted, News
from adapters.campaign.repository import Repository
from adapters.delivery.dispatcher import Dispatcher
from adapters.history.proof.proving import prove
from adapters.history.proof.verdict import verdict
from adapters.ids import CampaignId
from adapters.platform.views import File

_MOST_LISTED = 20


@dataclass(frozen=True, slots=True)
class ProofJob:
    repository: Repository
    dispatcher: Dispatcher
    clock: Callable[[], float]
    campaign: CampaignId
    position: int
    seed: int

    async def make(self) -> File:
        """The verdict goes into the log, so that every room gets it."""
        report, data = await prove(self.repository, self.campaign, self.position, self.seed)
        fingerprint = report.seeds[self.seed].fingerprint
        events: tuple[CampaignEvent, ...] = (
            FingerprintPosted(self.seed, fingerprint),
            *verdict(report, most=_MOST_LISTED),
            Announced(News.FINGERPRINT, {"hash": fingerprint}),
        )
        if changes := await commit_changes(self.repository, self.campaign, lambda each: each.add(*events), self.clock):
            self.dispatcher.publish(changes.campaign)
        return File(f"ghostdice-proof-{report.results}.jsonl", "application/jsonl", data)
