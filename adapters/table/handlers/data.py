"""The proof of the dice, and the deleting of a campaign."""

from collections.abc import Awaitable, Callable

from msgspec import Struct

from adapters.ids import CampaignId
from adapters.table.committing.turn import Changes, Turn
from adapters.table.contract.view import File
from adapters.table.handlers import granted, handle
from adapters.table.patience import patiently
from adapters.table.proof.proving import prove
from adapters.table.proof.seeds import reveal
from adapters.table.proof.verdict import verdict
from adapters.table.state.formats import FORMAT, decode, encode
from adapters.table.state.records import Announced, FingerprintPosted, News
from adapters.table.upkeep import deletion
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


async def verify(turn: Turn, arrange: Arrange) -> None:
    """The turn only reveals the seed. The log is read later, by the room's sender, and the verdict logged after it."""
    archive, campaign = turn.archive, turn.campaign.id
    note = await archive.note(campaign, _CHECKS_NOTE)
    lately = [at for at in (decode(note, _Checks).times if note else ()) if turn.now - at < CHECK_MINUTES * 60]
    if len(lately) >= MOST_CHECKS:
        turn.say("verified-lately", most=MOST_CHECKS, minutes=CHECK_MINUTES)
        turn.answers.refused = True
        return
    turn.notes[_CHECKS_NOTE] = encode(_Checks(FORMAT, [*lately, turn.now]))
    seed = turn.campaign.seed
    await reveal(archive, turn, "verify")
    position = turn.loaded.position + len(turn.records)

    async def make_proof() -> File:
        report, data = await prove(archive, campaign, position, seed)
        fingerprint = report.seeds[seed].fingerprint
        news = (*verdict(report, most=_MOST_LISTED), Announced(News.FINGERPRINT, {"hash": fingerprint}))
        await arrange(campaign, lambda changes: changes.arrange(FingerprintPosted(seed, fingerprint), *news))
        return File(f"ghostdice-proof-{report.results}.jsonl", "application/jsonl", data)

    turn.answers.files.append(make_proof)


@handle.register
async def ask_to_delete(request: DeleteCampaign, turn: Turn) -> None:
    """Only the GM who asks may confirm."""
    turn.require_gm()
    asker = turn.enrol(turn.sender)
    await turn.petition(_DELETE, {"who": asker.name, "rooms": str(len(turn.campaign.seats))}, asker.id)


async def _delete(turn: Turn, details: dict[str, str]) -> None:
    turn.require_gm()
    await patiently(turn.archive.store.condemn, turn.campaign.id)
    deletion.mark(turn, details["who"])


granted[_DELETE] = _delete
