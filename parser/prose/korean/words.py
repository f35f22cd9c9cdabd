"""Joins morphemes into the words that the grammar sees. `grammars/korean/clauses.lark` lists their keys."""

from collections.abc import Iterator
from dataclasses import replace

from parser.prose.korean.cursor import Cursor
from parser.prose.korean.morphemes import DICTIONARY_ENDING, Morpheme
from parser.prose.korean.nouns import begins_noun, take_noun
from parser.prose.korean.predicates import KINDS, take_predicate, with_deed
from parser.prose.language import Word

_SIGNS = ("SF", "SS", "SP", "SE", "SO", "SW", "Z", "W")


def runs(cursor: Cursor) -> Iterator[list[Word]]:
    """Give the words sentence by sentence, since chat seldom has full stops. Each run ends in a stop."""
    while cursor.ahead:
        words = _take_sentence(cursor)
        signs = ""
        while cursor.sees(*_SIGNS):
            signs += cursor.take().form
        stop = next((sign for sign in "?!" if sign in signs), ".")
        if any(word.lemmas for word in words):
            yield [*words, Word(stop, (stop,))]


def _take_sentence(cursor: Cursor) -> list[Word]:
    words: list[Word] = []
    while cursor.ahead and not cursor.sees("SF"):
        first = cursor.take()
        if begins_noun(first, cursor):
            words.append(with_deed(take_noun(first, cursor), cursor, words))
        elif first.tag in KINDS:
            words.append(with_deed(take_predicate(first, cursor, words), cursor, words))
        elif first.tag.startswith("E") and cursor.sees("JKQ"):  # in 쏴라고, only the quoting counts
            words.append(_take_ending(replace(cursor.take(), tag="EC"), cursor))
        elif first.tag.startswith("E"):
            closes = _closes(first, cursor)
            words.append(_take_ending(first, cursor))
            if closes:
                break
        elif first.tag.startswith(("M", "IC", "SW")):
            words.append(_take_adverb(first, cursor))
    return words


def _closes(ending: Morpheme, cursor: Cursor) -> bool:
    """Say whether the ending is a sentence's last. It is not in 쏜다 치고."""
    final = ending.tag == "EF" or (cursor.among("closing_ending", ending.form) and not cursor.sees("J", "VCP"))
    quoted = cursor.sees("V", "XS") and cursor.among("quoting", cursor.ahead[0].form + DICTIONARY_ENDING)
    return final and not quoted


def _take_ending(ending: Morpheme, cursor: Cursor) -> Word:
    key = f"-{ending.form}"
    particle = cursor.take_particle().strip(",")
    lemmas = (key,) if key in cursor.lexicon and ending.tag != "EF" else ()
    return Word(ending.form, (f"{key}/{ending.tag}", key, f"{key}+{particle}"), lemmas)


def _take_adverb(adverb: Morpheme, cursor: Cursor) -> Word:
    cursor.take_particle()
    known = adverb.form in cursor.lexicon and not cursor.among("determiner", adverb.form)
    word = Word(adverb.form, (), (adverb.form,) if known else ())
    return replace(word, keys=(f"adverb:{adverb.form}", *cursor.class_keys(word)))
