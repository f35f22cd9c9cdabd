"""The words that a table's own pack and game add to those of requests."""

from collections.abc import Iterable, Iterator, Mapping

from engine.pack.model import Named
from parser.requests.situation import Situation
from parser.requests.words import Glossary, Meaning, glossary


def figures(situation: Situation) -> Glossary:
    return glossary((name, Meaning("figure", str(figure.id))) for name, figure in situation.figures.items())


def terms(kind: str, named: Mapping[str, Named], text: str) -> Glossary:
    """Only those that the text may have, since a pack can have thousands."""
    letters = set(text.casefold() + " ")
    spelt = ((word, Meaning(kind, key)) for key, term in named.items() for word in term.spellings)
    return glossary(unambiguous(((word, each) for word, each in spelt if letters.issuperset(word.casefold())), text))


def unambiguous(words: Iterable[tuple[str, Meaning]], text: str) -> Iterator[tuple[str, Meaning]]:
    """The 지 of 그거지 is no stat. A word of one letter counts only by itself, or after a plus sign."""
    alone = {word.strip("+!.~") for word in text.split()}
    for word, meaning in words:
        if len(word) > 1 or word in alone:
            yield word, meaning
        if word:
            yield f"+{word}", meaning
