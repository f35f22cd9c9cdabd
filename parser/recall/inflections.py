"""All the ways in which one word of a query may be written."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from parser.recall.words import WORDS, either
from parser.syntax.en.inflection import lemma_table, parts_of_speech
from parser.syntax.languages import load_language
from parser.syntax.words import Sentence

_REGULAR_ENDING = re.compile(r"(?<=\w{3})(?:(?<=[sxzh])es|(?<!s)s|ed|ing)$")
_PARTICLE_AT_END = re.compile(rf"(?<=\w\w){either(lambda words: words.particles)}$")
_VERB_TAGS = ("VV", "VA", "VX")
_GRAMMAR_TAGS = ("J", "E", "VCP", "XSV", "XSA")
"""These begin the part of a Korean word that only says how it is used."""
_EMPTY_SUFFIXES = ("들", "님", "씨", "이")


class Word(NamedTuple):
    spellings: tuple[str, ...]
    conjugations: tuple[str, ...] = ()
    """Of a Korean verb: how its forms begin."""


@lru_cache(maxsize=1_000)
def english_word(word: str) -> Word:
    lemmas = {lemma for each in parts_of_speech(word).values() for lemma in each}
    if not lemmas:  # a name, or a word of the setting
        stem = _REGULAR_ENDING.sub("", word)
        return Word(tuple(dict.fromkeys([word, *(stem + ending for ending in ("", "s", "es", "ed", "ing"))])))
    rows = [row.strip().split(",") for lemma in lemmas for row in lemma_table() if lemma in row]
    forms = {form for form, _, own in rows if lemmas.intersection(own.split("/")) and form.isalpha()}
    return Word(tuple(sorted({word, *forms, *filter(str.isalpha, lemmas)})))


@lru_cache(maxsize=1_000)
def korean_word(word: str) -> Word:
    from parser.syntax.ko import Korean  # Kiwi is slow to import, and a table that plays in English never needs it.

    korean = load_language("ko")
    assert isinstance(korean, Korean)
    morphemes = korean.analyser.morphemes(Sentence(word))
    content = list(takewhile(lambda each: not each.tag.startswith(_GRAMMAR_TAGS), morphemes))
    if len(word) == 1 or not content:
        return Word((word,))
    last = content[-1]
    if last.tag in _VERB_TAGS:
        # Alone, 사고 is taken for "buys and". Before a particle it shows itself to be a noun.
        as_noun = korean.analyser.morphemes(Sentence(f"{word}에 대해"))[0]
        if as_noun.form == word and as_noun.tag == "NNG" and not as_noun.unheard_of:
            return Word((word,))
        before, telling = word[: last.start], max(2, last.start + len(last.form))
        forms = (before + korean.analyser.conjugate(last, ending) for ending in WORDS["ko"].endings)
        return Word((word,), tuple(dict.fromkeys(form[:telling] for form in forms if form.isalpha())))
    if len(content) > 1 and last.tag == "XSN" and last.form in _EMPTY_SUFFIXES:
        last = content[-2]
    noun = word[: last.end]
    # Kiwi may leave the particle on a name that it has never heard of.
    bare = _PARTICLE_AT_END.sub("", noun) if last.unheard_of and noun == word else noun
    return Word(tuple(dict.fromkeys((word, bare))))
