"""Answers that a healthy Synapse does not give, from a server on loopback that plays a script."""

from itertools import repeat

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from adapters.matrix.account import Account
from adapters.matrix.homeserver import Homeserver
from adapters.platform.protocol import Rejected, TryLater
from adapters.settings import Settings


@pytest.fixture
async def scripted(monkeypatch):
    monkeypatch.setattr("adapters.retry._PAUSES", (0,))
    script = {"versions": iter(()), "thing": iter(())}

    async def answer(request):
        status, body, *headers = next(script[request.path.rpartition("/")[2]])
        return web.json_response(body, status=status, headers=dict(headers))

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app) as site:
        server = Homeserver(Account.of(Settings(matrix_homeserver=str(site.make_url("")))))
        server.token = "syt_secret"
        yield server, script
        await server.close()


@pytest.mark.parametrize(
    ("answer", "kind", "seconds"),
    [
        ((429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 1500}), TryLater, 1.5),
        ((429, "slow down", ("Retry-After", "7")), TryLater, 7),
        ((502, "bad gateway"), TryLater, None),
        ((404, "a proxy's page"), TryLater, None),
        ((401, {"errcode": "M_UNKNOWN_TOKEN", "error": "no such token: syt_secret"}), TryLater, None),
        ((413, "a proxy's limit"), Rejected, None),
        ((400, {"errcode": "M_BAD_JSON"}), Rejected, None),
    ],
)
async def test_failures_are_sorted(scripted, answer, kind, seconds):
    server, script = scripted
    script["thing"] = iter([answer])

    with pytest.raises(kind) as error:
        await server.call("GET", "thing")

    assert getattr(error.value, "seconds", None) == seconds
    assert "syt_secret" not in str(error.value)


async def test_patience_outlasts_an_outage(scripted):
    server, script = scripted
    script["versions"] = repeat((502, "down"))
    script["thing"] = iter([*repeat((502, "down"), 20), (200, {"found": True})])

    assert await server.with_retry(lambda: server.call("GET", "thing")) == {"found": True}


async def test_patience_ends_when_only_this_request_fails(scripted):
    server, script = scripted
    script["versions"] = repeat((200, {"versions": ["v1.11"]}))
    script["thing"] = repeat((502, {"errcode": "M_UNKNOWN"}))

    with pytest.raises(Rejected, match="502"):
        await server.with_retry(lambda: server.call("GET", "thing"))
