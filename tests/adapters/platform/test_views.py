"""Cutting a view into pages."""

import pytest

from adapters.platform.views import Button, Span, Style, View


@pytest.mark.parametrize("word", ["cyberbrain", "전뇌화했다", "🎲🎲x", "well-known"])
@pytest.mark.parametrize("longest", [23, 40, 101])
def test_a_long_line_is_broken_between_words(word, longest):
    pages = View(((Span("Ada: ", Style.STRONG), Span(f"{word} " * 60, Style.SPOILER)),)).pages(longest)
    assert [each for page in pages for each in page.text.split()] == ["Ada:", *[word] * 60]
    assert all(len(page.text.encode("utf-16-le")) <= 2 * longest for page in pages)
    spans = [span for page in pages for line in page.lines for span in line]
    assert {span.style for span in spans if word in span.text} == {Style.SPOILER}


def test_a_word_longer_than_a_page_is_whole_across_pages_and_the_buttons_come_last():
    buttons = (Button("Roll", "token"),)
    pages = View(((Span("🎲" * 25),),), buttons).pages(20)
    assert [len(page.text) for page in pages] == [10, 10, 5]
    assert [page.buttons for page in pages] == [(), (), buttons]
