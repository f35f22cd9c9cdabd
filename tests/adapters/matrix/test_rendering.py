from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from adapters.matrix import rendering
from adapters.platform.views import Button, Span, Style, View
from tests.support.matrix_bot import envelope, view


class Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)
        self.close()

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.text += "\n" if tag == "br" else ""


MARKUP = st.lists(st.sampled_from(["<b>", "</code>", "&amp;", "<!--", '"', "@room", "\n", "유나", "<a href='x'>"]))


@given(MARKUP.map("".join), st.sampled_from([style for style in Style if style is not Style.SPOILER]))
def test_text_stays_text(text, style):
    content, _ = rendering.message(View(((Span(text, style),),), (Button(text, "token", 1),)), envelope("!room"))

    shown = Shown(content["formatted_body"])
    assert shown.text == content["body"] == f"{text}\n1️⃣ {text}"
    assert shown.tags <= {"br", "strong", "em", "code"}
    assert content["m.mentions"] == {}


def test_a_spoiler_is_hidden_and_its_words_are_in_no_plain_body():
    hidden = View(((Span("It was "), Span("<the butler>", Style.SPOILER)),))

    content, plain = rendering.message(hidden, envelope("!room"))
    edit, plain_edit = rendering.replacement(hidden, "$original")

    assert content["formatted_body"] == "It was <span data-mx-spoiler>&lt;the butler&gt;</span>"
    assert content["body"] == "It was ▒▒▒"
    assert "butler" not in repr([plain, plain_edit, edit["body"], edit["m.new_content"]["body"]])


def test_only_matrix_accounts_become_pills():
    line = (Span("<Ren>", Style.STRONG, 'matrix:@r"n:example.org'), Span(" and 유나", mention="telegram:7"))

    content, plain = rendering.message(View((line,)), envelope("!room"))

    pill = '<a href="https://matrix.to/#/@r%22n:example.org"><strong>&lt;Ren&gt;</strong></a>'
    assert content["formatted_body"] == f"{pill} and 유나"
    assert content["m.mentions"] == plain["m.mentions"] == {"user_ids": ['@r"n:example.org']}


def test_choices_keep_their_numbers():
    choices = view("Pick", Button("a", "a", 2), Button("b", "b", 10), Button("c", "c", 11), Button("d", "d"))

    assert rendering.message(choices, envelope("!room"))[0]["body"] == "Pick\n2️⃣ a\n🔟 b\n11. c\n• d"


def test_a_message_in_a_thread_that_answers_nobody_only_falls_back_to_a_reply():
    content, _ = rendering.message(view("hello"), envelope("!room", thread="$root"))

    assert content["m.relates_to"] == {
        "rel_type": "m.thread",
        "event_id": "$root",
        "is_falling_back": True,
        "m.in_reply_to": {"event_id": "$root"},
    }
