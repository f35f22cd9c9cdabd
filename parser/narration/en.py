"""English tokens. Besides those of narration.yaml, a word may be SINGULAR, PLURAL, DESCRIBING or a VERB."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from parser.lexicon import load_lexicon
from parser.narration.tokens import Token, Tokeniser, number
from parser.narration.words import Terminals, load_words, look_up
from parser.syntax.en.dictionary import Dictionary
from parser.syntax.en.inflection import parts_of_speech

_PIECE = re.compile(
    r"(?P<word>['’]s\b|\w+(?:['’&-]\w+)*|[+&])|"
    r"(?P<QUESTION>\?)|(?P<STOP>[.!…]+)|(?P<SPEECH>\" *\")|[^\w\s*@'’]+"
)
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|ve|ll|d))")
_LONGEST_PHRASE = 7
_ALSO_NOUNS = frozenset({"CLOCK", "ARMOR", "INVENTORY", "ORDINAL", "DOWN"})


class _Word(NamedTuple):
    start: int
    end: int
    spelling: str
    sign: str = ""
    """The terminal of a punctuation mark."""


class EnglishTokeniser:
    def __init__(self) -> None:
        self._words = load_words("en")
        self._spellings = Dictionary(load_lexicon("en")).spellings | self._words.spellings
        phrases = (*self._words.forms, *self._words.lemmas, *self._words.numbers)
        self._openings = {phrase[:end] for phrase in phrases for end, letter in enumerate(phrase) if letter == "_"}
        self._entry = lru_cache(maxsize=20_000)(self._look_up)

    def tokens(self, text: str, offset: int, marks: Sequence[Token]) -> list[Token]:
        tokens: list[Token] = []
        done = 0
        for mark in marks:
            tokens += self._joined(list(self._cut(text, done, mark.start - offset)), offset)
            done = mark.end - offset
            tokens.append(self._with_plain_sense(mark, text[mark.start - offset : done].lower()))
        return tokens + list(self._joined(list(self._cut(text, done, len(text))), offset))

    def singular(self, noun: str) -> str:
        lemma = _noun_lemma(noun.lower()) or noun.lower()
        return noun if lemma == noun.lower() else lemma.title() if noun.istitle() else lemma

    def _with_plain_sense(self, mark: Token, spelling: str) -> Token:
        """A guard is still a noun, and to shoot still a verb."""
        if not mark.is_a("NPC", "STOCK", "MOVE", "CLOCK_NAME"):
            return mark
        lemma, terminals = self._entry(spelling.rpartition(" ")[2])
        if mark.is_a("NPC", "STOCK"):
            terminals |= {"FOE", "PLURAL_FOE" if "PLURAL" in terminals else "SINGULAR_FOE"}
        return Token(mark.start, mark.end, lemma, terminals).merged(mark)

    def _cut(self, text: str, start: int, end: int) -> Iterator[_Word]:
        for piece in _PIECE.finditer(text, start, end):
            if piece.lastgroup == "word":
                yield from (_Word(*piece.span(), word) for word in self._spelt_out(piece[0].lower().replace("’", "'")))
            else:
                yield _Word(*piece.span(), piece[0][0], piece.lastgroup or "COMMA")

    def _spelt_out(self, word: str) -> list[str]:
        if word in self._spellings:
            return self._spellings[word]
        if clitic := _CLITIC.fullmatch(word):
            return [*self._spellings.get(clitic[1], [clitic[1]]), *self._spellings.get(clitic[2], [clitic[2]])]
        return word.split("-") if word.replace("-", "_") in self._words.forms else [word]

    def _joined(self, words: Sequence[_Word], offset: int) -> Iterator[Token]:
        at = 0
        while at < len(words):
            first = words[at]
            length, spelling = self._phrase([word.spelling for word in words[at : at + _LONGEST_PHRASE]])
            lemma, terminals = (spelling, frozenset({first.sign, "SLIGHT"})) if first.sign else self._entry(spelling)
            token = Token(offset + first.start, offset + words[at + length - 1].end, lemma, terminals)
            if spelling in self._words.numbers:
                token = token.merged(Token(0, 0, "", *number(self._words.numbers[spelling])))
            yield token
            at += length

    def _phrase(self, words: Sequence[str]) -> tuple[int, str]:
        """The longest phrase that opens these words, and how many of them it takes."""
        longest = 1, words[0]
        for opening in dict.fromkeys((words[0], *parts_of_speech(words[0]).get("VERB", ()))):
            phrase, known = opening, self._words.lemmas
            for length, word in enumerate(words[1:], 2):
                if phrase not in self._openings:
                    break
                phrase += f"_{word}"
                as_typed = opening == words[0] and (phrase in self._words.forms or phrase in self._words.numbers)
                if (as_typed or phrase in known) and length > longest[0]:
                    longest = length, phrase
        return longest

    def _look_up(self, word: str) -> tuple[str, Terminals]:
        parts = parts_of_speech(word)
        noun = _noun_lemma(word)
        lemmas = [*filter(None, [noun]), *(lemma for found in parts.values() for lemma in found), word]
        closed = self._words.forms.get(word, frozenset())
        terminals = {"WORD", *closed, *look_up(self._words.lemmas, lemmas)}
        if "_" in word or word in self._words.numbers or closed - _ALSO_NOUNS:
            return word, frozenset(terminals)
        if parts.keys() == {"ADV"} or (not parts and word.endswith("ly")):
            return word, frozenset({"FILLER"})
        terminals |= look_up(self._words.lemmas, load_lexicon("en").classes_of(lemmas))
        verbs = parts.get("VERB", ())
        if verbs:
            terminals |= {"VERB", _verb_form(word, verbs)}
        count = "SINGULAR" if noun == word else "PLURAL"
        if noun and not word.endswith("ing"):
            terminals.add(count)
        if "PLURAL" in terminals and not verbs:
            terminals.add("SURELY_PLURAL")
        if noun and (noun in self._words.enemies or "FOE" in terminals or word.endswith("bot")):
            terminals |= {"FOE", f"{count}_FOE"}
        if noun == word or "ADJ" in parts or (word.endswith(("ed", "en", "ing")) and "PLURAL" not in terminals):
            terminals.add("DESCRIBING")
        if not parts:
            terminals.add("UNKNOWN")
        return (verbs[0] if verbs and not noun else lemmas[0]), frozenset(terminals)


def _noun_lemma(word: str) -> str | None:
    """The singular, if the word can be a noun. A word that nobody knows can."""
    if parts := parts_of_speech(word):
        return min(parts["NOUN"], key=lambda lemma: lemma == word) if "NOUN" in parts else None
    if word.endswith("men"):
        return f"{word[:-3]}man"
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "is")) and len(word) > 2 else word


def _verb_form(word: str, lemmas: Sequence[str]) -> str:
    if word in lemmas:
        return "BASE_FORM"
    return "S_FORM" if word.endswith("s") else "ING_FORM" if word.endswith("ing") else "PAST_FORM"


def load() -> Tokeniser:
    return EnglishTokeniser()
