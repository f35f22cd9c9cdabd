"""Whether a Redis will keep what it is given. `ghostdice run` and `ghostdice doctor` both ask."""

from collections import defaultdict

from adapters.findings import Finding, Health
from adapters.store.base import StoreError
from adapters.store.redis.connection import RedisLink
from adapters.store.redis.store import RedisStore

_WANTED = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
_REQUIRED = ("appendonly", "maxmemory-policy")
"""Without these a whole campaign can go, and not only its last second."""


async def check_redis(store: RedisStore, *, is_vouched_for: bool) -> list[Finding]:
    """`is_vouched_for` is the operator's word that the host keeps the data safe in another way."""
    return [*await _check_durability(store.link, is_vouched_for=is_vouched_for), *await _check_channel(store)]


async def _check_durability(link: RedisLink, *, is_vouched_for: bool) -> list[Finding]:
    findings = []
    for address, settings in (await _settings(link)).items():
        for name, value in settings.items():
            if value != _WANTED[name]:
                health = Health.BROKEN if name in _REQUIRED and not is_vouched_for else Health.WARNING
                findings.append(Finding(health, f"store-redis-{name}", {"address": address, "value": value}))
        if hidden := ", ".join(f"`{name} {value}`" for name, value in _WANTED.items() if name not in settings):
            details = {"address": address, "settings": hidden}
            findings.append(Finding(Health.WARNING, "store-redis-settings-unknown", details))
    if any(finding.health is Health.BROKEN for finding in findings):
        findings.append(Finding(Health.BROKEN, "store-redis-refused"))
    return findings or [Finding(Health.GOOD, "store-redis-durable")]


async def _settings(link: RedisLink) -> dict[str, dict[str, str]]:
    """What each server will say. Many hosts deny CONFIG, and INFO tells all but `appendfsync`."""
    servers: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for address, info in (await link.ask_each_server("INFO")).items():
        if "aof_enabled" in info:
            servers[address]["appendonly"] = "yes" if info["aof_enabled"] else "no"
        if "maxmemory_policy" in info:
            servers[address]["maxmemory-policy"] = info["maxmemory_policy"]
    for name in _WANTED:  # Redis 6.2 takes one name at a time.
        for address, answer in (await link.ask_each_server("CONFIG GET", name)).items():
            servers[address] |= answer
    return servers


async def _check_channel(store: RedisStore) -> list[Finding]:
    try:
        await store.publish_wakeup("")
    except StoreError as error:
        return [Finding(Health.WARNING, "store-redis-channel", {"cause": str(error)})]
    return []
