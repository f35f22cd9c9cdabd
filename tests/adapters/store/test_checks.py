import os

import pytest

from adapters.findings import Health
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.store.checks import check_store
from adapters.store.opening import sqlite_path
from tools.harness.redis_server import RedisServer


@pytest.fixture
def troubles(tmp_path):
    """The findings that are not good. On the way, every finding is put into each language."""

    async def troubles(url, **options):
        findings = await check_store(url, tmp_path, **options)
        assert findings
        for finding in findings:
            assert all(catalogue(language).text(finding.key, **finding.arguments) for language in LANGUAGES)
        return {finding.key: finding.health for finding in findings if finding.health is not Health.GOOD}

    return troubles


async def test_a_sound_store_has_no_troubles(troubles, url):
    assert await troubles(url) == {}


async def test_a_damaged_file(troubles, tmp_path):
    sqlite_path(tmp_path).write_bytes(b"junk" * 100)
    assert await troubles(None) == {"store-sqlite-unusable": Health.BROKEN}


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
async def test_a_file_that_others_can_read(troubles, tmp_path):
    await troubles(None)
    sqlite_path(tmp_path).chmod(0o644)
    assert await troubles(None) == {"store-sqlite-exposed": Health.WARNING}


async def test_a_forgetful_redis(troubles):
    with RedisServer(appendonly="no", appendfsync="everysec", maxmemory_policy="allkeys-lru") as server:
        assert await troubles(server.url) == {
            "store-redis-appendonly": Health.BROKEN,
            "store-redis-appendfsync": Health.WARNING,
            "store-redis-maxmemory-policy": Health.BROKEN,
            "store-redis-refused": Health.BROKEN,
        }
        assert await troubles(server.url, is_vouched_for=True) == {
            "store-redis-appendonly": Health.WARNING,
            "store-redis-appendfsync": Health.WARNING,
            "store-redis-maxmemory-policy": Health.WARNING,
        }


async def test_each_node_of_a_cluster_is_checked(troubles, cluster):
    cluster.nodes[2].command("CONFIG", "SET", "appendfsync", "no")
    try:
        assert await troubles(cluster.url) == {"store-redis-appendfsync": Health.WARNING}
    finally:
        cluster.nodes[2].command("CONFIG", "SET", "appendfsync", "always")


async def test_a_redis_that_hides_its_settings(troubles, server):
    server.command("ACL", "SETUSER", "default", "-@dangerous")
    assert await troubles(server.url) == {"store-redis-settings-unknown": Health.WARNING}


async def test_a_redis_that_denies_config_is_asked_through_info(troubles):
    with RedisServer(appendonly="no", maxmemory_policy="volatile-lru") as server:
        server.command("ACL", "SETUSER", "default", "-config")
        found = await troubles(server.url)
    assert found["store-redis-appendonly"] == found["store-redis-maxmemory-policy"] == Health.BROKEN


async def test_one_evicting_node_fails_a_cluster(troubles, cluster):
    cluster.nodes[1].command("CONFIG", "SET", "maxmemory-policy", "allkeys-lru")
    try:
        assert (await troubles(cluster.url))["store-redis-maxmemory-policy"] == Health.BROKEN
    finally:
        cluster.nodes[1].command("CONFIG", "SET", "maxmemory-policy", "noeviction")


async def test_a_user_with_no_channels(troubles, server):
    server.command("ACL", "SETUSER", "bot", "on", ">secret", "~ghostdice:*", "+@all")
    url = server.url.replace("//", "//bot:secret@")
    assert await troubles(url) == {"store-redis-channel": Health.WARNING}
    server.command("ACL", "SETUSER", "bot", "&ghostdice:*")
    assert await troubles(url) == {}


async def test_a_redis_that_is_too_old(server, tmp_path, monkeypatch):
    monkeypatch.setattr("adapters.store.redis.connection.OLDEST_VERSION", (99, 1))
    [finding] = await check_store(server.url, tmp_path)
    assert (finding.health, "needs Redis 99.1 or newer" in finding.arguments["cause"]) == (Health.BROKEN, True)


async def test_a_full_redis(troubles, server):
    await troubles(server.url)
    server.command("CONFIG", "SET", "maxmemory", 1)
    assert await troubles(server.url) == {"store-unwritable": Health.BROKEN}


async def test_a_redis_that_is_down_or_misnamed(troubles, server):
    server.kill()
    assert await troubles(server.url) == {"store-redis-away": Health.BROKEN}
    assert await troubles(f"{server.url}/zero") == {"store-redis-unusable": Health.BROKEN}
