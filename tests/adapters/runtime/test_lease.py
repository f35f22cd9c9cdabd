import asyncio
from types import SimpleNamespace

import pytest

from adapters.runtime.lease import Lease, LeaseLost
from adapters.store.sqlite.store import SqliteStore

BOT, SECONDS = "test:bot", 0.2


@pytest.fixture
async def store():
    opened = SqliteStore(None)
    await opened.open()
    yield opened
    await opened.close()


async def send_after_a_lapse(store):
    """Gives a lease that has run out, and a fenced send that was begun after that."""
    lease = Lease(store, BOT, SECONDS)
    await lease.take()
    await asyncio.sleep(SECONDS * 1.1)
    platform = lease.fence(SimpleNamespace(send=lambda: asyncio.sleep(0, "sent")), "send")
    return lease, asyncio.create_task(platform.send())


async def test_sends_wait_through_a_lapse_and_go_on_if_nobody_took_over(store):
    lease, send = await send_after_a_lapse(store)
    await asyncio.wait([send], timeout=0.05)
    assert not send.done()
    keeping = asyncio.create_task(lease.keep())
    assert await send == "sent"
    keeping.cancel()


@pytest.mark.parametrize("has_left", [False, True])
async def test_nothing_is_sent_once_another_has_had_the_account(store, has_left):
    lease, send = await send_after_a_lapse(store)
    other = Lease(store, BOT, 3600)
    await other.take()
    if has_left:
        await other.release()
    with pytest.raises(LeaseLost):
        await lease.keep()
    await asyncio.wait([send], timeout=0.05)
    assert send.cancel()
