"""Joins morphemes into the words that the grammar sees. `grammars/ko/clauses.lark` lists their keys."""

from collections.abc import Iterator
from dataclasses import replace

from parser.syntax.ko.morphemes import DICTIONARY_ENDING, Morpheme
from parser.syntax.ko.nouns import GENITIVE, begins_noun, particle_of, take_noun
from parser.syntax.ko.predicates import KINDS, take_predicate, with_deed
from parser.syntax.ko.stream import MorphemeStream
from parser.syntax.words import Kind, Sentence, Word

_SIGNS = ("SF", "SS", "SP", "SE", "SO", "SW", "Z", "W")


def runs(stream: MorphemeStream) -> Iterator[list[Word]]:
    """Give the words sentence by sentence, since chat seldom has full stops. Each run ends in a stop."""
    while stream.ahead:
        words = _take_sentence(stream)
        signs = ""
        while stream.sees(*_SIGNS):
            signs += stream.take().form
        stop = next((sign for sign in "?!" if sign in signs), ".")
        if any(word.lemmas for word in words):
            yield [*words, Word(stop, (stop,))]


def speech_alone(sentence: Sentence) -> list[Word]:
    """Give a sentence that is nothing but quoted speech as one word, so that a frame can hear what was said."""
    if any(map(str.isalnum, sentence.text)):
        return []
    return [Word(mark.kind, (mark.kind,), mark=mark) for mark in sentence.marks if mark.kind is Kind.SPEECH][:1]


def _take_sentence(stream: MorphemeStream) -> list[Word]:
    words: list[Word] = []
    while stream.ahead and not stream.sees("SF"):
        first = stream.take()
        if begins_noun(first, stream):
            words.append(with_deed(_placed(take_noun(first, stream), stream, words), stream, words))
        elif first.tag in KINDS:
            words.append(with_deed(take_predicate(first, stream, words), stream, words))
        elif first.tag.startswith("E") and stream.sees("JKQ"):
            words.append(_take_ending(_quoting(first, stream.take()), stream))
        elif first.tag.startswith("E"):
            closes = _closes(first, stream)
            words.append(_take_ending(first, stream))
            if closes:
                break
        elif first.tag.startswith(("M", "IC", "SW")):
            words.append(_take_adverb(first, stream))
    return words


def _placed(noun: Word, stream: MorphemeStream, before: list[Word]) -> Word:
    """The 뒤 of 쏜 뒤 is a time, but that of 쏜 놈의 뒤 is a place."""
    owned = before and particle_of(before[-1]) == GENITIVE
    is_time = stream.among("afterwards", *noun.lemmas) or stream.among("moment", *noun.lemmas)
    return replace(noun, keys=noun.keys[:1]) if owned and is_time else noun


def _quoting(ending: Morpheme, particle: Morpheme) -> Morpheme:
    """Kiwi cuts 쏘라고 before 고 and 쏴라고 before 라고. Either way only the quoting counts."""
    form = particle.form if len(particle.form) > 1 else ending.form + particle.form
    return replace(particle, form=form, tag="EC")


def _closes(ending: Morpheme, stream: MorphemeStream) -> bool:
    """Say whether the ending is a sentence's last. It is not in 쏜다 치고."""
    final = ending.tag == "EF" or (stream.among("closing_ending", ending.form) and not stream.sees("J", "VCP"))
    quoted = stream.sees("V", "XS") and stream.among("quoting", stream.ahead[0].form + DICTIONARY_ENDING)
    return final and not quoted


def _take_ending(ending: Morpheme, stream: MorphemeStream) -> Word:
    key = f"-{ending.form}"
    particle = stream.take_particle().strip(",")
    lemmas = (key,) if key in stream.lexicon and ending.tag != "EF" else ()
    return Word(ending.form, (f"{key}/{ending.tag}", key, f"{key}+{particle}"), lemmas)


def _take_adverb(adverb: Morpheme, stream: MorphemeStream) -> Word:
    stream.take_particle()
    known = adverb.form in stream.lexicon and not stream.among("determiner", adverb.form)
    word = Word(adverb.form, (), (adverb.form,) if known else ())
    return replace(word, keys=(f"adverb:{adverb.form}", *stream.class_keys(word)))
