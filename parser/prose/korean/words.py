"""Joins morphemes into the words that the grammar sees. `grammars/korean/clauses.lark` lists their keys."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from parser.prose.korean.morphemes import DICTIONARY_ENDING, Morpheme
from parser.prose.language import Word
from parser.prose.lexicon import Lexicon

_NOUNS = ("NNG", "NNP", "NNB", "NP", "NR", "SL", "SH", "SN", "XR", "XPN", "XSN")
_PREDICATES = {"VV": "verb", "XSV": "verb", "VX": "auxiliary", "VA": "adjective", "XSA": "adjective"}
_PREDICATES |= {"VCP": "adjective", "VCN": "adjective"}
_CASE_PARTICLES = ("JK", "JC")
_DEED = "deed+"
_ROLLED = "@rolled"
"""The sense that a deed keeps from 굴리다 or 판정."""
_GENITIVE = "의"
_DO = "하다"


def is_noun(word: Word) -> bool:
    return "+" in word.keys[0]


def is_ending(word: Word) -> bool:
    return word.keys[0].startswith("-")


class WordBuilder:
    def __init__(self, text: str, morphemes: Iterable[Morpheme], lexicon: Lexicon) -> None:
        self._text = text
        self._ahead = deque(morphemes)
        self._lexicon = lexicon
        self._words: list[Word] = []

    def runs(self) -> Iterator[list[Word]]:
        """Give the words sentence by sentence, since chat seldom has full stops. Each run ends in a stop."""
        while self._ahead:
            morpheme = self._ahead.popleft()
            if morpheme.tag in _NOUNS or self._starts_compound(morpheme):
                self._add_joining_light_verb(self._noun(morpheme))
            elif morpheme.tag in _PREDICATES:
                self._add_joining_light_verb(self._predicate(morpheme))
            elif morpheme.tag.startswith("E"):
                quoted = self._next_is("JKQ")
                closes = not quoted and self._ends_sentence(morpheme)
                self._words.append(self._ending(replace(self._ahead.popleft(), tag="EC") if quoted else morpheme))
                if closes:
                    yield self._finish()
            elif morpheme.tag == "SF" and self._words:
                self._ahead.appendleft(morpheme)
                yield self._finish()
            elif morpheme.tag.startswith(("M", "IC", "SW")):
                self._words.append(self._adverb(morpheme))
        if any(word.lemmas for word in self._words):
            yield self._finish()

    def _next_is(self, *tags: str) -> bool:
        return bool(self._ahead) and self._ahead[0].tag.startswith(tags)

    def _in(self, name: str, senses: Iterable[str]) -> bool:
        return not self._lexicon.members(name).isdisjoint(senses)

    def _ends_sentence(self, ending: Morpheme) -> bool:
        closing = self._in("closing_ending", [ending.form]) and not self._next_is("J", "VCP")
        if ending.tag != "EF" and not closing:
            return False
        return not (self._next_is("V", "XS") and self._in("quoting", [self._ahead[0].form + DICTIONARY_ENDING]))

    def _finish(self) -> list[Word]:
        signs = ""
        while self._next_is("SF", "SS", "SP", "SE", "SO", "SW", "Z", "W"):
            signs += self._ahead.popleft().form
        stop = next((sign for sign in "?!" if sign in signs), ".")
        words, self._words = [*self._words, Word(stop, (stop,))], []
        return words

    def _noun(self, first: Morpheme) -> Word:
        """A compound that the lexicon lacks answers to the longest ending that it has, so a 경비드론 is a 드론."""
        parts = [first]
        while self._continues(parts):
            parts.append(self._ahead.popleft())
        stems = [first, *(part for part in parts[1:] if not self._in("empty_suffix", [part.form]))]
        if "".join(part.form for part in parts) in self._lexicon:
            stems = parts
        forms = [part.form.casefold().replace(" ", "") for part in stems]
        lemmas = ["".join(forms[at:]) for at, part in enumerate(stems) if part is first or part.tag != "XSN"]
        endings = [*lemmas, *(lemmas[0][at:] for at in range(1, len(lemmas[0]) - 1))]
        lemmas = list(dict.fromkeys([lemmas[0], next(filter(self._lexicon.__contains__, endings), lemmas[-1])]))
        word = Word(self._text[first.start : parts[-1].end], (), tuple(lemmas), stems[-1].mark)
        placed = stems[-1].tag != "NNB" and self._next_is("NN") and self._in("position", [self._ahead[0].form])
        particle = _GENITIVE if placed else self._particle()  # 탁자 위 is 탁자의 위
        if not particle and self._in("filler", lemmas):
            return replace(word, keys=(f"adverb:{lemmas[0]}", *self._class_keys(word)))
        who = self._who(word, stems[-1])
        keys = (f"{who}+{particle}", *self._class_keys(word, f"+{particle}"))
        if who in ("name", "unknown"):
            personal = self._in("personal_particle", [particle]) or self._in("personal_suffix", lemmas[0][1:][-1:])
            guess = "someone" if personal and who == "unknown" else who
            word = replace(word, lemmas=(*word.lemmas, f"@{guess}"))
        return replace(word, keys=(*keys, _DEED) if not particle and self._is_deed(word) else keys)

    def _is_deed(self, word: Word) -> bool:
        return any(map(self._lexicon.is_verb, word.senses))

    def _continues(self, parts: list[Morpheme]) -> bool:
        if not self._next_is(*_NOUNS):
            return False
        following = self._ahead[0]
        if following.start == parts[-1].end:
            return following.tag == "XSN" or not (parts[-1].mark or parts[-1].tag == "NP") or self._is_compound(parts)
        return self._is_compound(parts)

    def _starts_compound(self, first: Morpheme) -> bool:
        """A determiner or an adverb may begin a noun, as in 한 발, or a verb, as in 슬쩍하다, or be one: 탕탕."""
        if not first.tag.startswith(("M", "IC")):
            return False
        if self._in("position", [first.form]):  # 안 before a noun is "inside", not "not"
            return self._next_is("NN") and not (len(self._ahead) > 1 and self._ahead[1].tag.startswith("XS"))
        if not self._ahead or self._next_is("SF"):
            return self._lexicon.is_verb(first.form)
        if self._next_is(*_NOUNS):
            return self._is_compound([first])
        return self._ahead[0].form + DICTIONARY_ENDING == _DO and self._lexicon.is_verb(first.form)

    def _is_compound(self, parts: list[Morpheme]) -> bool:
        return "".join(part.form for part in (*parts, self._ahead[0])) in self._lexicon

    def _particle(self) -> str:
        """Take the particles that follow, and give the one that says most: a case before a topic."""
        particles = []
        while self._next_is("J"):
            particles.append(self._ahead.popleft())
        telling = [each for each in particles if not self._in("polite_particle", [each.form])]
        if not telling:
            return "," if self._next_is("SP") and len(self._ahead) > 1 and self._ahead[1].tag != "SF" else ""
        return next((each for each in telling if each.tag.startswith(_CASE_PARTICLES)), telling[0]).form

    def _who(self, word: Word, head: Morpheme) -> str:
        if self._in("speaker", word.senses):
            return "me"
        if self._in("person", word.senses):
            return "person"
        if any(sense in self._lexicon for sense in word.senses):
            return "thing"
        return (
            "name"
            if word.text.istitle() or (len(head.form) <= 2 if head.unheard_of else head.tag == "NNP")
            else "unknown"
        )

    def _class_keys(self, word: Word, suffix: str = "") -> list[str]:
        return [name + suffix for name in (*word.senses, *self._lexicon.classes_of(word.senses))]

    def _predicate(self, first: Morpheme) -> Word:
        """Two verbs, or a noun and a verb, are one, as in 막아서다, where the lexicon knows them so."""
        lemma, end = first.form + DICTIONARY_ENDING, first.end
        if lemma != _DO and (noun := self._bare_noun_before(first)) and noun + lemma in self._lexicon:
            lemma = self._words.pop().text + lemma
        while len(self._ahead) > 1 and self._ahead[0].tag == "EC" and self._ahead[1].tag in ("VV", "VX"):
            second = self._ahead[1]
            compound = self._text[first.start : second.start].replace(" ", "") + second.form + DICTIONARY_ENDING
            if compound not in self._lexicon:
                break
            lemma = compound
            if self._in("telling_auxiliary", [second.form + DICTIONARY_ENDING]):
                second.tag = "VX"
                break
            self._ahead.popleft()
            end = self._ahead.popleft().end
        kind = _PREDICATES[first.tag]
        if kind == "verb" and self._in("stative", [lemma]):
            kind = "adjective"
        word = Word(self._text[first.start : end], (), (lemma,))
        if kind == "auxiliary" and not (self._words and is_ending(self._words[-1])):
            kind = "verb"
        meaningful = kind != "auxiliary" or self._in("meaningful_auxiliary", [lemma])
        keys = (kind, *self._class_keys(word))
        return Word(word.text, (f"{kind}:{lemma}", *keys), word.lemmas if meaningful else ())

    def _bare_noun_before(self, morpheme: Morpheme) -> str:
        """Give the noun that the morpheme is written against, as 불 in 불타다."""
        noun = self._words[-1].text if self._words and self._words[-1].keys[0].endswith("+") else ""
        return noun if self._text.endswith(noun, 0, morpheme.start) else ""

    def _ending(self, ending: Morpheme) -> Word:
        key = f"-{ending.form}"
        particle = self._particle().strip(",")
        lemmas = (key,) if key in self._lexicon and ending.tag != "EF" else ()
        return Word(ending.form, (f"{key}/{ending.tag}", key, f"{key}+{particle}"), lemmas)

    def _adverb(self, adverb: Morpheme) -> Word:
        self._particle()
        known = adverb.form in self._lexicon and not self._in("determiner", [adverb.form])
        word = Word(adverb.form, (), (adverb.form,) if known else ())
        return replace(word, keys=(f"adverb:{adverb.form}", *self._class_keys(word)))

    def _add_joining_light_verb(self, word: Word) -> None:
        """Make one verb of a noun and a verb that adds nothing to it: 공격하다, 공격을 하다, 공격 한번 시도하다."""
        while (at := self._deed_before(word)) is not None:
            deed = self._words.pop(at)
            lemmas = deed.lemmas if is_noun(word) else (deed.lemmas[0] + _DO, *deed.lemmas)
            lemmas += (_ROLLED,) if self._in("rolling", word.lemmas) else ()
            joined = Word(f"{deed.text} {word.text}", (), lemmas, deed.mark)
            if is_noun(word):
                keys = (
                    word.keys[0],
                    *self._class_keys(joined, "+" + word.keys[0].partition("+")[2]),
                    *({_DEED} & set(word.keys)),
                )
            else:
                kind = "adjective" if "adjective" in word.keys and not self._is_deed(joined) else "verb"
                keys = (f"{kind}:{lemmas[0]}", kind, *self._class_keys(joined))
            word = replace(joined, keys=keys)
        self._words.append(word)

    def _deed_before(self, word: Word) -> int | None:
        is_light = self._in("light_verb", word.lemmas)
        if not is_light and not self._in("deed_verb", word.lemmas):
            return None
        at = len(self._words) - 1
        while at >= 0 and self._in("filler", self._words[at].lemmas):
            at -= 1
        if at < 0:
            return None
        deed = self._words[at]
        particle = deed.keys[0].partition("+")[2]
        if not is_noun(deed) or (particle and not self._in("deed_particle", [particle])):
            return None
        return at if self._in("deed", deed.senses) or (is_light and _DO in word.lemmas) else None
