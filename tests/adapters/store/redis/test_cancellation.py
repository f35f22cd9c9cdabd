import asyncio
from contextlib import aclosing

from adapters.store.redis.store import RedisStore
from tools.harness.redis_server import RedisServer


async def test_a_cancellation_is_never_dropped_at_any_step_of_a_call():
    with RedisServer() as server:
        store = await RedisStore.connect(server.url)

        async def read():
            for _ in range(100):
                await store.get("key")

        async def listen():
            async with aclosing(store.wakeups()) as hints:
                await anext(hints)

        for work in (read, listen):
            for steps in range(40):
                task = asyncio.create_task(work())
                for _ in range(steps):
                    await asyncio.sleep(0)
                task.cancel()
                await asyncio.wait([task], timeout=30)
                assert task.cancelled(), f"{work.__name__} went on after {steps} steps"
        await store.close()
