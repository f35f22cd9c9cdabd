"""Cuts a sentence into morphemes with Kiwi, keeping known names whole."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from threading import Lock
from unicodedata import normalize

from kiwipiepy import Kiwi, MorphemeSet, Token
from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from parser.lexicon import Lexicon
from parser.syntax.ko.spacing import SpacedText, Span
from parser.syntax.words import Kind, Mark, Sentence

DICTIONARY_ENDING = "다"
DO = "하다"

_NOUN = re.compile(f"[가-힣]{{2,}}(?<!{DICTIONARY_ENDING})")
_JOTTED_DO, _JOTTED_DO_PARTS = "함", (("하", "XSV"), ("ㅁ", "EF"))
_CALLING = "야"
_ONLY_AFTER_VERBS = ("ㄹ게", "ㄹ래", "ㄴ다")
_ALTERNATIVES = 4
_MARGIN = 6.0
"""How much less likely than Kiwi's best an analysis may be, as a log of odds."""
_PREFERRED = 3.0
_BY_WHAT_FOLLOWS = {("MAG", "XSA"): "XR", ("VV", "JKO"): "NNG", ("VV", "JKB"): "NNG", ("VV", "JKS"): "NNG"}
"""Pairs of tags that cannot be, each with what the first really is."""


@dataclass(slots=True)
class Morpheme:
    form: str
    tag: str
    """A tag of the Sejong set, such as NNG for a common noun."""
    start: int
    end: int
    unheard_of: bool = False
    """Whether Kiwi's dictionary lacks it."""
    mark: Mark | None = None


class Analyser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._kiwi = Kiwi(num_workers=1, load_default_dict=False, load_multi_dict=False, load_typo_dict=False)
        self._in_use = Lock()
        for noun in sorted(filter(_NOUN.fullmatch, lexicon.members("taught_nouns"))):
            self._kiwi.add_user_word(noun, "NNG")
        for name in sorted(lexicon.members("given_name")):
            self._kiwi.add_user_word(name, "NNP", _PREFERRED)
        for entry in sorted(lexicon.members("taught_readings")):
            form, _, reading = entry.partition("=")
            self._kiwi.add_pre_analyzed_word(form, [tuple(part.split("/")) for part in reading.split("+")], _PREFERRED)
        self._misreadings = MorphemeSet(self._kiwi, sorted(lexicon.members("misreading")))
        self._often_mistyped = sorted(normalize("NFD", word) for word in lexicon.members("often_mistyped"))
        self._after_name = tuple(lexicon.members("after_name"))
        self._analyse(".", [], 1, typos="basic")  # Kiwi finishes loading on its first call

    def morphemes(self, sentence: Sentence) -> list[Morpheme]:
        """Names are passed with each call: adding one to Kiwi's dictionary would rebuild it, and for every table."""
        text = sentence.text
        marks = {(mark.start, mark.end): mark for mark in sentence.marks if mark.kind is not Kind.SPEECH}
        whole = [
            (*span, "NNG" if mark.kind in (Kind.MOVE, Kind.GEAR) else "NNP")
            for span, mark in marks.items()
            if self._stands_alone(text, mark)
        ]
        (plain,) = self._analyse(text, whole, 1)
        # Correcting typos also turns names into common words, so it must earn its place. And Kiwi often takes a
        # last verb with no full stop for a noun, but has it right among its next best analyses.
        # With typos on, Kiwi can abort the whole process if a given span is the last thing in the text.
        typos = None if any(end >= len(text.rstrip()) for _, end, _ in whole) else "basic"
        others = self._analyse(text, whole, 1 if _ends_in_verb(plain) else _ALTERNATIVES, typos=typos)
        morphemes = max([plain, *others], key=self._merit)
        for morpheme in morphemes:
            if morpheme.tag.startswith(("N", "SL")):
                morpheme.mark = marks.get((morpheme.start, morpheme.end))
            if morpheme.unheard_of and not morpheme.mark:
                morpheme.form = self._corrected(morpheme.form)
        return _mended(self._with_jotted_verbs(_with_calls(morphemes)))

    def conjugate(self, verb: Morpheme, ending: str) -> str:
        """Join a stem to an ending that is written as `었/EP+다/EF`."""
        parts = [(verb.form, verb.tag), *(tuple(part.split("/")) for part in ending.split("+"))]
        with self._in_use:
            return str(self._kiwi.join(parts))

    def _with_jotted_verbs(self, morphemes: list[Morpheme]) -> list[Morpheme]:
        """Kiwi takes the 함 of 매수함 for the box of 보관함. After a deed it is 하다."""
        cut = morphemes[:1]
        for deed, morpheme in pairwise(morphemes):
            if morpheme.form == _JOTTED_DO and morpheme.start == deed.end and self._lexicon.is_verb(deed.form):
                cut += [replace(morpheme, form=form, tag=tag) for form, tag in _JOTTED_DO_PARTS]
            else:
                cut.append(morpheme)
        return cut

    def _stands_alone(self, text: str, mark: Mark) -> bool:
        """Tell a name with a particle from the start of a longer word. Only a short name is likely to be one."""
        if mark.end - mark.start > 3:
            return True
        before, after = text[mark.start - 1 : mark.start], text[mark.end : mark.end + 2]
        return not before.isalpha() and (not after[:1].isalpha() or after.startswith(self._after_name))

    def _analyse(self, text: str, whole: list[Span], count: int, typos: str | None = None) -> list[list[Morpheme]]:
        spaced = SpacedText(text, whole)
        with self._in_use:
            analyses = self._kiwi.analyze(
                spaced.text,
                count,
                typos=typos,
                blocklist=self._misreadings,
                pretokenized=spaced.spans or None,
                normalize_coda=True,
                compatible_jamo=True,
            )
        return [
            [_morpheme(token, spaced) for token in tokens]
            for tokens, score in analyses
            if score >= analyses[0][1] - _MARGIN
        ]

    def _merit(self, morphemes: list[Morpheme]) -> int:
        """Favour verbs that the lexicon knows, and then a sentence that ends in a verb and shows its tense."""
        verbs = [
            morpheme.tag == "XSV" or self._lexicon.is_verb(morpheme.form + DICTIONARY_ENDING)
            for morpheme, following in pairwise(morphemes)
            if morpheme.tag in ("VV", "XSV") and following.tag.startswith("E")
        ]
        tenses = sum(morpheme.tag == "EP" for morpheme in morphemes)
        return 2 * sum(verbs) + (any(verbs) and _ends_in_verb(morphemes) + tenses)

    def _corrected(self, form: str) -> str:
        """Mend a word that is one letter away from one of ours."""
        match = extractOne(normalize("NFD", form), self._often_mistyped, scorer=OSA.distance, score_cutoff=1)
        return normalize("NFC", match[0]) if match and form not in self._lexicon else form


def _morpheme(token: Token, spaced: SpacedText) -> Morpheme:
    start, end = spaced.original(token.start), spaced.original(token.end)
    return Morpheme(token.form, token.tag.partition("-")[0], start, end, token.oov)


def _ends_in_verb(morphemes: list[Morpheme]) -> bool:
    tags = [morpheme.tag for morpheme in morphemes if not morpheme.tag.startswith(("S", "Z", "W"))]
    return not tags or (tags[-1] in ("EF", "EC") and "VCP" not in tags[-2:])


def _with_calls(morphemes: list[Morpheme]) -> list[Morpheme]:
    """A sentence that opens with 유나야 and goes on calls her. Kiwi reads "it is 유나"."""
    tags = [morpheme.tag for morpheme in morphemes[:2]]
    if tags == ["NNP", "VCP"] and len(morphemes) > 4 and morphemes[2].form == _CALLING:
        return [morphemes[0], replace(morphemes[2], tag="JKV"), *morphemes[3:]]
    return morphemes


def _mended(morphemes: list[Morpheme]) -> list[Morpheme]:
    """Retag or drop what cannot stand where it does, since the grammar would refuse the whole sentence."""
    mended: list[Morpheme] = []
    for morpheme, following in zip_longest(morphemes, morphemes[1:]):
        ending_follows = following is not None and following.tag.startswith("E")
        if morpheme.tag == "VCP" and not ending_follows:
            morpheme.tag = "JKS"  # with no ending, 이 is not the copula but marks a subject
        if following and following.start == morpheme.end:
            morpheme.tag = _BY_WHAT_FOLLOWS.get((morpheme.tag, following.tag), morpheme.tag)
        if following and morpheme.tag.startswith("NN") and following.form.startswith(_ONLY_AFTER_VERBS):
            morpheme.tag = "VV"  # Kiwi finds the name 조지 in 조질게요
        stray_ending = morpheme.tag.startswith("E") and not (mended and mended[-1].tag.startswith(("V", "XS", "E")))
        stray_verb = morpheme.tag in ("VV", "VX") and following and following.tag.startswith(("N", "VV"))
        doubled_ending = morpheme.tag == "EC" and ending_follows and following.tag == "EF"  # 피햄 for 피함
        if not (stray_ending or stray_verb or doubled_ending):
            mended.append(morpheme)
    return mended
