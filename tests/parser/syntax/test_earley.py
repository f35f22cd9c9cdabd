from hypothesis import given
from hypothesis import strategies as st
from lark import Lark, Tree, UnexpectedInput

from parser.syntax.earley import EarleyParser

AMBIGUOUS = """
start: _part+ C
_part: pair | single | nested
pair.3: A B
single.1: A | B
nested.-1: C _part+ C
A: "a"
B: "b"
C: "c"
"""
PRIORITIES = {"start": 0, "pair": 3, "single": 1, "nested": -1}
EARLEY = Lark(AMBIGUOUS, parser="earley", lexer="basic")
CHART = EarleyParser(EARLEY.rules)


def score(tree):
    return sum(PRIORITIES[subtree.data] for subtree in tree.iter_subtrees_topdown())


@given(st.text("abc", max_size=9))
def test_it_accepts_what_lark_does_with_as_good_a_parse(text):
    ours = CHART.parse([frozenset(letter.upper()) for letter in text])
    try:
        theirs = EARLEY.parse(text)
    except UnexpectedInput:
        assert ours is None
    else:
        assert score(ours) == score(theirs)
        assert list(ours.scan_values(lambda _: True)) == [str(position) for position in range(len(text))]


def test_a_word_is_whichever_terminal_gives_the_best_parse():
    tree = CHART.parse([frozenset("AB"), frozenset("AB"), frozenset("C")])
    assert [child.data for child in tree.children if isinstance(child, Tree)] == ["pair"]
