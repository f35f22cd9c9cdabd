"""English word forms: from lemminflect where it has the word, and else from the regular endings."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

ENDINGS = ("s", "es", "d", "ed", "ing")
_SHORTEST_STEM = 3


@lru_cache(maxsize=20_000)
def parts_of_speech(word: str) -> Mapping[str, tuple[str, ...]]:
    """Give the dictionary forms of a word under each part of speech that it can be: VERB, NOUN, ADJ or ADV."""
    # Imported here because it brings numpy and its tables, which a Korean table never needs.
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word))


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
