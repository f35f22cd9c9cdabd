"""Korean tokens: Kiwi's morphemes, with each compound noun made one. Their tags give NOUN, VERB and the like."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from parser.lexicon import load_lexicon
from parser.narration.tokens import Token, Tokeniser, apart, number
from parser.narration.words import load_words, look_up
from parser.syntax.ko import Korean
from parser.syntax.ko.morphemes import DICTIONARY_ENDING, Morpheme
from parser.syntax.languages import load_language
from parser.syntax.words import Kind, Mark, Sentence

_BY_TAG = {
    "NNG NNP SL SH XR XPN": "NOUN",
    "VV VA VCN": "VERB",
    "VX": "VERB AUXILIARY SLIGHT",
    "XSV XSA": "VERB SLIGHT",
    "VCP": "VERB COPULA SLIGHT",
    "EC": "ENDING LINK SLIGHT",
    "EF ETN": "ENDING FINAL SLIGHT",
    "ETM": "ENDING MODIFYING",
    "EP": "ENDING SLIGHT",
    "SP SSO SSC SO SW W_EMOJI": "COMMA SLIGHT",
    "SF SE": "STOP SLIGHT",
    "IC MAJ Z_CODA": "FILLER",
}
_TERMINALS = {tag: frozenset(names.split()) for tags, names in _BY_TAG.items() for tag in tags.split()}
_SIGNS = {"?": "QUESTION", "+": "PLUS", '"': "SPEECH", "*": "FILLER", "@": "FILLER"}
_INTENDING = ("려면", "으려면", "게", "도록")
_GRAMMAR_NOUNS = frozenset({"IF", "NOT", "EARLIER", "LATER", "HEARSAY", "WARNING", "TALLY", "DOWN", "FLEE"})
_NUMERALS = ("SN", "SB")
_COMING = "오다"
_OWN_WORDS = ("들", "씩", "님", "씨", "쯤", "짜리", "어치", "째", "것", "거", "때문", "만큼", "중", "뿐", "등", "쪽")
_PLURAL = "들"
_BARE_COUNT = "(?<= )[셋넷](?=[이은] )"
"""The analyser takes the 셋 of `폭력배 셋이` for a noun in some sentences."""


class KoreanTokeniser:
    def __init__(self) -> None:
        korean = load_language("ko")
        assert isinstance(korean, Korean)
        self._morphemes = lru_cache(maxsize=256)(korean.analyser.morphemes)
        self._words = load_words("ko")
        self._head_count = re.compile(f"(?:{'|'.join(self._words.numbers)})(?=명|마리)|{_BARE_COUNT}")
        self._lexicon = load_lexicon("ko")

    def tokens(self, text: str, offset: int, marks: Sequence[Token]) -> list[Token]:
        marks = apart([*marks, *self._patterns_in(text, offset)])
        whole = tuple(
            Mark(mark.start - offset, mark.end - offset, Kind.ALLY if mark.is_a("CHARACTER") else Kind.MOVE)
            for mark in marks
            if mark.is_a("CHARACTER", "NPC", "MOVE", "STOCK", "DICE", "DAMAGE", "ROLL_NOUN", "DEBILITY")
        )
        marked = {place for mark in marks for place in range(mark.start - offset, mark.end - offset)}
        # The ending of a marked verb may share its last syllable: 굴릴, 굴려야.
        verb_ends = {mark.end - offset for mark in marks if mark.is_a("ROLL")}
        unmarked = [
            morpheme
            for morpheme in self._morphemes(Sentence(text, whole))
            if (max(morpheme.start, morpheme.end - 1) not in marked and morpheme.tag not in _NUMERALS)
            or (morpheme.tag.startswith("E") and morpheme.end in verb_ends)
        ]
        tokens = [self._token(parts, offset) for parts in _compounds(unmarked)]
        tokens += [self._with_plain_sense(mark, text[mark.start - offset : mark.end - offset]) for mark in marks]
        return sorted(tokens, key=lambda token: token.start)

    def singular(self, noun: str) -> str:
        return noun.removesuffix(_PLURAL) or noun

    def _patterns_in(self, text: str, offset: int) -> Iterator[Token]:
        for terminal, pattern in self._words.patterns.items():
            for match in pattern.finditer(text):
                yield Token(offset + match.start(), offset + match.end(), match[0], frozenset({terminal}))
        for match in self._head_count.finditer(text):
            yield Token(offset + match.start(), offset + match.end(), match[0], *number(self._words.numbers[match[0]]))

    def _with_plain_sense(self, mark: Token, spelling: str) -> Token:
        """A 경비원 is still a noun."""
        if not mark.is_a("NPC", "STOCK", "CLOCK_NAME"):
            return mark
        senses = {"NOUN", "FOE", "FOE_NOUN"} if mark.is_a("NPC", "STOCK") else {"NOUN", "PLAIN_NOUN"}
        return replace(mark, lemma=spelling, terminals=mark.terminals | senses)

    def _token(self, parts: Sequence[Morpheme], offset: int) -> Token:
        last = parts[-1]
        lemma = _lemma("".join(part.form for part in parts), last.tag)
        by_tag = _TERMINALS.get(last.tag, frozenset())
        if lemma[0] in _SIGNS and not last.tag.startswith("J"):
            by_tag = frozenset({_SIGNS[lemma[0]], "SLIGHT"})
        terminals = by_tag | self._words.forms.get(lemma, frozenset())
        if by_tag & {"NOUN", "VERB"}:
            terminals |= look_up(self._words.forms, self._lexicon.classes_of([lemma, last.form]))
        if "NOUN" in by_tag and len(lemma) == 1:
            terminals -= {"NOT"}  # 안 is also "inside"
        if terminals & _GRAMMAR_NOUNS:
            terminals -= {"NOUN"}
        elif "NOUN" in by_tag:
            terminals |= self._noun_terminals(lemma, last)
            terminals |= {"FOE_NOUN" if "FOE" in terminals else "PLAIN_NOUN"}
        elif "VERB" in by_tag and lemma.endswith(_COMING):
            terminals |= {"ARRIVE"}
        elif last.tag.startswith("J"):
            terminals |= {"SLIGHT"}
        elif last.tag == "MAG" and not terminals:
            terminals = frozenset({"FILLER"})
        elif last.tag == "EC" and last.form in _INTENDING:
            terminals |= {"INTENDING"}
        token = Token(offset + parts[0].start, offset + last.end, lemma, terminals)
        if last.tag in ("MM", "NR") and lemma in self._words.numbers:
            return token.merged(Token(0, 0, "", *number(self._words.numbers[lemma])))
        return token

    def _noun_terminals(self, noun: str, head: Morpheme) -> set[str]:
        """A compound is a foe or a weapon if its head is: 경비로봇, 작살총."""
        endings = (head.form, *(noun[at:] for at in range(max(len(noun) - 6, 0), len(noun) - 1)))
        terminals = set(look_up(self._words.forms, endings) & {"FOE", "WEAPON", "WOUND", "CARE"})
        if "FOE" in terminals or look_up(self._words.enemies, endings):
            terminals.add("FOE")
        elif len(noun) > 1 and noun.endswith(self._words.foe_endings):
            terminals.add("FOE_ENDING")
        return terminals | ({"UNKNOWN"} if head.unheard_of else set())


def _lemma(form: str, tag: str) -> str:
    if tag.startswith(("V", "XSV", "XSA")):
        return form + DICTIONARY_ENDING
    return f"-{form}" if tag.startswith("E") else f"+{form}" if tag.startswith("J") else form


def _compounds(morphemes: Sequence[Morpheme]) -> list[list[Morpheme]]:
    """Nouns that are written together are one word."""
    groups: list[list[Morpheme]] = []
    for morpheme in morphemes:
        before = groups[-1][-1] if groups else None
        is_suffix = morpheme.tag in ("XSN", "NNB") and morpheme.form not in _OWN_WORDS
        if before and before.end == morpheme.start and _is_noun(before) and (_is_noun(morpheme) or is_suffix):
            groups[-1].append(replace(morpheme, tag="NNG") if is_suffix else morpheme)
        else:
            groups.append([morpheme])
    return groups


def _is_noun(morpheme: Morpheme) -> bool:
    return "NOUN" in _TERMINALS.get(morpheme.tag, ())


def load() -> Tokeniser:
    return KoreanTokeniser()
