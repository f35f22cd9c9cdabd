"""Long replies fold, in each platform's own way, and lose nothing by it."""

import pytest

from adapters.ids import RoomId
from adapters.matrix import rendering
from adapters.platform.protocol import Envelope
from adapters.platform.views import Span, View, fold, fold_if_long
from adapters.render.catalogue import LANGUAGES, catalogue
from adapters.telegram.markup import as_html
from tools.harness.bot_api.content import read_content


def lines(*texts):
    return [(Span(text),) if text else () for text in texts]


def folded_text(view):
    return "\n".join(View(tuple(run)).text for is_folded, run in view.runs() if is_folded)


def on_matrix(view):
    return rendering.message(view, Envelope(RoomId("matrix:!room"), "key"))[0]


VIEW = View((*fold(lines("Intro", "Title", "a <b>", "", "c"), shown=2), *lines("After")))


def test_telegram_folds_in_an_expandable_quotation():
    html = as_html(VIEW)
    assert html == "Intro\nTitle\n<blockquote expandable>a &lt;b&gt;\n\nc</blockquote>\nAfter"
    assert read_content({"text": html, "parse_mode": "HTML"}).text == VIEW.text


def test_matrix_folds_under_the_line_before():
    content = on_matrix(VIEW)
    assert (
        content["formatted_body"] == "Intro<details><summary>Title</summary><p>a &lt;b&gt;<br><br>c</p></details>After"
    )
    assert content["body"] == VIEW.text


def test_every_page_of_a_long_fold_is_folded():
    _, second, *_ = View(tuple(fold(lines("Title", *["word " * 30] * 4)))).pages(100)
    assert on_matrix(second)["formatted_body"].startswith("<details><summary>…</summary>")


def test_what_can_be_read_at_a_glance_stays_open():
    assert fold_if_long(lines("Title", "short", "enough")) == lines("Title", "short", "enough")


def test_a_name_cannot_fold_a_message():
    assert not folded_text(View(tuple(catalogue().lines("files-waiting"))))
    assert not folded_text(View(tuple(catalogue().lines("undecryptable-missing", name="▸ \ufdd2a\nb"))))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_seeds_hash_and_long_rules_and_recaps_are_folded(venue, language):
    room = await venue.game(language=language)
    assert any(len(word) == 64 for word in folded_text(room.posted[0].view).split())
    for _ in range(10):
        await room.say("Ada", "/roll d6")
    [recap], [rules] = await room.say("Bo", "/recap"), await room.say("Bo", "/rules classes")
    assert "#10" in folded_text(recap.view)
    assert len(folded_text(rules.view)) > len(rules.text) / 2
