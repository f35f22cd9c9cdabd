"""Signing in, the device and its keys, and what `ghostdice doctor` says of them."""

import asyncio
import logging
import stat
import traceback

import pytest
from signedjson.key import decode_verify_key_base64
from signedjson.sign import verify_signed_json

from adapters.findings import Health
from adapters.matrix.checks import check_matrix
from adapters.platform.events import Message
from adapters.platform.protocol import CannotConnect, TryLater
from adapters.render.catalogue import LANGUAGES, catalogue
from tools.harness.synapse import PASSWORD
from tools.harness.waiting import free_port, until


def published(synapse, bot):
    answer = synapse.request("POST", "keys/query", {"device_keys": {bot.id: []}}, bot.token)
    return {kind: answer[f"{kind}_keys"].get(bot.id) for kind in ("device", "master", "self_signing")}


def assert_signed(document, signer):
    [public] = signer["keys"].values()
    verify_signed_json(document, signer["user_id"], decode_verify_key_base64("ed25519", public, public))


async def diagnosis(bot):
    findings = await check_matrix(bot.settings)
    for finding in findings:
        for language in LANGUAGES:
            assert catalogue(language).text(finding.key, **finding.arguments)
    return {finding.key: finding.health for finding in findings}


async def troubles(bot):
    return {key: health for key, health in (await diagnosis(bot)).items() if health is not Health.GOOD}


@pytest.mark.parametrize("way", ["password", "token", "localpart"])
async def test_one_cross_signed_device_is_kept_across_restarts(new_bot, synapse, way):
    bot = new_bot
    bot.options |= {
        "password": {},
        "token": {"matrix_password": None, "matrix_token": bot.token},
        "localpart": {"matrix_user": bot.name},
    }[way]
    await bot.connect()
    before = published(synapse, bot)
    await bot.stop()
    await bot.connect()

    keys = published(synapse, bot)
    [device] = keys["device"].values()
    assert keys == before
    assert_signed(keys["self_signing"], keys["master"])
    assert_signed(device, keys["self_signing"])
    folder = bot.key_store.folder
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()} == {0o600}
    assert await diagnosis(bot) == dict.fromkeys(
        ["matrix-homeserver-found", "matrix-signed-in", "matrix-keys-match", "matrix-signed"], Health.GOOD
    )


async def test_the_doctor_leaves_no_trace_before_the_first_start(new_bot, synapse, tmp_path):
    devices = synapse.request("GET", "devices", token=new_bot.token)["devices"]

    found = await diagnosis(new_bot)

    assert found["matrix-keys-to-come"] is found["matrix-signing-to-come"] is Health.GOOD
    assert len(synapse.request("GET", "devices", token=new_bot.token)["devices"]) == len(devices)
    assert not list(tmp_path.iterdir())


async def test_lost_keys_give_a_new_device_signed_by_the_same_identity(bot, synapse):
    await bot.stop()
    next(bot.key_store.folder.glob("keys-*.db")).unlink()
    assert await troubles(bot) == {"matrix-keys-lost": Health.WARNING}

    await bot.connect()

    assert len(published(synapse, bot)["device"]) == 2
    assert await troubles(bot) == {}


async def test_an_accounts_own_cross_signing_keys_are_never_replaced(bot, synapse, tmp_path, caplog):
    await bot.stop()
    master = published(synapse, bot)["master"]
    bot.options["data_dir"] = tmp_path / "another computer"

    await bot.connect()

    assert published(synapse, bot)["master"] == master
    assert await troubles(bot) == {"matrix-signing-foreign": Health.WARNING}
    assert "never replaces them" in caplog.text


async def test_the_token_of_another_client_is_refused(new_bot, yuna):
    new_bot.options |= {"matrix_user": yuna.id, "matrix_token": yuna.client.access_token}

    with pytest.raises(CannotConnect, match="copied from another client"):
        await new_bot.connect()
    assert (await troubles(new_bot))["matrix-keys-foreign"] is Health.BROKEN


@pytest.mark.parametrize("name", ["session.json", "keys-*.db"])
async def test_a_damaged_file_is_named_and_left_alone(bot, name):
    await bot.stop()
    file = next(bot.key_store.folder.glob(name))
    file.write_text("damaged" * 100)

    with pytest.raises(CannotConnect, match=file.name):
        await bot.connect()
    assert await troubles(bot) == {"matrix-file-unreadable": Health.BROKEN}
    assert file.read_text() == "damaged" * 100


async def test_a_bot_that_is_signed_out_goes_on_as_a_new_device(bot, yuna, synapse):
    room = await bot.enter(yuna, encrypted=True)
    await bot.catch_up(yuna, room)
    session = bot.key_store.session()

    synapse.request("POST", "logout", {}, session.access_token)
    await yuna.client.room_put_state(room, "m.room.name", {"name": "ends the long poll"})

    def signed_again():
        return any(len(device["signatures"][bot.id]) == 2 for device in published(synapse, bot)["device"].values())

    await until(signed_again, "a new device")
    await bot.catch_up(yuna, room)
    await bot.send(room, "still here")
    await yuna.sees(room, "still here")
    assert bot.key_store.session().device_id != session.device_id


async def test_a_new_device_reads_what_the_signed_out_one_missed(bot, yuna, synapse):
    room = await bot.enter(yuna, encrypted=True)
    await bot.catch_up(yuna, room)
    await bot.stop_idle()
    await yuna.say(room, "missed")
    synapse.request("POST", "logout", {}, bot.key_store.session().access_token)

    await bot.start()

    await bot.hears(Message, room, text="missed")


async def test_a_revoked_token_ends_listening(new_bot, yuna, synapse):
    new_bot.options["matrix_token"] = new_bot.token
    await new_bot.start()

    synapse.request("POST", "logout", {}, new_bot.token)
    await yuna.create_room(new_bot.id)

    with pytest.raises(CannotConnect, match="GHOSTDICE_MATRIX_TOKEN"):
        await asyncio.wait_for(new_bot.listening, 60)


async def test_each_mistake_is_named_and_no_secret_is_told(new_bot, synapse, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    (tmp_path / "file").touch()
    right = dict(new_bot.options)
    mistakes = [
        ({"matrix_homeserver": None}, "matrix-bad-homeserver"),
        ({"matrix_homeserver": f"http://bot:{PASSWORD}@127.0.0.1"}, "matrix-bad-homeserver"),
        ({"matrix_homeserver": f"{synapse.url}/wrong"}, "matrix-not-a-homeserver"),
        ({"matrix_homeserver": f"http://127.0.0.1:{free_port()}"}, "matrix-unreachable"),
        ({"matrix_user": None}, "matrix-bad-user"),
        ({"matrix_password": None}, "matrix-no-credentials"),
        ({"matrix_password": f"{PASSWORD}!"}, "matrix-password-refused"),
        ({"matrix_token": f"{new_bot.token}x"}, "matrix-token-refused"),
        ({"matrix_token": f"{new_bot.token}\nx"}, "matrix-token-refused"),
        ({"matrix_token": new_bot.token, "matrix_user": "@other:localhost"}, "matrix-wrong-user"),
        ({"data_dir": tmp_path / "file"}, "matrix-folder-unusable"),
    ]
    told = []
    for mistake, key in mistakes:
        new_bot.options = right | mistake
        with pytest.raises(TryLater if key == "matrix-unreachable" else CannotConnect) as error:
            await new_bot.connect()
        assert await troubles(new_bot) == {key: Health.BROKEN}
        told += [*traceback.format_exception(error.value), repr(await check_matrix(new_bot.settings))]
    new_bot.options = right
    await new_bot.connect()

    for secret in (PASSWORD, new_bot.token, new_bot.key_store.session().access_token):
        assert secret not in "".join(told) + caplog.text
