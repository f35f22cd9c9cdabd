import pytest

from adapters.platform.events import Message
from adapters.platform.protocol import Rejected, TooLarge
from adapters.platform.views import File
from tests.support.matrix_bot import envelope
from tools.harness.synapse import MOST_UPLOAD_BYTES

REPLAY = File("부두.html", "text/html", "<p>리플레이</p>".encode())


@pytest.mark.parametrize("encrypted", [False, True])
async def test_files_go_both_ways(bot, yuna, encrypted):
    room = await bot.enter(yuna, encrypted=encrypted)
    asked = await yuna.say(room, "!replay")
    for _ in range(2):
        await bot.platform.send_file(envelope(room, "one key", reply_to=asked), REPLAY)
    await bot.send(room, "done")
    await yuna.sees(room, "done")
    post, _ = yuna.posts(room, sender=bot.id)
    assert (post.text, post.reply_to, await yuna.download(post)) == ("부두.html", asked, REPLAY.data)
    stored = await yuna.client.download(post.content.get("file", post.content)["url"])
    assert (stored.body != REPLAY.data) == encrypted

    sent = await yuna.send_file(room, "rules.yaml", b"moves: {}")
    reply = await bot.hears(Message, room, id=await yuna.reply(room, sent, "!pack"))
    bare = await bot.hears(Message, room, id=sent)
    assert (bare.text, bare.attachment.name) == ("", "rules.yaml")
    assert reply.reply_to.attachment == bare.attachment
    assert await bot.platform.fetch(bare.attachment, 9) == b"moves: {}"
    with pytest.raises(TooLarge):
        await bot.platform.fetch(bare.attachment, 8)


async def test_files_that_cannot_be_had(bot, yuna):
    room = await bot.enter(yuna, encrypted=True)
    with pytest.raises(TooLarge):
        await bot.platform.send_file(envelope(room), File("long.html", "text/html", bytes(MOST_UPLOAD_BYTES + 1)))

    await yuna.send_file(room, "rules.yaml", b"moves: {}")
    sound = (await yuna.sees(room, "rules.yaml")).content
    faults = {
        "no Matrix address": {"url": "rules.yaml"},
        "M_NOT_FOUND": {"url": "mxc://localhost/missing"},
        "cannot be decrypted": {"hashes": {"sha256": "A" * 43}},
    }
    for cause, fault in faults.items():
        message = await bot.hears(Message, room, id=await yuna.send(room, sound | {"file": sound["file"] | fault}))
        with pytest.raises(Rejected, match=cause):
            await bot.platform.fetch(message.attachment, 100)
