"""The proof of the dice, and the deleting of a campaign."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from msgspec import Struct

from adapters.campaign.changes import Changes
from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.records import Announced, FingerprintPosted, News
from adapters.campaign.repository import Repository
from adapters.campaign.seeds import reveal
from adapters.history.proof.proving import prove
from adapters.history.proof.verdict import verdict
from adapters.ids import CampaignId
from adapters.platform.views import File
from adapters.retry import with_retry
from adapters.runtime import deletion
from adapters.table.commands import granted, handle
from adapters.table.transaction import Transaction
from parser.commands.requests import DeleteCampaign

Arrange = Callable[[CampaignId, Callable[[Changes], None]], Awaitable[None]]
MOST_CHECKS = 5
CHECK_MINUTES = 10
_CHECKS_NOTE = "verified"
_MOST_LISTED = 20
_DELETE = "delete"


class _Checks(Struct, frozen=True):
    format: int
    times: list[int]


async def verify(tx: Transaction, arrange: Arrange) -> None:
    """The turn only reveals the seed. The log is read later, by the room's sender, and the verdict logged after it."""
    repository, campaign = tx.repository, tx.campaign.id
    note = await repository.note(campaign, _CHECKS_NOTE)
    lately = [at for at in (decode(note, _Checks).times if note else ()) if tx.now - at < CHECK_MINUTES * 60]
    if len(lately) >= MOST_CHECKS:
        tx.say("verified-lately", most=MOST_CHECKS, minutes=CHECK_MINUTES)
        tx.replies.refused = True
        return
    tx.notes[_CHECKS_NOTE] = encode(_Checks(FORMAT, [*lately, tx.now]))
    seed = tx.campaign.seed
    await reveal(repository, tx, "verify")
    position = tx.loaded.position + len(tx.records)
    tx.replies.files.append(_ProofJob(repository, campaign, position, seed, arrange))


@dataclass(frozen=True, slots=True)
class _ProofJob:
    repository: Repository
    campaign: CampaignId
    position: int
    seed: int
    arrange: Arrange

    async def make(self) -> File:
        report, data = await prove(self.repository, self.campaign, self.position, self.seed)
        fingerprint = report.seeds[self.seed].fingerprint
        news = (*verdict(report, most=_MOST_LISTED), Announced(News.FINGERPRINT, {"hash": fingerprint}))
        await self.arrange(self.campaign, lambda changes: changes.add(FingerprintPosted(self.seed, fingerprint), *news))
        return File(f"ghostdice-proof-{report.results}.jsonl", "application/jsonl", data)


@handle.register
async def ask_to_delete(request: DeleteCampaign, tx: Transaction) -> None:
    """Only the GM who asks may confirm."""
    tx.require_gm()
    asker = tx.enrol(tx.sender)
    await tx.petition(_DELETE, {"who": asker.name, "rooms": str(len(tx.campaign.seats))}, asker.id)


async def _delete(tx: Transaction, details: dict[str, str]) -> None:
    tx.require_gm()
    await with_retry(tx.repository.store.mark_for_deletion, tx.campaign.id)
    deletion.mark(tx, details["who"])


granted[_DELETE] = _delete
