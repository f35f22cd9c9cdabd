"""What is read from a message's HTML. `typed` makes it from Markdown, as clients do."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from adapters.matrix.words import spoken, without_address
from adapters.platform.events import Edit, Mention, Message
from parser.text.formatting import Format, Formatted

MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable("strikethrough")
REN, BOT = "@ren:example.org", "@dice:example.org"


def html(markup, body="plain", **more):
    return {"msgtype": "m.text", "body": body, "format": "org.matrix.custom.html", "formatted_body": markup} | more


def typed(text):
    return html(MARKDOWN.render(text), text)


def pill(user, name):
    return f'<a href="https://matrix.to/#/{user}">{name}</a>'


def stretches(said):
    return [(each.format.value, said.text[each.start : each.end]) for each in said.formatting]


@pytest.mark.parametrize(
    ("content", "text", "marked"),
    [
        (typed("> I shoot\n> twice\n\nI duck"), "I shoot\ntwice\n\nI duck", [("quote", "I shoot\ntwice")]),
        (typed("🎲 ~~쏜다~~ 숨는다"), "🎲 쏜다 숨는다", [("struck", "쏜다")]),
        (typed("try `!roll d6` & see"), "try !roll d6 & see", [("code", "!roll d6")]),
        (typed("look\n```\na\n  b\n```"), "look\na\n  b", [("code", "a\n  b")]),
        (typed("> a ~~b~~"), "a b", [("quote", "a b"), ("struck", "b")]),
        (html('it is <span data-mx-spoiler="a<b">Ren</span>!'), "it is Ren!", [("spoiler", "Ren")]),
        (html("<FONT data-mx-spoiler>a <font>b</font> c</font> d"), "a b c d", [("spoiler", "a b c")]),
        (html("a <span data-mx-spoiler>never closed &"), "a never closed &", [("spoiler", "never closed &")]),
        (html("<span data-mx-spoiler>a</del></p>b</span>"), "ab", [("spoiler", "ab")]),
        (html(f"<mx-reply><blockquote>{pill(REN, 'Ren')}</blockquote></mx-reply><s>a</s>"), "a", [("struck", "a")]),
        (html("<mx-reply><blockquote>old</blockquote></mx-reply>new", f"> <{REN}> old\n\nnew"), "new", []),
    ],
)
def test_formatting_becomes_stretches(content, text, marked):
    said = spoken(content)

    assert (said.text, stretches(said), said.mentions) == (text, marked, ())


@pytest.mark.parametrize(
    "text",
    [
        "*draws a gun*",
        "_총을 꺼낸다_",
        "**Now** I *run*",
        "!roll 2d6*10+1d4*5",
        "!move Tail | int\n- 10+: you keep up\n- 7-9: choose\n- 6-: lost",
        "!move Tail\n+ one\n+ two",
        "!move Tail\n1) one\n1) two",
        "!move Tail\n10+ you keep up\n\n7-9 you are seen",
        "# Scene two\nRain, and 1 < 2",
        "see [the map](https://example.org/map)",
    ],
)
def test_what_was_typed_survives_with_or_without_formatting_beside_it(text):
    assert spoken(typed(text)).text == text
    assert spoken(typed(f"{text} ~~no~~")).text == f"{text} no"


@pytest.mark.parametrize("address", [f"https://matrix.to/#/{REN}?via=a", "matrix:u/ren:example.org"])
def test_the_bots_pill_goes_and_the_other_stretches_stay_on_their_words(address):
    content = html(f'{pill(BOT, "Old name")}: I help <a href="{address}">렌</a> <del>now</del>')

    said = without_address(spoken(content), BOT, "New name")

    assert (said.text, stretches(said)) == ("I help 렌 now", [("struck", "now")])
    assert said.mentions == (Mention(7, 8, f"matrix:{REN}"),)


PIECES = ["<s>", "</s>", "<p>", "</p>", "<li>", "<br>", "<pre>", "<em>", "</em>", "</a>", " ", "\n", "글", "<", "&"]
PIECES += [f'<a href="https://matrix.to/#/{REN}">', "<![x", "<!--", "<mx-reply>", "</mx-reply>", "&#" + "9" * 5000]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_markup_gives_stretches_within_the_text(markup):
    said = spoken(html(markup, "*"))

    assert all(0 <= each.start < each.end <= len(said.text) for each in (*said.formatting, *said.mentions))


async def test_messages_emotes_captions_and_edits_carry_their_stretches(bot, yuna, ren):
    room = await bot.enter(yuna, ren, encrypted=True)
    padding = "<span></span>" * 200
    content = html(f"{padding}{pill(bot.id, 'Dice')}: <del>hit</del> {pill(ren.id, 'Ren')}", "Dice: hit Ren")
    struck = (Formatted(0, 3, Format.STRUCK),)

    for kind in ({}, {"msgtype": "m.emote"}, {"msgtype": "m.image", "filename": "a.png", "url": "mxc://a/b"}):
        message = await bot.hears(Message, room, id=await yuna.send(room, content | kind))
        assert (message.text, message.formatting) == ("hit Ren", struck)
        assert message.mention_spans == (Mention(4, 7, f"matrix:{ren.id}"),)
    relation = {"rel_type": "m.replace", "event_id": message.id}
    await yuna.send(room, {"msgtype": "m.text", "body": "*", "m.new_content": content, "m.relates_to": relation})

    assert (await bot.hears(Edit, room, text="hit Ren")).formatting == struck
