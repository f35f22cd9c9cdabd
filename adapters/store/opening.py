"""Which store a deployment uses."""

from pathlib import Path

from adapters.store.base import Store
from adapters.store.sqlite.store import SqliteStore


def sqlite_path(data_dir: Path) -> Path:
    return data_dir / "ghostdice.sqlite3"


async def open_store(redis_url: str | None, data_dir: Path) -> Store:
    """Redis if there is a URL, else the file in `data_dir`. Raises `StoreError`, or `StoreAway` if waiting may help."""
    if redis_url:
        from adapters.store.redis.store import RedisStore  # Slow to import, and most laptops never need it.

        return await RedisStore.connect(redis_url)
    store = SqliteStore(sqlite_path(data_dir))
    try:
        await store.open()
    except BaseException:
        await store.close()
        raise
    return store
