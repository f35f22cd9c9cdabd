"""Checking the dice of a stored campaign, and writing their proof."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from adapters.campaign.codec import UnreadableData, decode
from adapters.campaign.records import Record
from adapters.campaign.repository import Repository
from adapters.campaign.sealed_files import Contents, Writer
from adapters.history.proof.checker import ProofChecker, ProofReport
from adapters.history.proof.steps import FingerprintStep, StepBuilder
from adapters.ids import CampaignId
from adapters.retry import with_retry

_PAGE = 200
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="proof")
"""One for all tables, and not the loop's own pool, in which players' posts are read."""


async def prove(repository: Repository, campaign: CampaignId, position: int, seed: int) -> tuple[ProofReport, bytes]:
    """The log is read up to `position`, which is the record that revealed this seed."""
    loop, stream = asyncio.get_running_loop(), BytesIO()
    builder, checker, writer = StepBuilder(), ProofChecker(), Writer(stream, Contents.PROOF, campaign)

    def take(page: Sequence[bytes]) -> None:
        for data in page:
            for step in builder.steps_of(decode(data, Record)):
                checker.take(step)
                writer.write(step)

    for after in range(0, position, _PAGE):
        page = await with_retry(repository.store.read_log, campaign, after, min(_PAGE, position - after))
        await loop.run_in_executor(_WORKER, take, page)
    report = checker.finish()
    if seed not in report.seeds:
        raise UnreadableData(f"the log of campaign {campaign} ends short of position {position}")
    writer.write(FingerprintStep(next(builder.numbers), seed, report.seeds[seed].fingerprint))
    writer.seal()
    return report, stream.getvalue()
