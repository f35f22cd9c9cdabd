"""From a campaign's moments to a replay's bytes, in this process or in one of its own.

Python keeps most of the memory that many small objects once took. So a long campaign is handed to another process, a
page at a time, and the memory comes back when that process ends.
"""

import asyncio
import gc
import pickle
import sys
from collections.abc import AsyncIterable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO

from adapters.history.replay import document, markdown, web_page
from adapters.history.timeline import Moment
from adapters.render.voice import Voice


@dataclass(frozen=True, slots=True)
class Order:
    source: document.ReplaySource
    """With no moments yet."""
    voice: Voice
    now: int
    as_markdown: bool
    in_character_only: bool


def write(order: Order, unfiltered: Sequence[Moment]) -> bytes:
    voice = order.voice
    source = replace(order.source, moments=order.source.audience.corrected(unfiltered, voice.pack.rolling.death_move))
    replay = document.compose(voice, source, order.now, in_character_only=order.in_character_only)
    file = BytesIO()  # a piece at a time, since a string with one emoji in it takes four bytes for every letter
    file.writelines(map(str.encode, (markdown.write if order.as_markdown else web_page.write)(voice, replay)))
    return file.getvalue()


async def write_in_subprocess(order: Order, pages: AsyncIterable[list[Moment]]) -> bytes:
    pipe, code = asyncio.subprocess.PIPE, f"from {__name__} import serve; serve()"
    process = await asyncio.create_subprocess_exec(sys.executable, "-P", "-c", code, stdin=pipe, stdout=pipe)
    assert process.stdin
    try:
        process.stdin.write(pickle.dumps(order))
        async for page in pages:
            process.stdin.write(pickle.dumps(page))
            await process.stdin.drain()
        data, _ = await process.communicate(pickle.dumps(None))
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise ChildProcessError(f"the process that writes a replay ended with status {process.returncode}")
    return data


def serve() -> None:
    """The other end of `write_in_subprocess`."""
    gc.disable()  # all that is read is needed to the end, so a collection would only walk it
    order = pickle.load(sys.stdin.buffer)
    moments = [moment for page in iter(lambda: pickle.load(sys.stdin.buffer), None) for moment in page]
    sys.stdout.buffer.write(write(order, moments))
