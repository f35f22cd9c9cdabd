"""Notes and whispers."""

from dataclasses import replace
from io import BytesIO

import pytest

from adapters.backup.importing import import_campaign
from adapters.campaign import note_keeping
from adapters.campaign.sealed_files import Reader
from adapters.platform.events import Attachment, Edit, Quoted, Retraction
from adapters.platform.protocol import Rejected, TooLarge
from tests.support.files import exported
from tests.support.long_games import answer
from tools.harness.table import Venue, person

MAP = Attachment("../maps/pier.png", "pixels of the pier")


async def stored(room):
    """Every byte that the campaign has outside its talk."""
    store, loaded = room.venue.store, await room.loaded()
    notes = [value async for _, value in store.all_notes(loaded.campaign.id)]
    return b"".join([*notes, *await store.read_log(loaded.campaign.id, 0, loaded.position)]).decode()


async def noted_handout(room):
    handout = room.message("gm", "The tide table for March.", attachment=MAP)
    await room.deliver(handout)
    quoted = Quoted(handout.id, handout.sender, MAP, handout.text)
    reply = replace(room.message("Ada", "/note low water at four"), reply_to=quoted)
    await room.deliver(reply)
    return handout, reply


async def test_a_reply_keeps_the_message_and_its_picture_even_when_no_talk_is_kept(venue, room):
    await room.say("gm", "/story off")
    await noted_handout(room)
    found = await answer(room, "Bo", "/find tides")
    assert "💬 gm: The tide table for March.\n💬 Ada: low water at four\n📎 pier.png: /note 1" in found
    await room.say("Bo", "/note 1")
    [file] = venue.platform.files
    assert (file.name, file.media_type, file.data) == ("pier.png", "image/png", b"pixels of the pier")


async def test_a_note_follows_the_message_that_it_copied_and_its_own(room):
    handout, reply = await noted_handout(room)
    await room.deliver(Edit(room.room, "e1", handout.sender, handout.id, "The tide table for April."))
    assert "April" in await answer(room, "Bo", "/note 1")
    await room.deliver(Retraction(room.room, "r1", handout.id))
    assert [words in await stored(room) for words in ("tide table", "pixels", "low water")] == [False, False, True]
    await room.deliver(Edit(room.room, "e2", reply.sender, reply.id, "/note secret low water at five"))
    assert "at five" not in await answer(room, "Bo", "/note 1")
    assert "at five" in await answer(room.venue.room("ada", private=True), "Ada", "/note 1")
    await room.deliver(Retraction(room.room, "r2", reply.id))
    assert "low water" not in await stored(room)


async def test_only_its_writer_or_a_gm_erases_a_note(room):
    await noted_handout(room)
    await room.say("Bo", "/note remove 1")
    assert room.receipt.refused
    await room.say("gm", "/note remove 1")
    assert [words in await stored(room) for words in ("low water", "pixels")] == [False, False]


async def test_a_linked_room_is_sent_a_note_but_not_a_secret_one(venue, room):
    annex = await room.link(venue.room("annex"))
    before = len(annex.posted)
    await room.say("Ada", "/note the seal is wet")
    assert "can still read your message" in await answer(room, "Ada", "/note secret I broke it")
    await venue.room("ada", private=True).say("Ada", "/note and hid the pieces")
    assert [each.text.splitlines()[1] for each in annex.posted[before:]] == ["💬 Ada: the seal is wet"]


async def test_with_no_buttons_a_whisper_and_ones_own_secrets_come_by_direct_message():
    async with Venue(has_buttons=False) as venue:
        room = await venue.game()
        venue.platform.whispers.clear()
        await venue.room("gm", private=True).say("gm", "/whisper Bo You know that voice.\nIt is ||hers||.")
        assert room.posted[-1].text == "🤫 The GM whispers to Bo"
        [(account, text)] = venue.platform.whispers
        assert (account, text.splitlines()[1:]) == (
            person("Bo").account,
            ["💬 gm: You know that voice.", "│ It is hers."],
        )
        assert await answer(room, "Bo", "/find voice") == await answer(room, "Ada", "/find voice")
        assert [account for account, _ in venue.platform.whispers] == [person("Bo").account] * 2


@pytest.mark.parametrize(("failure", "cause"), [(TooLarge(), "5 MB"), (Rejected(), "could not download")])
async def test_a_file_that_cannot_be_had_keeps_nothing_and_says_why(venue, room, failure, cause):
    async def fetch(*_):
        raise failure

    venue.platform.fetch = fetch
    assert cause in await answer(room, "Ada", "/note the pier", attachment=MAP)
    assert "the pier" not in await stored(room)


async def test_a_full_journal_refuses_until_a_note_is_erased(room, monkeypatch):
    monkeypatch.setattr(note_keeping, "MOST_NOTES", 1)
    await room.say("Ada", "/note one thing")
    assert "1 notes at most" in await answer(room, "Ada", "/note another")
    await room.say("Ada", "/note remove 1")
    assert "Note 2" in await answer(room, "Ada", "/note another")


async def test_export_and_import_carry_the_journal_and_deletion_erases_it(venue, room):
    handout, _ = await noted_handout(room)
    await room.say("gm", "/note secret the harbour master lies")
    assert b"harbour master" not in await exported(room, public=True)
    async with Venue() as target:
        campaign = await import_campaign(target.store, Reader(BytesIO(await exported(room))))
        target.ids = venue.ids
        moved = target.room()
        await moved.say("Bo", "/note 1")
        assert [file.data for file in target.platform.files] == [b"pixels of the pier"]
        assert "harbour master" in await answer(target.room("gm", private=True), "gm", "/find harbour")
        await moved.deliver(Retraction(moved.room, "r1", handout.id))
        assert "pixels" not in await stored(moved)
        await target.store.erase(campaign.id)
        for table in ("notes", "search_index", "loose_values WHERE key LIKE 'journal:%'"):
            assert await target.store._file.select(f"SELECT * FROM {table}") == []


async def test_a_whispers_button_opens_only_for_its_reader_and_says_where_the_rest_is(venue, room):
    await venue.room("gm", private=True).say("gm", f"/whisper Bo You know that voice. {'It is hers. ' * 30}The end.")
    notice = room.posted[-1]
    assert notice.text == "🤫 The GM whispers to Bo"
    await room.press("Ada", notice, "Peek")
    assert (room.receipt.refused, "voice" in room.receipt.aside) == (True, False)
    await room.press("Bo", notice, "Peek")
    assert ("know that voice" in room.receipt.aside, "/note 1" in room.receipt.aside) == (True, True)
    assert "The end." in await answer(venue.room("bo", private=True), "Bo", "/note 1")
    room.kick("Bo")
    await room.press("Bo", notice, "Peek")
    assert "voice" not in room.receipt.aside


async def test_a_plain_question_is_answered_only_if_something_is_found(venue, room):
    await room.say("gm", "Imai is a surgeon with a borrowed face.")
    for _ in range(2):
        assert (await answer(room, "Ada", "who was Imai again?")).count("💬") == 1
    assert "borrowed face" in await answer(venue.room("ada", private=True), "Ada", "who is Imai?")
    assert await room.say("Ada", "who was Madam Seo again?") == []
    assert await room.say("Ada", '"Who was Imai again?"') == []
    await room.say("gm", "/mode off")
    assert await room.say("Ada", "who was Imai again?") == []


async def test_who_someone_is_is_left_to_the_gm_while_the_name_is_new(room):
    await room.say("gm", "최 경감이 보낸 쪽지입니다.")
    assert "쪽지" not in await answer(room, "Ada", "최 경감이 누구예요?")
    await room.say("gm", "/scene The roof")
    assert "쪽지" in await answer(room, "Ada", "최 경감이 누구예요?")
    assert await room.say("gm", "최 경감이 누구예요?") == []


async def test_a_note_in_plain_words_is_kept_and_a_secret_one_is_never_talk(venue, room):
    annex = await room.link(venue.room("annex"))
    said = room.message("gm", "The seal is still wet.")
    await room.deliver(said)
    kept = await room.deliver(replace(room.message("Ada", "note this"), reply_to=Quoted(said.id, said.sender)))
    assert "📌 Note 1" in kept[0].text
    await room.say("Ada", "Secret clue: I broke the seal")
    found = await answer(room, "Bo", "/find seal")
    assert ("still wet" in found, "broke" in found + "".join(each.text for each in annex.posted)) == (True, False)
