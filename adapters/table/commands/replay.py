"""The game as a file."""

import asyncio
from weakref import WeakValueDictionary

from adapters import workers
from adapters.history.replay import chronicle, markdown, page, sources
from adapters.ids import CampaignId
from adapters.platform.views import File
from adapters.render.voice import yes_no
from adapters.table.commands import handle
from adapters.table.transaction import Transaction
from parser.commands.requests import SendReplay

_in_the_making: WeakValueDictionary[CampaignId, asyncio.Lock] = WeakValueDictionary()
# Each replay in the making has a whole campaign in memory.
_MOST_AT_ONCE = 2
_slots: WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakValueDictionary()


@handle.register
async def send_replay(request: SendReplay, tx: Transaction) -> None:
    lock = _in_the_making.setdefault(tx.campaign.id, asyncio.Lock())
    if lock.locked():
        tx.say("replay-busy")
        return

    async def make() -> File:
        async with lock, _slots.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(_MOST_AT_ONCE)):
            read = await sources.read(tx.repository, tx.loaded)
            return await workers.run(tx.campaign.id, _file, request, tx, read)

    has_more = tx.is_gm and tx.seat is not None
    tx.say("replay-coming", keeping=tx.campaign.options.keeping.value, more=yes_no(has_more))
    tx.replies.files.append(make)


def _edition(request: SendReplay, tx: Transaction) -> chronicle.Edition:
    """In a private chat a GM gets everything, and a player what their own room would get."""
    gm = tx.player if tx.is_gm and tx.seat is None else None
    return chronicle.Edition(tx.viewpoint, gm, request.in_character_only)


def _file(request: SendReplay, tx: Transaction, read: sources.Sources) -> File:
    edition = _edition(request, tx)
    composed = chronicle.compose(tx.voice, read, edition, tx.now)
    name = f"replay{'-gm' if edition.gm else ''}-{chronicle.day(tx.campaign, tx.now)}"
    if request.markdown:
        return File(f"{name}.md", "text/markdown", markdown.write(tx.voice, composed).encode())
    return File(f"{name}.html", "text/html", page.write(tx.voice, composed).encode())
