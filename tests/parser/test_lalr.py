from lark import Token

from parser.lalr import ACCEPT, END, Advance, BacktrackingParser

PARSER = BacktrackingParser("start: NOUN VERB NOUN? | VERB NOUN NOUN NOUN\n%declare NOUN VERB\n", ["start"])


def search(*words):
    """Each word is a list of the terminals that it may be, with "" for being passed over."""

    def advances(prefix):
        if prefix.position < len(words):
            yield from (Advance(each.split(), prefix.position + 1, each or None) for each in words[prefix.position])
        elif END in PARSER.expected(prefix):
            yield ACCEPT

    return PARSER.search("start", 0, advances)


def test_the_first_reading_that_leads_through_is_kept():
    either = ["VERB", "NOUN"]
    assert search(either, either, either, either) == ("VERB", "NOUN", "NOUN", "NOUN")
    assert search(either, either, either) == ("NOUN", "VERB", "NOUN")


def test_a_word_may_be_passed_over_or_be_several_terminals():
    assert search(["VERB", ""], ["NOUN VERB"]) == ("NOUN VERB",)


def test_with_no_way_through_there_is_no_result():
    assert search(["NOUN"], ["NOUN"]) is None
    assert search(["NOUN"]) is None


def test_a_rule_knows_what_it_may_begin_with():
    assert PARSER.openings("start") == ("NOUN", "VERB")


def test_the_tree_holds_the_tokens():
    assert PARSER.tree("start", [Token("NOUN", "0"), Token("VERB", "1")]).children == ["0", "1"]
