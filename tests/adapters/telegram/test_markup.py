from hypothesis import given
from hypothesis import strategies as st

from adapters.platform.views import Span, Style, View
from adapters.telegram.markup import as_html, as_plain
from tools.harness.bot_api.content import read_content

PIECES = st.sampled_from(["<b>", "</code>", "&amp;", "&", "<", '"', "@room", "@", "_", " ", "유나", "🎲", "*", "`"])
SPANS = st.builds(Span, st.lists(PIECES).map("".join), st.sampled_from(Style))


@given(st.lists(SPANS, max_size=4))
def test_any_text_stays_text_and_notifies_nobody(spans):
    view = View(((Span("("), *spans, Span(")")),))
    shown = read_content({"text": as_html(view), "parse_mode": "HTML"})
    assert (shown.text.replace("＠", "@"), shown.notifies) == (view.text, [])
    assert "＠" not in shown.text or "＠" in "".join(shown.hidden)
    assert "".join(shown.hidden).replace("＠", "@") == "".join(s.text for s in spans if s.style is Style.SPOILER)


def test_styles():
    line = (Span("a", Style.STRONG), Span("b", Style.SOFT), Span("/c", Style.CODE), Span("d", mention="telegram:7"))
    assert as_html(View((line, line[:1]))) == '<b>a</b><i>b</i><code>/c</code><a href="tg://user?id=7">d</a>\n<b>a</b>'


def test_a_flood_of_names_goes_as_plain_text_that_notifies_nobody():
    view = View(((Span("@aramaki " * 101),),))
    assert as_html(view) is None
    assert read_content({"text": as_plain(view)}).notifies == []


def test_half_a_surrogate_pair_is_replaced():
    view = View(((Span("a\ud83c"),),))
    assert as_html(view) == as_plain(view) == "a\ufffd"
