import asyncio

import pytest

from adapters.platform.events import Attachment
from adapters.platform.protocol import Envelope, Rejected, TooLarge
from adapters.platform.views import File, Span, View
from tools.harness.waiting import until

REPLAY = File("부두.html", "text/html", "<p>리플레이</p>".encode())


async def test_a_file_goes_as_a_reply_in_its_topic(api, ren, platform):
    topic = api.group("Forum", ren, forum=True).topic("Docks")
    asked = topic.say(ren, "/replay")
    await platform.send_file(Envelope(topic.room, "key", reply_to=str(asked.id)), REPLAY)
    (sent,) = topic.from_bot
    assert (sent.document.name, sent.document.media_type, sent.document.data) == ("부두.html", "text/html", REPLAY.data)
    assert sent.reply_to is asked


async def test_a_file_that_the_server_finds_too_large(api, group, platform):
    api.most_upload_bytes = 5
    with pytest.raises(TooLarge):
        await platform.send_file(Envelope(group.room, "key"), REPLAY)


async def test_a_file_is_fetched_from_its_message_or_a_reply_to_it(group, ren, drain, platform):
    group.say(ren, "/pack", reply_to=group.send_file(ren, "rules.yaml", b"moves: {}"))
    bare, reply = await drain()
    assert (bare.text, bare.attachment.name) == ("", "rules.yaml")
    assert reply.reply_to.attachment == bare.attachment
    assert await platform.fetch(bare.attachment, 9) == b"moves: {}"


@pytest.mark.parametrize(("size", "most"), [(10, 9), (20_000_001, 30_000_000)], ids=["ours", "Telegram's"])
async def test_a_download_stops_at_the_limit(group, ren, drain, platform, size, most):
    group.send_file(ren, "rules.yaml", bytes(size), caption="/pack")
    (message,) = await drain()
    with pytest.raises(TooLarge):
        await platform.fetch(message.attachment, most)


async def test_a_file_that_is_not_there(platform):
    with pytest.raises(Rejected, match="file_id"):
        await platform.fetch(Attachment("rules.yaml", "unknown"), 100)


async def test_stuck_uploads_leave_messages_and_other_files_their_way(api, group, ren, platform):
    api.fail("sendDocument", "hang", times=20)
    rooms = [api.group("Slow", ren).room for _ in range(20)]
    stuck = [asyncio.create_task(platform.send_file(Envelope(room, "key"), REPLAY)) for room in rooms]
    await until(lambda: len(api.calls["sendDocument"]) == 20)
    await platform.send(Envelope(rooms[0], "key"), View(((Span("A roll"),),)))
    await platform.send_file(Envelope(group.room, "key"), REPLAY)
    assert not any(task.done() for task in stuck)
    for task in stuck:
        task.cancel()
    for call in api.calls["sendDocument"]:
        call["document"].file.close()
