import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.matrix.markup import RichText
from adapters.matrix.words import mentioned, spoken, without_address

REPLY = {"m.relates_to": {"m.in_reply_to": {"event_id": "$1"}}}
REN = "@ren:example.org"


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ({"body": "> <@a:b> one\n> two\n>\n\nI duck", **REPLY}, "I duck"),
        ({"body": "> * <@a:b> waves\n\nI duck", **REPLY}, "I duck"),
        ({"body": "> <@a:b> one\n\n> my own quote\nI duck", **REPLY}, "> my own quote\nI duck"),
        ({"body": "> my own quote\n\nI duck", **REPLY}, "> my own quote\n\nI duck"),
        ({"body": "> <@a:b> no reply"}, "> <@a:b> no reply"),
        ({"body": f"!gm [Ren](https://matrix.to/#/{REN})"}, "!gm Ren"),
        ({"body": "half \ud83c"}, "half \N{REPLACEMENT CHARACTER}"),
        ({"msgtype": "m.file", "body": "a.txt", "filename": "a.txt"}, ""),
        ({"msgtype": "m.location", "body": "the docks"}, ""),
    ],
)
def test_spoken_text(content, text):
    assert spoken({"msgtype": "m.text"} | content).text == text


@pytest.mark.parametrize(
    ("content", "quoted", "users"),
    [
        ({"formatted_body": '<a href="https://matrix.to/#/%40ren%3Aexample.org">Ren</a>'}, None, [REN]),
        ({"formatted_body": f'<mx-reply><a href="https://matrix.to/#/{REN}">Ren</a></mx-reply>hi'}, REN, []),
        ({"m.mentions": {"user_ids": [REN]}}, REN, []),
        (
            {"m.mentions": {"user_ids": [REN]}, "formatted_body": f'<a href="https://matrix.to/#/{REN}">Ren</a>'},
            REN,
            [REN],
        ),
        ({"m.mentions": {"user_ids": [7, "@room", REN], "room": True}}, None, [REN]),
    ],
)
def test_mentioned(content, quoted, users):
    assert mentioned(content, spoken({"msgtype": "m.text", "body": "hi"} | content), quoted) == users


@pytest.mark.parametrize(
    ("text", "pill", "left"),
    [
        ("Ghost Dice: !help", "Ghost Dice", "!help"),
        ("!help Ghost Dice", "Ghost Dice", "!help"),
        ("@dice:example.org: !help", None, "!help"),
        ("!roll@dice d10", None, "!roll d10"),
        ("!roll@dice:example.org d10", None, "!roll d10"),
        ("!help @DICE", None, "!help"),
        ("!roll@dicebot d10", None, "!roll@dicebot d10"),
        ("@dice:elsewhere.org !help", None, "@dice:elsewhere.org !help"),
        ("dice roll across the table", None, "dice roll across the table"),
    ],
)
def test_only_this_bots_name_is_taken_off(text, pill, left):
    assert without_address(RichText(text), "@dice:example.org", pill).text == left


KEYS = ["msgtype", "body", "filename", "formatted_body", "m.mentions", "user_ids", "m.relates_to", "m.in_reply_to"]
VALUES = st.recursive(
    st.none() | st.integers() | st.text() | st.sampled_from(["m.text", "m.image", REN]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(KEYS), VALUES))
def test_content_of_any_shape_is_read(content):
    said = spoken(content)
    assert isinstance(said.text, str)
    assert all(user.startswith("@") for user in mentioned(content, said, None))
