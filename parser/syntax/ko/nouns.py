"""Makes one word of a noun, however many morphemes it has, and its particles."""

from collections.abc import Sequence
from dataclasses import replace

from parser.syntax.ko.morphemes import DICTIONARY_ENDING, DO, Morpheme
from parser.syntax.ko.stream import MorphemeStream
from parser.syntax.words import Word

DEED = "deed+"
"""The key of a noun that a frame has as its verb, and that may end a sentence."""
GENITIVE = "의"

_TAGS = ("NNG", "NNP", "NNB", "NP", "NR", "SL", "SH", "SN", "XR", "XPN", "XSN")
_LONGEST_GIVEN_NAME = 2


def is_noun(word: Word) -> bool:
    return "+" in word.keys[0]


def particle_of(noun: Word) -> str:
    return noun.keys[0].partition("+")[2]


def begins_noun(first: Morpheme, stream: MorphemeStream) -> bool:
    """A determiner or an adverb may too: in 한 발, in 슬쩍하다, and as the last word in 놈한테 탕탕."""
    if not first.tag.startswith(("M", "IC")):
        return first.tag in _TAGS
    if stream.among("position", first.form):  # 안 before a noun is "inside", not "not"
        return stream.sees("NN") and not stream.sees("XS", at=1)
    if stream.sees(*_TAGS):
        return _is_known([first, stream.ahead[0]], stream)
    acts = not stream.ahead or stream.sees("SF") or stream.ahead[0].form + DICTIONARY_ENDING == DO
    return acts and stream.lexicon.is_verb(first.form)


def take_noun(first: Morpheme, stream: MorphemeStream) -> Word:
    parts = [first]
    while _continues(parts, stream):
        parts.append(stream.take())
    text = stream.text[first.start : parts[-1].end]
    if not _is_known(parts, stream):
        parts[1:] = [part for part in parts[1:] if not stream.among("empty_suffix", part.form)]
    word = Word(text, (), _lemmas(parts, stream), parts[-1].mark)

    placed = parts[-1].tag != "NNB" and stream.sees("NN") and stream.among("position", stream.ahead[0].form)
    particle = GENITIVE if placed else stream.take_particle()  # 탁자 위 is 탁자의 위
    if not particle and stream.among("filler", word.lemmas[0]):
        return replace(word, keys=(f"adverb:{word.lemmas[0]}", *stream.class_keys(word)))
    kind = _kind(word, parts[-1], stream)
    keys = [f"{kind}+{particle}", *stream.class_keys(word, f"+{particle}")]
    if stream.is_deed(word) and (not particle or stream.among("closing_particle", particle)):
        keys.append(DEED)
    return replace(word, keys=tuple(keys), lemmas=word.lemmas + _guess(word, kind, particle, stream))


def _is_known(parts: Sequence[Morpheme], stream: MorphemeStream) -> bool:
    return "".join(part.form for part in parts) in stream.lexicon


def _continues(parts: Sequence[Morpheme], stream: MorphemeStream) -> bool:
    """Nouns written together are one, but a name or a pronoun takes only a suffix."""
    if not stream.sees(*_TAGS):
        return False
    last, following = parts[-1], stream.ahead[0]
    joins = following.tag == "XSN" or not (last.mark or last.tag == "NP")
    return (following.start == last.end and joins) or _is_known([*parts, following], stream)


def _lemmas(parts: Sequence[Morpheme], stream: MorphemeStream) -> tuple[str, ...]:
    """A compound that the lexicon lacks answers to the longest ending that it has, so a 경비드론 is a 드론."""
    forms = [part.form.casefold().replace(" ", "") for part in parts]
    whole = "".join(forms)
    by_morpheme = [whole, *("".join(forms[at:]) for at in range(1, len(parts)) if parts[at].tag != "XSN")]
    by_syllable = [whole[at:] for at in range(1, len(whole) - 1)]
    known = (ending for ending in (*by_morpheme, *by_syllable) if ending in stream.lexicon)
    return tuple(dict.fromkeys([whole, next(known, by_morpheme[-1])]))


def _kind(word: Word, head: Morpheme, stream: MorphemeStream) -> str:
    if stream.among("speaker", *word.senses):
        return "me"
    if not word.mark and stream.among("given_name", word.lemmas[0]):
        return "name"
    if stream.among("person", *word.senses):
        return "person"
    if any(sense in stream.lexicon for sense in word.senses):
        return "thing"
    proper = len(head.form) <= _LONGEST_GIVEN_NAME if head.unheard_of else head.tag == "NNP"
    return "name" if proper or word.text.istitle() else "unknown"


def _guess(word: Word, kind: str, particle: str, stream: MorphemeStream) -> tuple[str, ...]:
    """Give the sense by which frames know a noun that the lexicon lacks."""
    last_syllable = word.lemmas[0][1:][-1:]
    if kind == "unknown" and (
        stream.among("personal_particle", particle) or stream.among("personal_suffix", last_syllable)
    ):
        return ("@someone",)
    return (f"@{kind}",) if kind in ("name", "unknown") else ()
