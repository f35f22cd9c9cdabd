"""A message in words and clauses, before any meaning is given to them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

from cachetools import LRUCache, cached

from parser.lexicon import Lexicon, load_lexicon
from parser.prose.passages import MarkedMessage, Passage, take_apart
from parser.syntax.languages import language_of, load_language
from parser.syntax.words import Clause, Kind, Sentence, Word, senses_of
from parser.text import Segments
from parser.text.normalising import blank
from parser.vocabulary import Scene, Vocabulary

_SHORT = 7
_SPEECH_READ = 600
_LETTERS_KEPT = 50_000


@dataclass(eq=False)
class Run:
    """Words that are parsed together."""

    passage: Passage
    language: str
    words: Sequence[Word]

    @property
    def lexicon(self) -> Lexicon:
        return load_lexicon(self.language)

    @cached_property
    def senses(self) -> frozenset[str]:
        return senses_of(self.words)

    @cached_property
    def clauses(self) -> Sequence[Clause]:
        return load_language(self.language).clauses(self.words)

    @cached_property
    def acting(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.silenced_by]

    @cached_property
    def acting_senses(self) -> frozenset[str]:
        return senses_of(word for clause in self.acting for word in clause.words)


class Analysis:
    """All that a frame or a scorer may look at."""

    def __init__(self, message: MarkedMessage) -> None:
        self.message = message
        self.runs = [run for passage in message.passages for run in _runs(passage)]
        counts = Counter(sense for run in self.runs for word in run.words for sense in set(word.senses))
        self._senses = frozenset(counts)
        self._once = frozenset(sense for sense, count in counts.items() if count == 1)
        self.tagged_stat = next((tag.stat for tag in message.tags if tag.formal and tag.stat), None)
        """The first stat that is typed as a tag, such as `+dex`."""

    @cached_property
    def lexicon(self) -> Lexicon:
        """That of the language which most of the message is in."""
        words = Counter(run.language for run in self.runs for _ in run.words)
        return load_lexicon(words.most_common(1)[0][0] if words else language_of(self.message.text))

    @property
    def assents(self) -> bool:
        """Whether it is a short "yes, I do that"."""
        return self._is_short_with(self.lexicon.settings.assent)

    @property
    def goes_along(self) -> bool:
        """Whether it is a short "me too"."""
        return self._is_short_with(self.lexicon.settings.likewise)

    def _is_short_with(self, pattern: str) -> bool:
        text = self.message.text.strip()
        return len(text.split()) <= _SHORT and "?" not in text and bool(re.search(pattern, text, re.IGNORECASE))

    @cached_property
    def said(self) -> frozenset[str]:
        """The senses of the words in quoted speech."""
        passages = (Passage(Sentence(speech[:_SPEECH_READ]), speech, ()) for speech in self.message.speech)
        return frozenset[str]().union(*(run.senses for passage in passages for run in _runs(passage)))

    def mentions(self, wanted: frozenset[str], besides: frozenset[str] = frozenset()) -> bool:
        """Say whether the message has one of the wanted senses, not counting one word that has the senses `besides`."""
        return bool((wanted & self._senses) - (besides & self._once))

    def names(self, kind: Kind) -> list[str]:
        """Give the names of one kind that the message mentions, each once."""
        marks = (word.mark for run in self.runs for word in run.words)
        return list(dict.fromkeys(mark.value for mark in marks if mark and mark.kind is kind))


@cached(LRUCache(_LETTERS_KEPT, getsizeof=lambda analysis: len(analysis.message.text) + 50), lock=Lock())
def analyse(segments: Segments, vocabulary: Vocabulary, scene: Scene, *, emote: bool = False) -> Analysis:
    """The latest are kept, since a message is read for its gear too, and then as the context of the next."""
    return Analysis(take_apart(segments, vocabulary, scene, emote=emote))


def _runs(passage: Passage) -> Iterator[Run]:
    """A sentence is in the language of its grammar. Its names tell only where it has nothing else."""
    sentence = passage.sentence
    names = ((mark.start, mark.end) for mark in sentence.marks if mark.kind is not Kind.MOVE)
    texts = (blank(sentence.text, names), sentence.text)
    language = language_of(next((text for text in texts if any(map(str.isalnum, text))), passage.typed))
    return (Run(passage, language, words) for words in load_language(language).split(sentence))
