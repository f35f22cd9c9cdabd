"""Makes one word of a verb or an adjective, with the noun or the second verb that belongs to it."""

from dataclasses import replace

from parser.prose.korean.cursor import Cursor
from parser.prose.korean.morphemes import DICTIONARY_ENDING, DO, Morpheme
from parser.prose.korean.nouns import DEED, is_noun, particle_of
from parser.prose.language import Word

KINDS = {
    **dict.fromkeys(("VV", "XSV"), "verb"),
    **dict.fromkeys(("VA", "XSA", "VCP", "VCN"), "adjective"),
    "VX": "auxiliary",
}
_ROLLED = "@rolled"
"""The sense that a deed keeps from 굴리다 or 판정."""


def is_ending(word: Word) -> bool:
    return word.keys[0].startswith("-")


def take_predicate(first: Morpheme, cursor: Cursor, before: list[Word]) -> Word:
    """A noun that is part of the verb, as 불 is of 불타다, is taken back from the words before it."""
    lemma = first.form + DICTIONARY_ENDING
    noun = before[-1].text if before and is_noun(before[-1]) and not particle_of(before[-1]) else ""
    if noun and lemma != DO and cursor.text.endswith(noun, 0, first.start) and noun + lemma in cursor.lexicon:
        lemma = before.pop().text + lemma
    lemma = _take_compound(first, cursor) or lemma

    kind = KINDS[first.tag]
    if kind == "verb" and cursor.among("stative", lemma):
        kind = "adjective"
    elif kind == "auxiliary" and not (before and is_ending(before[-1])):
        kind = "verb"
    word = _with_keys(Word(lemma, (), (lemma,)), kind, cursor)
    return word if kind != "auxiliary" or cursor.among("meaningful_auxiliary", lemma) else replace(word, lemmas=())


def _take_compound(first: Morpheme, cursor: Cursor) -> str | None:
    """Two verbs are one, as in 막아서다, where the lexicon knows them so."""
    lemma = None
    while cursor.sees("EC") and cursor.sees("VV", "VX", at=1):
        second = cursor.ahead[1]
        compound = cursor.text[first.start : second.start].replace(" ", "") + second.form + DICTIONARY_ENDING
        if compound not in cursor.lexicon:
            break
        lemma = compound
        if cursor.among("telling_auxiliary", second.form + DICTIONARY_ENDING):
            second.tag = "VX"
            break
        cursor.take()
        cursor.take()
    return lemma


def _with_keys(word: Word, kind: str, cursor: Cursor) -> Word:
    return replace(word, keys=(f"{kind}:{word.lemmas[0]}", kind, *cursor.class_keys(word)))


def with_deed(word: Word, cursor: Cursor, before: list[Word]) -> Word:
    """Join a word that adds nothing to the noun before it: 공격하다, 공격을 하다, 공격 한번 시도하다, 공격 판정."""
    while (at := _deed_before(word, cursor, before)) is not None:
        deed = before.pop(at)
        rolled = (_ROLLED,) if cursor.among("rolling", *word.lemmas) else ()
        joined = Word(f"{deed.text} {word.text}", (), deed.lemmas + rolled, deed.mark)
        if is_noun(word):
            keys = (word.keys[0], *cursor.class_keys(joined, f"+{particle_of(word)}"), *{DEED}.intersection(word.keys))
            word = replace(joined, keys=keys)
        else:
            joined = replace(joined, lemmas=(deed.lemmas[0] + DO, *joined.lemmas))
            describes = "adjective" in word.keys and not cursor.is_deed(joined)
            word = _with_keys(joined, "adjective" if describes else "verb", cursor)
    return word


def _deed_before(word: Word, cursor: Cursor, before: list[Word]) -> int | None:
    """하다 takes any noun, and the other such words only one that the lexicon knows as a deed."""
    if DO not in word.lemmas and not cursor.among("deed_verb", *word.lemmas):
        return None
    telling = (at for at in reversed(range(len(before))) if not cursor.among("filler", *before[at].lemmas[:1]))
    at = next(telling, None)
    if at is None or not is_noun(noun := before[at]):
        return None
    if particle_of(noun) and not cursor.among("deed_particle", particle_of(noun)):
        return None
    begun = cursor.among("begin", *word.lemmas) and cursor.is_deed(noun)
    return at if DO in word.lemmas or begun or cursor.among("deed", *noun.senses) else None
