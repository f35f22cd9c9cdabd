"""Answering a prompt by button, reaction or reply."""

import pytest

from adapters.platform.events import Press
from tools.harness.table import Venue, person


@pytest.fixture
async def question(room):
    await room.say("gm", "/mode confirm")
    [asked] = await room.say("Ada", "defy danger +dex")
    return asked


async def test_a_doubt_quotes_the_words_gives_the_reason_and_notifies_the_gm(question):
    assert "“defy danger +dex”" in question.text
    assert "the GM approves every move" in question.text
    assert [button.label for button in question.view.buttons] == ["Defy Danger +DEX", "Another move", "No move"]
    assert [span.mention for line in question.view.lines for span in line if span.mention] == ["test:gm"]


async def test_an_answered_prompt_shows_its_answer_and_the_result_replies_to_the_declaration(room, question):
    [result] = await room.press("gm", question, "Defy Danger")
    assert question.view.buttons == ()
    assert question.text.endswith("✔ Defy Danger +DEX")
    assert result.envelope.reply_to == question.envelope.reply_to is not None


async def test_a_needless_ask_leaves_nothing_behind(room, question):
    assert await room.press("gm", question, "No move") == []
    assert question.deleted


async def test_another_move_offers_them_all(room, question):
    [everything] = await room.press("gm", question, "Another move")
    assert len(everything.view.buttons) == 13
    [result] = await room.press("gm", everything, "Spout Lore")
    assert "Spout Lore" in result.text
    assert "INT" in result.text


async def test_a_players_press_is_refused_to_them_alone(room, question):
    assert await room.press("Ada", question, "Defy Danger") == []
    assert "for the GM" in room.receipt.aside
    assert question.view.buttons


@pytest.mark.parametrize("words", ["1", "1.", "１", "1번", "[1]", "1️⃣", "defy danger", "위험돌파", "defy_danger"])
async def test_a_reply_with_the_number_or_the_words_answers(room, question, words):
    [result] = await room.say("gm", words, reply_to=question)
    assert "#1 Ada · Defy Danger" in result.text


@pytest.mark.parametrize("words", ["1 more minute", "99", "hm, let me think"])
async def test_any_other_reply_is_only_talk(room, question, words):
    assert await room.say("gm", words, reply_to=question) == []
    assert question.view.buttons


@pytest.mark.parametrize("words", ["cancel", "/close", "/undo"])
async def test_the_gm_may_cancel_anyones_prompt(venue, room, words):
    [call] = await room.say("gm", "/call Ada defy danger +dex")
    await room.say("gm", words, reply_to=call)
    assert "closed by the GM" in call.text
    assert (await room.game()).prompts == []


@pytest.mark.parametrize("token", ["", "x", "0123456789abcdef:1:0", "{id}:999:0", "{id}:{prompt}:99", "{id}:secrets:0"])
async def test_a_forged_token_changes_nothing(room, question, token):
    loaded = await room.loaded()
    forged = token.format(id=loaded.campaign.id, prompt=loaded.campaign.game.prompts[0].id)
    assert await room.deliver(Press(room.room, "forged", person("gm"), question.id, forged)) == []
    assert room.receipt.refused
    assert "went wrong" not in room.receipt.aside
    assert (await room.loaded()).version == loaded.version


async def test_a_prompt_with_several_picks_keeps_its_numbers():
    async with Venue(has_buttons=False) as venue:
        room = await venue.game()
        venue.dice(10)
        [result] = await room.say("Ada", "discern")
        await room.press("Ada", result, 2)
        assert [button.number for button in result.view.buttons] == [1, 3, 4, 5, 6]
        await room.press("Ada", result, 6)
        await room.press("Ada", result, 1)
        assert (result.text.count("✔"), result.view.buttons) == (3, ())


async def test_words_answer_the_senders_own_question_on_a_shared_card(room):
    [call] = await room.say("gm", "/call all spout lore")
    [result] = await room.say("Bo", "roll", reply_to=call)
    assert "Bo · Spout Lore" in result.text
