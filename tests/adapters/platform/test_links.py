"""A span's link, in each platform's markup."""

from adapters.matrix.rendering import message
from adapters.platform.protocol import Envelope
from adapters.platform.views import Span, View
from adapters.telegram.markup import as_html

VIEW = View(((Span("<today>", link='https://example.org/?a="b"'),),))
ANCHOR = '<a href="https://example.org/?a=&quot;b&quot;">&lt;today&gt;</a>'


def test_on_telegram():
    assert as_html(VIEW) == ANCHOR


def test_on_matrix():
    formatted, _ = message(VIEW, Envelope("matrix:!room", "key"))
    assert formatted["formatted_body"] == ANCHOR
