import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parser.text import Format, Formatted, asides, own_words, pieces, segment
from parser.text.normalising import replaced


def over(text, words, kind):
    return Formatted(text.index(words), text.index(words) + len(words), kind)


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("> I run\nI stay", "I stay"),
        ("＞ 달린다\n선다", "선다"),
        ("~~I run.~~ I stay", "I stay"),
        ("~~달린다~~ 선다", "선다"),
        ("type `/roll d6` now", "type now"),
        ("```\nI run\n```\nI stay", "I stay"),
        ("||I run||", "I run"),
        ("간다~~ 쏜다~~", "간다~~ 쏜다~~"),
        ("좋아 ~~ 쏜다 ~~", "좋아 ~~ 쏜다 ~~"),
        (">_< I run", ">_< I run"),
        ("I`m off, he`s next", "I`m off, he`s next"),
    ],
)
def test_own_words_keep_their_places(text, own):
    blanked = own_words(text)
    assert " ".join(blanked.split()) == own
    assert all(kept in (" ", letter) for kept, letter in zip(blanked, text, strict=True))


@pytest.mark.parametrize("marks", ['""', "“”", "„“", "‘’", "''", "「」", "『』", "«»", "»«", "‹›", "《》", "＂＂"])
def test_no_sentence_begins_within_quotation_marks(marks):
    segments = segment(f"It says {marks[0]}Stop. Don’t go on{marks[1]} in red. We wait.")
    assert [segments.text[start:end][:2] for start, end in segments.sentences()] == ["It", "We"]
    assert "Stop" not in segments.acts


def test_formatting_stays_on_its_words_through_normalisation():
    text = unicodedata.normalize("NFD", "한\u200b글 뒤에 ") + "gone 남음"
    assert segment(text, [over(text, "gone", Format.STRUCK)]).acts.split() == ["한글", "뒤에", "남음"]


def test_formatting_stays_on_its_words_when_a_name_is_put_in():
    text = "@long_handle is a spy"
    new, [(start, end, _)] = replaced(text, [over(text, "a spy", Format.SPOILER)], [(0, 12, "Bo")])
    assert (new, new[start:end]) == ("Bo is a spy", "a spy")


def test_a_spoiler_is_shown_without_its_words_or_its_length():
    assert segment("I meet ||the old mole, Kim|| here").shown() == "I meet ▒▒▒ here"


def test_half_a_spoiler_is_still_a_spoiler():
    assert [piece[:2] for piece in pieces("a ||secret||", longest=7)] == [("a ", set()), ("sec", {Format.SPOILER})]


def test_an_aside_within_a_quotation_is_not_the_speakers():
    assert asides("> ooc: brb\nI run") == []


@given(
    st.text("ab 가\u1100\u1161\u200b\n~|`>\"'“().:", max_size=30),
    st.lists(st.builds(Formatted, st.integers(-3, 40), st.integers(-3, 40), st.sampled_from(Format)), max_size=3),
)
def test_every_view_of_any_text_counts_alike(text, formatting):
    segments = segment(text, formatting)
    assert {len(segments.own), len(segments.acts), len(segments.masked)} == {len(segments.text)}
    edges = [edge for span in segments.sentences() for edge in span]
    assert edges == sorted(edges)
