"""Makes one word of a verb or an adjective, with the noun or the second verb that belongs to it."""

from dataclasses import replace

from parser.syntax.ko.morphemes import DICTIONARY_ENDING, DO, Morpheme
from parser.syntax.ko.nouns import DEED, is_noun, particle_of
from parser.syntax.ko.stream import MorphemeStream
from parser.syntax.words import Word

KINDS = {
    **dict.fromkeys(("VV", "XSV"), "verb"),
    **dict.fromkeys(("VA", "XSA", "VCP", "VCN"), "adjective"),
    "VX": "auxiliary",
}
_ROLLED = "@rolled"
"""The sense that a deed keeps from 굴리다 or 판정."""


def is_ending(word: Word) -> bool:
    return word.keys[0].startswith("-")


def take_predicate(first: Morpheme, stream: MorphemeStream, before: list[Word]) -> Word:
    """A noun that is part of the verb, as 불 is of 불타다, is taken back from the words before it."""
    lemma = first.form + DICTIONARY_ENDING
    noun = before[-1].text if before and is_noun(before[-1]) and not particle_of(before[-1]) else ""
    if noun and lemma != DO and stream.text.endswith(noun, 0, first.start) and noun + lemma in stream.lexicon:
        lemma = before.pop().text + lemma
    lemma = _take_compound(first, stream) or lemma

    kind = KINDS[first.tag]
    if kind == "verb" and stream.among("stative", lemma):
        kind = "adjective"
    elif kind == "auxiliary" and not (before and is_ending(before[-1])):
        kind = "verb"
    word = _with_keys(Word(lemma, (), (lemma,)), kind, stream)
    return word if kind != "auxiliary" or stream.among("meaningful_auxiliary", lemma) else replace(word, lemmas=())


def _take_compound(first: Morpheme, stream: MorphemeStream) -> str | None:
    """Two verbs are one, as in 막아서다, where the lexicon knows them so."""
    lemma = None
    while stream.sees("EC") and stream.sees("VV", "VX", at=1):
        second = stream.ahead[1]
        compound = stream.text[first.start : second.start].replace(" ", "") + second.form + DICTIONARY_ENDING
        if compound not in stream.lexicon:
            break
        lemma = compound
        if stream.among("telling_auxiliary", second.form + DICTIONARY_ENDING):
            second.tag = "VX"
            break
        stream.take()
        stream.take()
    return lemma


def _with_keys(word: Word, kind: str, stream: MorphemeStream) -> Word:
    return replace(word, keys=(f"{kind}:{word.lemmas[0]}", kind, *stream.class_keys(word)))


def with_deed(word: Word, stream: MorphemeStream, before: list[Word]) -> Word:
    """Join a word that adds nothing to the noun before it: 공격하다, 공격을 하다, 공격 한번 시도하다, 공격 판정."""
    while (at := _deed_before(word, stream, before)) is not None and before[at].lemmas:
        deed = before.pop(at)
        rolled = (_ROLLED,) if stream.among("rolling", *word.lemmas) else ()
        joined = Word(f"{deed.text} {word.text}", (), deed.lemmas + rolled, deed.mark)
        if is_noun(word):
            keys = (word.keys[0], *stream.class_keys(joined, f"+{particle_of(word)}"), *{DEED}.intersection(word.keys))
            word = replace(joined, keys=keys)
        else:
            joined = replace(joined, lemmas=(deed.lemmas[0] + DO, *joined.lemmas))
            describes = "adjective" in word.keys and not stream.is_deed(joined)
            word = _with_keys(joined, "adjective" if describes else "verb", stream)
    return word


def _deed_before(word: Word, stream: MorphemeStream, before: list[Word]) -> int | None:
    """하다 takes any noun, and the other such words only one that the lexicon knows as a deed."""
    if DO not in word.lemmas and not stream.among("deed_verb", *word.lemmas):
        return None
    telling = (at for at in reversed(range(len(before))) if not stream.among("filler", *before[at].lemmas[:1]))
    at = next(telling, None)
    if at is None or not is_noun(noun := before[at]):
        return None
    if particle_of(noun) and not stream.among("deed_particle", particle_of(noun)):
        return None
    begun = stream.among("begin", *word.lemmas) and stream.is_deed(noun)
    return at if DO in word.lemmas or begun or stream.among("deed", *noun.senses) else None
