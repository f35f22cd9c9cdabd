"""English word forms: from lemminflect where it has the word, and else from the regular endings."""

import gzip
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

ENDINGS = ("s", "es", "d", "ed", "ing")
_SHORTEST_STEM = 3


@cache
def lemma_table() -> list[str]:
    """lemminflect's rows of `word,part of speech,lemma/lemma`, by word, each word's corrections last.

    Its own look-up would hold them in 40 MB of dictionaries.
    """
    resources = Path(str(distribution("lemminflect").locate_file("lemminflect/resources")))
    rows = gzip.decompress((resources / "lemma_lu.csv.gz").read_bytes()).decode().splitlines()
    rows += (resources / "lemma_overrides.csv").read_text("utf-8").splitlines()
    return sorted((row for row in rows if row.count(",") == 2 and not row.startswith("#")), key=_word_of)


def _word_of(row: str) -> str:
    return row.partition(",")[0]


@lru_cache(maxsize=20_000)
def parts_of_speech(word: str) -> Mapping[str, tuple[str, ...]]:
    """Give the dictionary forms of a word under each part of speech that it can be: VERB, NOUN, ADJ, ADV or AUX."""
    table = lemma_table()
    rows = table[bisect_left(table, word, key=_word_of) : bisect_right(table, word, key=_word_of)]
    fields = (row.strip().split(",") for row in rows)
    return {part.upper().replace("MODAL", "AUX"): tuple(lemmas.lower().split("/")) for _, part, lemmas in fields}


def stems(word: str) -> Iterator[str]:
    """Give the word, and all that it could be a regular inflection of."""
    yield word
    for ending in ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < _SHORTEST_STEM:
            continue
        if ending not in ("ed", "ing"):
            yield stem
        elif stem in parts_of_speech(stem).get("VERB", (stem,)):  # `shoting` is not of `shot`, itself a form
            yield from (stem, stem + "e", stem[:-1])


def form_of(word: str, verb: str) -> str:
    """Give the terminal for the form that the word is of this verb."""
    if word == verb:
        return "BASE"
    if word.endswith("ing"):
        return "ING"
    return "THIRD" if word.endswith("s") else "PAST"
