"""The sentences in which a GM keeps the books."""

import pytest


async def lost(room, name):
    figure = (await room.game()).named(name)
    return figure.max_hp - figure.hp


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("(잡담) 이런 식입니다. Bo 2 피해.", 0),
        ("one moment // say this. Bo takes 2 damage.", 0),
        ("The note says «Run. Bo takes 2 damage.»", 0),
        ("> Bo takes 2 damage", 0),
        ("Bo takes ~~5~~ 2 damage", 2),
        ("Bo takes 2 damage (ooc: sorry)", 2),
        ('"Get down!" Bo takes 2 damage.', 2),
        ("The note says:\n> Run.\nBo takes 2 damage", 2),
        ("Bo 2 피해~~ Bo도 놀랐죠~~", 0),
        ("||Bo takes 2 damage.||", 2),
    ],
)
async def test_only_the_gms_own_sentences_keep_the_books(room, text, damage):
    await room.say("gm", text)
    assert await lost(room, "Bo") == damage


@pytest.mark.parametrize("gap", [". ", ", "])
async def test_every_entry_of_a_long_post_counts(room, gap):
    await room.say("gm", gap.join(["guard takes 1 damage"] * 35))
    assert await lost(room, "guard") == 35


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Bo takes 1 damage. " * 101, "100 changes"), ("Bo takes 1 damage. Ada takes 5000d6 damage.", "dice")],
)
async def test_bookkeeping_that_cannot_be_done_is_refused_whole(room, text, cause):
    [refusal] = await room.say("gm", text)
    assert cause in refusal.text
    assert await lost(room, "Bo") == 0


async def test_a_large_number_in_narration_is_not_refused(room):
    assert await room.say("gm", "Bo takes 5000d6 photos of the harbour. Ada 99999999999999 is on the screen.") == []
