"""What people type stays text, as a Markdown reader sees it."""

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from adapters.history.replay import markdown
from adapters.history.replay.blocks import ResultBlock, TalkBlock, TextRun
from adapters.history.replay.document import Chapter, Replay
from adapters.platform.protocol import Traits
from adapters.platform.views import Span, Style
from adapters.render.voice import Voice
from engine.pack import bundled_pack
from tests.adapters.history.replay.copies import HOSTILE, HOSTILE_NAME, Outline, hostile_game, replay

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
VOICE = Voice(bundled_pack(), "en", "test", Traits(4096))
MARKUP = st.lists(st.sampled_from([*"\\`*_~[]()<>&|#!-+=:.\n\r\t 7a가", "    ", "[7]", "1. ", "&lt;", "---"])).map(
    "".join
)


def rendered(text):
    """The words at the start of a line, after a name, in a heading and on a card."""
    post = TalkBlock(f"a{text}", 0, (TextRun(f"a\n{text}"),), is_gm=False, emoted=False)
    card = ResultBlock([(Span(f"a{text}", Style.STRONG),), (Span(text),)], [], True, "", 0, True, None, "")
    pieces = markdown.write(VOICE, Replay(text, "", [], [Chapter(0, text, [post, card])], [], []))
    return READER.render("".join(pieces))


@given(MARKUP)
def test_no_text_becomes_markup(text):
    page, blank = Outline(rendered(text)), Outline(rendered(""))
    assert page.tags == blank.tags
    size, visible = (len("".join(each.split())) for each in (text, page.text))
    assert visible == len("".join(blank.text.split())) + 6 * size


async def test_hostile_text_comes_out_as_it_went_in(venue):
    page = Outline(READER.render(await replay(await hostile_game(venue), command="/replay markdown")))
    assert page.tags == {"h1", "h2", "h3", "p", "br", "strong", "blockquote", "ul", "li", "hr"}
    assert all(text in page.text for text in (*HOSTILE, HOSTILE_NAME))
