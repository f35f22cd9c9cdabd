"""The proof of the dice."""

from msgspec import Struct

from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.seeds import reveal
from adapters.delivery.proof_job import ProofJob
from adapters.table.commands.declaration import Group, Invocation, command
from adapters.table.transaction import Transaction
from parser.commands import Parts

MOST_CHECKS = 5
CHECK_MINUTES = 10
_CHECKS_NOTE = "verified"


class _Checks(Struct, frozen=True):
    format: int
    times: list[int]


@command("verify", Group.TABLE)
async def verify(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """The transaction only reveals the seed. The log is checked later, so that no message waits for it."""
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
    tx.replies.files.append(
        ProofJob(repository, tx.services.dispatcher, tx.services.environment.clock, campaign, position, seed)
    )
