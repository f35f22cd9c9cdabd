"""The threads for slow jobs, such as reading a pack or writing a replay, shared fairly among campaigns."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from adapters.ids import CampaignId

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

# Few, because the event loop takes turns at the interpreter with each one that is busy.
_THREADS = ThreadPoolExecutor(3, "worker")
_queues: WeakValueDictionary[CampaignId, asyncio.Lock] = WeakValueDictionary()


async def run(campaign: CampaignId, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
    """A campaign's jobs run one after another, so however many it asks for, the other threads stay free."""
    async with _queues.setdefault(campaign, asyncio.Lock()):
        return await asyncio.get_running_loop().run_in_executor(_THREADS, job, *arguments)
