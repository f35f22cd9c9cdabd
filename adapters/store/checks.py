"""What `ghostdice doctor` asks of the store: can it be reached and written, and will it keep what it is given?"""

import os
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING, cast

from adapters.findings import Finding, Health
from adapters.store.base import Store, StoreAway, StoreError
from adapters.store.opening import open_store, sqlite_path

if TYPE_CHECKING:
    from adapters.store.redis.store import RedisStore


async def check_store(redis_url: str | None, data_dir: Path, *, is_vouched_for: bool = False) -> list[Finding]:
    kind = "redis" if redis_url else "sqlite"
    try:
        store = await open_store(redis_url, data_dir)
    except StoreError as error:
        fault = "away" if isinstance(error, StoreAway) else "unusable"
        return [Finding(Health.BROKEN, f"store-{kind}-{fault}", {"cause": str(error)})]
    try:
        writing = await _check_writing(store)
        if redis_url:
            return [*await _check_redis(cast("RedisStore", store), is_vouched_for=is_vouched_for), writing]
        return [*_check_file(sqlite_path(data_dir)), writing]
    finally:
        await store.close()


async def _check_writing(store: Store) -> Finding:
    try:
        await store.put("doctor", token_hex(8).encode(), seconds=60)
    except StoreError as error:
        return Finding(Health.BROKEN, "store-unwritable", {"cause": str(error)})
    return Finding(Health.GOOD, "store-writable")


def _check_file(path: Path) -> list[Finding]:
    findings = [Finding(Health.GOOD, "store-sqlite-open", {"path": str(path)})]
    if os.name == "posix" and path.stat().st_mode & 0o077:
        findings.append(Finding(Health.WARNING, "store-sqlite-exposed", {"path": str(path)}))
    return findings


async def _check_redis(store: "RedisStore", *, is_vouched_for: bool) -> list[Finding]:
    from adapters.store.redis.checks import check_redis  # As slow to import as the store.

    reached = Finding(Health.GOOD, "store-redis-reached", {"address": store.link.address})
    try:
        return [reached, *await check_redis(store, is_vouched_for=is_vouched_for)]
    except StoreError as error:
        return [reached, Finding(Health.BROKEN, "store-redis-away", {"cause": str(error)})]
