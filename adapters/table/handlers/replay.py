"""The game as a file."""

import asyncio
from weakref import WeakValueDictionary

from adapters.ids import CampaignId
from adapters.table import workers
from adapters.table.committing.turn import Turn
from adapters.table.contract.view import File
from adapters.table.handlers import handle
from adapters.table.replay import chronicle, markdown, page, sources
from adapters.table.wording.voice import yes_no
from parser.commands.requests import SendReplay

_in_the_making: WeakValueDictionary[CampaignId, asyncio.Lock] = WeakValueDictionary()
# Each replay in the making has a whole campaign in memory.
_MOST_AT_ONCE = 2
_slots: WeakValueDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakValueDictionary()


@handle.register
async def send_replay(request: SendReplay, turn: Turn) -> None:
    lock = _in_the_making.setdefault(turn.campaign.id, asyncio.Lock())
    if lock.locked():
        turn.say("replay-busy")
        return

    async def make() -> File:
        async with lock, _slots.setdefault(asyncio.get_running_loop(), asyncio.Semaphore(_MOST_AT_ONCE)):
            read = await sources.read(turn.archive, turn.loaded)
            return await workers.run(turn.campaign.id, _file, request, turn, read)

    has_more = turn.is_gm and turn.seat is not None
    turn.say("replay-coming", keeping=turn.campaign.options.keeping.value, more=yes_no(has_more))
    turn.answers.files.append(make)


def _edition(request: SendReplay, turn: Turn) -> chronicle.Edition:
    """In a private chat a GM gets everything, and a player what their own room would get."""
    gm = turn.player if turn.is_gm and turn.seat is None else None
    return chronicle.Edition(turn.viewpoint, gm, request.in_character_only)


def _file(request: SendReplay, turn: Turn, read: sources.Sources) -> File:
    edition = _edition(request, turn)
    composed = chronicle.compose(turn.voice, read, edition, turn.now)
    name = f"replay{'-gm' if edition.gm else ''}-{chronicle.day(turn.campaign, turn.now)}"
    if request.markdown:
        return File(f"{name}.md", "text/markdown", markdown.write(turn.voice, composed).encode())
    return File(f"{name}.html", "text/html", page.write(turn.voice, composed).encode())
