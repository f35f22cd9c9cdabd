"""A GM's post as sentences, clauses and phrases, with the moods that hold for each clause."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property

from engine.game import Game
from engine.pack import Pack
from parser.commands import without_suffixes
from parser.narration.grammar import Phrase, load_grammar_of
from parser.narration.marks import as_gm, marks_in
from parser.narration.tokens import Token, load_tokeniser
from parser.narration.words import Terminals
from parser.syntax.languages import language_of
from parser.text import MASK, Formatted, segment
from parser.text.conventions import in_any_language
from parser.text.normalising import blank
from parser.text.sentences import Span

_ASIDE_SIGN = re.compile(r"\(\(|\)\)|(?<!:)//|" + in_any_language(lambda language: language.out_of_character))
_FORUM_TAG = re.compile(r"\[/?[biu]\]")
_FORUM_ASIDE = re.compile(r"^>>(?= )|^> (?=\*)", re.MULTILINE)
"""Forum habits: a ruling after two arrows, or read-aloud text as a quotation in italics. Both are the GM's own."""
_STRETCH = re.compile(r"(?s:.{1,400}(?:\s|$)|.{400})")
"""A longer sentence is cut into tokens in parts, so that time grows in step with length."""
_LETTER = re.compile(r"[^\W\d]{2}|[가-힣]")
_FRAMES = ("harm", "healing", "call", "attempt", "forward", "ongoing", "xp", "debility", "cure")
_LONGEST_CLAUSE = 40
"""In phrases."""
_VISIBLE = re.compile(r"\S")


class Mood(StrEnum):
    CONDITION = auto()
    SEQUEL = auto()
    """A condition that may only tell what comes next."""
    GIVEN = auto()
    """A condition that may hold already."""
    UNREAL = auto()
    DENIAL = auto()
    RECAP = auto()
    LATER = auto()
    RUMOUR = auto()
    WARNING = auto()
    EXAMPLE = auto()
    RETRACTION = auto()
    QUESTION = auto()
    REQUEST = auto()
    """A question only out of politeness."""
    PAST = auto()
    FUTURE = auto()
    LEAVE = auto()
    MUST = auto()
    WHEN = auto()
    CHOICE = auto()
    CORRECTION = auto()
    QUALIFIED = auto()
    """Something in the sentence changes the amount, or who gets it."""
    ASIDE = auto()


@dataclass(eq=False)
class Clause:
    sentence: "Sentence" = field(repr=False)
    place: int
    phrases: list[Phrase] = field(default_factory=list)
    moods: set[Mood] = field(default_factory=set)

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for phrase in self.phrases for token in phrase.tokens]

    @cached_property
    def terminals(self) -> Terminals:
        return terminals_of(self.tokens)

    def before(self, phrase: Phrase) -> list[Token]:
        return self.tokens[: self.tokens.index(phrase.tokens[0])]

    def after(self, phrase: Phrase) -> list[Token]:
        return self.tokens[self.tokens.index(phrase.tokens[-1]) + 1 :]

    def is_opened_by(self, phrase: Phrase) -> bool:
        return _are_slight(self.before(phrase))

    def is_closed_by(self, phrase: Phrase) -> bool:
        return _are_slight(self.after(phrase))


@dataclass(eq=False)
class Sentence:
    start: int
    end: int
    place: int
    language: str
    tokens: list[Token]
    """Fillers too, which no clause has."""
    clauses: list[Clause] = field(default_factory=list)

    @cached_property
    def terminals(self) -> Terminals:
        return terminals_of(self.tokens)

    @cached_property
    def moods(self) -> set[Mood]:
        return set[Mood]().union(*(clause.moods for clause in self.clauses))

    @cached_property
    def frame_count(self) -> int:
        return sum(1 for _ in self.phrases(*_FRAMES))

    @cached_property
    def is_only_frames(self) -> bool:
        """Whether it does nothing but keep the books."""
        others = (each for clause in self.clauses for each in clause.phrases if each.name not in _FRAMES)
        return _are_slight(token for each in others for token in each.tokens)

    @cached_property
    def _places(self) -> dict[Token, int]:
        return {token: place for place, token in enumerate(self.tokens)}

    def index(self, token: Token) -> int:
        return self._places[token]

    def phrases(self, *names: str) -> Iterator[tuple[Clause, Phrase]]:
        return ((clause, phrase) for clause in self.clauses for phrase in clause.phrases if phrase.name in names)


@dataclass(eq=False)
class Post:
    text: str
    """The GM's own words less speech, with a mask for each letter of a spoiler."""
    sentences: list[Sentence]

    @cached_property
    def terminals(self) -> Terminals:
        return frozenset[str]().union(*(sentence.terminals for sentence in self.sentences))

    def phrases(self, *names: str) -> Iterator[tuple[Clause, Phrase]]:
        return (found for sentence in self.sentences for found in sentence.phrases(*names))

    def around(self, sentence: Sentence, before: int, after: int) -> list[Sentence]:
        return self.sentences[max(0, sentence.place - before) : sentence.place + after + 1]

    def shown(self, start: int, end: int) -> str:
        """A stretch as it may be quoted, with no hint of how long a spoiler is."""
        return " ".join(re.sub(f"{MASK}(?:[{MASK}\\s]*{MASK})?", MASK * 3, self.text[start:end]).split())


def terminals_of(tokens: Iterable[Token]) -> Terminals:
    return frozenset[str]().union(*(token.terminals for token in tokens))


def _are_slight(tokens: Iterable[Token]) -> bool:
    return all(token.is_a("SLIGHT", "PLEASE", "POLITE", "LINK", "DO") for token in tokens)


def take_apart(text: str, pack: Pack, game: Game, formatting: Sequence[Formatted] = ()) -> Post:
    """GMs call for rolls out of character too, so asides are read like the rest, in a mood of their own."""
    text = _FORUM_ASIDE.sub("//", _FORUM_TAG.sub(lambda tag: " " * len(tag[0]), text))
    whole = segment(text, formatting)
    opened = segment(_ASIDE_SIGN.sub(lambda sign: "\n".ljust(len(sign[0])), whole.own)) if whole.asides else whole
    acts = without_suffixes(opened.acts, as_gm(pack, game))
    marks = marks_in(acts, pack, game)
    starts = [mark.start for mark in marks]
    sentences: list[Sentence] = []
    for start, end in _unbroken(opened.sentences(), marks):
        own = marks[bisect_left(starts, start) : bisect_left(starts, end)]
        if any(map(str.isalnum, acts[start:end])):
            sentences.append(_sentence(acts, (start, end), own, len(sentences)))
    _spread_moods(sentences, whole.asides)
    letters = list(acts)
    for start, end in whole.spoilers:
        letters[start:end] = _VISIBLE.sub(MASK, acts[start:end])
    return Post("".join(letters), sentences)


def _unbroken(spans: Iterable[Span], marks: Sequence[Token]) -> list[Span]:
    """A name such as Dr. Sentry runs across two sentences."""
    inside = {place for mark in marks for place in range(mark.start + 1, mark.end)}
    joined: list[Span] = []
    for start, end in spans:
        if joined and joined[-1][1] in inside:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _sentence(text: str, span: Span, marks: Sequence[Token], place: int) -> Sentence:
    start, end = span
    names = [(mark.start - start, mark.end - start) for mark in marks if mark.is_a("CHARACTER", "NPC")]
    nameless = blank(text[start:end], names)
    language = language_of(nameless if _LETTER.search(nameless) else text[start:end])
    tokens: list[Token] = []
    starts = [mark.start for mark in marks]
    while start < end and (stretch := _STRETCH.match(text, start, end)):
        own = marks[bisect_left(starts, start) : bisect_left(starts, stretch.end())]
        stop = max(stretch.end(), own[-1].end if own else 0)
        tokens += load_tokeniser(language).tokens(text[start:stop], start, own)
        start = stop
    sentence = Sentence(*span, place, language, tokens)
    is_open = False
    for phrase in load_grammar_of(language).phrases(tokens):
        if not is_open:
            sentence.clauses.append(Clause(sentence, len(sentence.clauses)))
        sentence.clauses[-1].phrases.append(phrase)
        is_open = phrase.name != "joint" and len(sentence.clauses[-1].phrases) < _LONGEST_CLAUSE
    return sentence


def _spread_moods(sentences: Sequence[Sentence], asides: Sequence[Span]) -> None:
    aside = {place for start, end in asides for place in range(start, end)}
    lasting: set[Mood] = set()
    for sentence in sentences:
        by_reach = [_moods_by_reach(clause) for clause in sentence.clauses]
        lasting.update(*(moods.get("rest", ()) for moods in by_reach))
        back = set[Mood]().union(*(moods.get("back", ()) for moods in by_reach))
        held = lasting.union(back, *(moods.get("sentence", ()) for moods in by_reach))
        if Mood.REQUEST in held:
            held.discard(Mood.QUESTION)
        for clause, moods in zip(sentence.clauses, by_reach, strict=True):
            held |= moods.get("onward", set())
            clause.moods = held | moods.get("clause", set())
            if clause.tokens[0].start in aside:
                clause.moods.add(Mood.ASIDE)
        for clause in sentences[sentence.place - 1].clauses if sentence.place and back else ():
            clause.moods |= back


def _moods_by_reach(clause: Clause) -> dict[str, set[Mood]]:
    moods: dict[str, set[Mood]] = {}
    for phrase in clause.phrases:
        reach, _, mood = phrase.name.partition("_")
        if reach in ("clause", "onward", "sentence", "back", "rest"):
            moods.setdefault(reach, set()).add(Mood(mood))
    return moods
