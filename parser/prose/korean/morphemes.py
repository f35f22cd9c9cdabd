"""Cuts a sentence into morphemes with Kiwi, keeping known names whole."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from threading import Lock

from kiwipiepy import Kiwi

from parser.prose.language import Kind, Mark, Sentence
from parser.prose.lexicon import Lexicon

DICTIONARY_ENDING = "다"

_SYLLABLES = re.compile("[가-힣]{2,}")
_ALTERNATIVES = 4
_MARGIN = 6.0
"""How much less likely than Kiwi's best an analysis may be, as a log of odds."""


@dataclass(slots=True)
class Morpheme:
    form: str
    tag: str
    """A tag of the Sejong set, such as NNG for a common noun."""
    start: int
    end: int
    mark: Mark | None = None


class Analyser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._kiwi = Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)
        for noun in sorted(lexicon.members("taught_nouns")):
            if _SYLLABLES.fullmatch(noun):
                self._kiwi.add_user_word(noun, "NNG")
        self._lexicon = lexicon
        self._in_use = Lock()
        self._after_name = tuple(lexicon.members("after_name"))
        self.morphemes(Sentence("."))  # Kiwi finishes loading on its first call

    def morphemes(self, sentence: Sentence) -> list[Morpheme]:
        """Names are passed with each call: adding one to Kiwi's dictionary would rebuild it, and for every table."""
        text = sentence.text
        marks = {(mark.start, mark.end): mark for mark in sentence.marks if mark.kind is not Kind.SPEECH}
        whole = [
            (*span, "NNG" if mark.kind in (Kind.MOVE, Kind.GEAR) else "NNP")
            for span, mark in marks.items()
            if self._stands_alone(text, mark)
        ]
        (morphemes,) = self._analyse(text, whole, 1)
        if not self._ends_in_verb(morphemes) and not (morphemes and (morphemes[-1].start, morphemes[-1].end) in marks):
            # Without a full stop, Kiwi often takes a last verb for a noun.
            likely = filter(self._ends_in_known_verb, self._analyse(text, whole, _ALTERNATIVES))
            morphemes = next(likely, morphemes)
        for morpheme, following in zip_longest(morphemes, morphemes[1:]):
            if morpheme.tag == "VCP" and not (following and following.tag.startswith("E")):
                morpheme.tag = "JKS"  # the copula needs an ending; without one, 이 marks a subject
            if morpheme.tag.startswith(("N", "SL")):
                morpheme.mark = marks.get((morpheme.start, morpheme.end))
        return morphemes

    def _analyse(self, text: str, whole: list[tuple[int, int, str]], count: int) -> list[list[Morpheme]]:
        with self._in_use:
            analyses = self._kiwi.analyze(
                text, count, normalize_coda=True, compatible_jamo=True, typos="basic", pretokenized=whole or None
            )
        return [
            [Morpheme(token.form, token.tag.partition("-")[0], token.start, token.end) for token in tokens]
            for tokens, score in analyses
            if score >= analyses[0][1] - _MARGIN
        ]

    @staticmethod
    def _ends_in_verb(morphemes: list[Morpheme]) -> bool:
        tags = [morpheme.tag for morpheme in morphemes if not morpheme.tag.startswith(("S", "Z", "W"))]
        return not tags or (tags[-1] in ("EF", "EC") and "VCP" not in tags[-2:])

    def _ends_in_known_verb(self, morphemes: list[Morpheme]) -> bool:
        stems = [morpheme for morpheme in morphemes if morpheme.tag.startswith(("V", "XSV"))]
        return (
            bool(stems)
            and self._ends_in_verb(morphemes)
            and (stems[-1].tag in ("VX", "XSV") or stems[-1].form + DICTIONARY_ENDING in self._lexicon)
        )

    def _stands_alone(self, text: str, mark: Mark) -> bool:
        """Tell a name with a particle from the start of a longer word. Only a short name is likely to be one."""
        if mark.end - mark.start > 3:
            return True
        before, after = text[mark.start - 1 : mark.start], text[mark.end : mark.end + 2]
        return not before.isalpha() and (not after[:1].isalpha() or after.startswith(self._after_name))
