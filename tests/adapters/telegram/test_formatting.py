import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.platform.events import Retraction
from adapters.telegram import wire
from adapters.telegram.posts import Post
from adapters.telegram.rich import read_rich
from tools.harness.bot_api.content import units


def marked(event):
    return [(event.text[start:end], kind.value) for start, end, kind in event.formatting]


def part(kind, text, **fields):
    return {"type": kind, "text": text, **fields}


@pytest.mark.parametrize("caption", [False, True])
async def test_entities_keep_to_their_words(group, ren, drain, caption):
    kinds = ["blockquote", "expandable_blockquote", "strikethrough", "spoiler", "code", "pre", "bold"]
    words = ["one🎲", "둘", "three", "🕵four", "five", "six", "seven"]
    group.say(
        ren,
        "@ghostdice_bot 🎲 " + " @ghostdice_bot ".join(words),
        marks=dict(zip(words, kinds, strict=True)),
        caption=caption,
    )
    [event] = await drain()
    assert marked(event) == list(zip(words, ["quote", "quote", "struck", "spoiler", "code", "code"], strict=False))


PIECES = st.lists(st.sampled_from(["a", "가", "🎲", " ", "#"])).map("".join)


@given(PIECES, PIECES, PIECES)
def test_a_stretch_covers_what_is_left_of_its_words(before, inside, after):
    entity = wire.Entity("spoiler", units(before), units(inside))
    post = Post.of(f"{before}{inside}{after}", [entity]).without("#+")
    assert "".join(post.text[start:end] for start, end, _ in post.formatting) == inside.replace("#", "")
    post = post.stripped()
    assert post.text == f"{before}{inside}{after}".replace("#", "").strip()
    assert "".join(post.text[start:end] for start, end, _ in post.formatting).strip() == inside.replace("#", "").strip()


def test_entities_outside_the_text_are_cut_to_it():
    post = Post.of("abc", [wire.Entity("code", -2, 99), wire.Entity("spoiler", 7, 1)]).stripped()
    assert marked(post) == [("abc", "code")]


async def test_an_edit_has_its_own_formatting_and_an_emptied_caption_is_taken_back(group, ren, drain):
    said = group.say(ren, "the mole is Ishikawa", caption=True)
    said.edit("🕵 the mole is Ishikawa", marks={"Ishikawa": "spoiler"})
    said.edit("")
    message, edit, retraction = await drain()
    assert marked(edit) == [("Ishikawa", "spoiler")]
    assert retraction == Retraction(message.room, retraction.id, message.id)


async def test_a_rich_message_is_text_with_formatting_and_mentions(api, group, ren, drain):
    yuna = api.user("유나")
    shot = [
        "🎲 I ",
        part("strikethrough", [part("bold", "run"), " and"]),
        " cover ",
        part("text_mention", "유나", user=yuna.wire()),
    ]
    blocks = [
        part("heading", "@ghostdice_bot The docks", size=1),
        {"type": "blockquote", "credit": "Aramaki", "blocks": [part("paragraph", "Shoot him."), {"type": "divider"}]},
        part("paragraph", shot),
        part("pre", "2d6", language="python"),
        part("pullquote", part("spoiler", "a mole")),
    ]
    group.send(ren, rich_message={"blocks": blocks})
    [event] = await drain()
    assert event.text == "The docks\nShoot him.\nAramaki\n🎲 I run and cover 유나\n2d6\na mole"
    assert marked(event) == [
        ("Shoot him.\nAramaki", "quote"),
        ("run and", "struck"),
        ("2d6", "code"),
        ("a mole", "quote"),
        ("a mole", "spoiler"),
    ]
    assert [(event.text[each.start : each.end], each.account) for each in event.mention_spans] == [
        ("유나", yuna.account)
    ]


@pytest.mark.parametrize(
    ("block", "text"),
    [
        ({"type": "list", "items": [{"label": "•", "blocks": [part("paragraph", each)]} for each in "ab"]}, "a\nb"),
        ({"type": "details", "blocks": [part("paragraph", "b")], "summary": "a", "is_open": True}, "a\nb"),
        (
            {"type": "table", "caption": "c", "cells": [[{"text": each, "align": "left"} for each in "ab"]] * 2},
            "a | b\na | b\nc",
        ),
        ({"type": "audio", "audio": {"file_id": "x", "title": "x"}, "caption": {"text": "a", "credit": "b"}}, "a\nb"),
        ({"type": "mathematical_expression", "expression": "2d6"}, "2d6"),
        ({"type": "anchor", "name": "top"}, ""),
        (
            part("paragraph", ["a", {"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "🎲"}, "b"]),
            "a🎲b",
        ),
        (part("paragraph", [part("url", "a", url="http://127.0.0.1/"), part("hashtag", "#b", hashtag="b")]), "a#b"),
        (
            {"type": "unheard_of", "text": "a", "panels": [{"body": "b"}], "footnote": part("new", "c"), "size": 2},
            "a\nb\nc",
        ),
    ],
)
def test_no_block_loses_its_words(block, text):
    assert read_rich({"blocks": [block]}).stripped().text == text


def test_any_depth_of_nesting_is_read():
    text = "deep"
    for _ in range(3000):
        text = part("bold", text)
    assert read_rich({"blocks": [part("paragraph", text)]}).stripped().text == "deep"


async def test_polls_checklists_and_places_are_talk_that_nobody_has_done(group, ren, drain):
    group.send(ren, poll={"question": "What now?", "options": [{"text": "I shoot"}, {"text": "I run"}]})
    group.send(ren, checklist={"title": "Plan", "tasks": [{"id": 1, "text": "hack"}]})
    group.send(ren, venue={"title": "Pier 4", "address": "Niihama"}, location={"latitude": 1, "longitude": 1})
    texts = ["What now?\nI shoot\nI run", "Plan\nhack", "Pier 4\nNiihama"]
    assert [marked(event) for event in await drain()] == [[(text, "quote")] for text in texts]
