"""`ghostdice reset-cross-signing`."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from typer.testing import CliRunner

from adapters.cli.app import app
from adapters.findings import Health
from adapters.matrix.checks import check_matrix
from adapters.matrix.identity import reset_identity
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.settings import Settings
from tools.harness.synapse import PASSWORD


def master(synapse, bot):
    return synapse.request("POST", "keys/query", {"device_keys": {bot.id: []}}, bot.token)["master_keys"][bot.id]


async def advice(bot):
    troubles = [each for each in await check_matrix(bot.settings) if each.health is not Health.GOOD]
    return "".join(catalogue().text(each.key, **each.arguments) for each in troubles)


async def reset(settings):
    outcome = await reset_identity(settings)
    assert all(catalogue(language).text(outcome.key, **outcome.arguments) for language in LANGUAGES)
    return outcome


async def test_the_command_that_the_doctor_names_mends_a_running_bot(bot, yuna, synapse, tmp_path, monkeypatch):
    room = await bot.enter(yuna, encrypted=True)
    bot.lose_identity_to_another_client()
    foreign = master(synapse, bot)
    assert "ghostdice reset-cross-signing" in await advice(bot)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("adapters.cli.cross_signing.start_logging", lambda *_: None)
    environment = {f"GHOSTDICE_{name.upper()}": str(value) for name, value in bot.options.items() if value}

    async def answering(answer):
        return await asyncio.to_thread(CliRunner().invoke, app, "reset-cross-signing", answer, environment)

    assert (await answering("n\n")).exit_code == 1
    assert master(synapse, bot) == foreign
    assert (await answering("y\n")).exit_code == 0

    assert master(synapse, bot) != foreign
    assert not await advice(bot)
    await bot.catch_up(yuna, room)
    await bot.send(room, "still here")
    await yuna.sees(room, "still here")


async def test_a_reset_before_the_first_start(new_bot):
    new_bot.lose_identity_to_another_client()

    assert (await reset(new_bot.settings)).key == "matrix-reset-for-next-start"
    await new_bot.connect()

    assert "matrix-signed" in [each.key for each in await check_matrix(new_bot.settings)]


async def test_the_bots_own_identity_is_left_alone(bot, synapse):
    before = master(synapse, bot)

    assert (await reset(bot.settings)).key == "matrix-reset-needless"
    assert master(synapse, bot) == before


async def test_a_bot_with_a_token_needs_the_right_password(new_bot):
    new_bot.options["matrix_token"] = new_bot.token
    await new_bot.connect()
    new_bot.lose_identity_to_another_client()

    for password, outcome in [(None, "needs-password"), ("wrong", "refused"), (PASSWORD, "done")]:
        new_bot.options["matrix_password"] = password
        assert (await reset(new_bot.settings)).key == f"matrix-reset-{outcome}"


@pytest.mark.parametrize("stage", ["m.oauth", "org.matrix.cross_signing_reset"])
async def test_a_server_behind_mas_gets_json_and_its_approval_page_is_named(tmp_path, stage):
    user, page, approved = "@dice:example.org", "https://account.example.org/?action=reset", False
    answers = {
        "versions": {"versions": ["v1.11"]},
        "login": {"user_id": user, "device_id": "A", "access_token": "token"},
        "query": {"master_keys": {user: {"keys": {"ed25519:x": "x"}}}},
    }

    async def answer(request):
        if request.method == "POST" and request.content_type != "application/json":
            return web.json_response({"errcode": "M_NOT_JSON"}, status=400)
        if request.path.endswith("device_signing/upload") and not approved:
            return web.json_response({"flows": [{"stages": [stage]}], "params": {stage: {"url": page}}}, status=401)
        return web.json_response(answers.get(request.path.rpartition("/")[2], {}))

    server = web.Application()
    server.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(server) as site:
        address = str(site.make_url(""))
        settings = Settings(matrix_homeserver=address, matrix_user=user, matrix_password=PASSWORD, data_dir=tmp_path)

        outcome = await reset(settings)
        assert (outcome.health, outcome.arguments["url"]) == (Health.BROKEN, page)
        approved = True
        assert (await reset(settings)).health is Health.GOOD
