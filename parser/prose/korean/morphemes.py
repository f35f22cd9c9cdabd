"""Cuts a sentence into morphemes with Kiwi, keeping known names whole."""

from dataclasses import dataclass
from itertools import zip_longest
from threading import Lock

from kiwipiepy import Kiwi

from parser.prose.language import Kind, Mark, Sentence
from parser.prose.lexicon import Lexicon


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
        with self._in_use:
            tokens = self._kiwi.tokenize(
                text, normalize_coda=True, compatible_jamo=True, typos="basic", pretokenized=whole or None
            )
        morphemes = [Morpheme(token.form, token.tag.partition("-")[0], token.start, token.end) for token in tokens]
        for morpheme, following in zip_longest(morphemes, morphemes[1:]):
            if morpheme.tag == "VCP" and not (following and following.tag.startswith("E")):
                morpheme.tag = "JKS"  # the copula needs an ending; without one, 이 marks a subject
            if morpheme.tag.startswith(("N", "SL")):
                morpheme.mark = marks.get((morpheme.start, morpheme.end))
        return morphemes

    def _stands_alone(self, text: str, mark: Mark) -> bool:
        """Tell a name with a particle from the start of a longer word. Only a short name is likely to be one."""
        if mark.end - mark.start > 3:
            return True
        before, after = text[mark.start - 1 : mark.start], text[mark.end : mark.end + 2]
        return not before.isalpha() and (not after[:1].isalpha() or after.startswith(self._after_name))
