"""What the earlier sentences of a post say of a pronoun: `Seon ducks. She fires.`"""

from collections.abc import Iterable, Iterator, Sequence

from parser.prose.language import Kind, Sentence, Word
from parser.prose.lexicon import Lexicon

SENTENCES_RECALLED = 5


def earlier_than(sentence: Sentence) -> Iterator[Sentence]:
    """Give the last few sentences before this one, nearest first."""
    for _ in range(SENTENCES_RECALLED):
        if not sentence.previous:
            return
        sentence = sentence.previous
        yield sentence


def narrators(sentence: Sentence) -> Iterator[str]:
    """Give the terminals that say how surely `I` is telling a story. Nobody quotes dialogue in a recap."""
    earlier = list(earlier_than(sentence))
    if sentence.emote or any(mark.kind is Kind.SPEECH for each in (sentence, *earlier) for mark in each.marks):
        yield "NARRATOR"
    if len(earlier) > 1:
        yield "I_AT_LENGTH"


def is_speaker(pronoun: Word, sentence: Sentence, earlier: Iterable[Sequence[Word]], lexicon: Lexicon) -> bool | None:
    """Go back, nearest first, to the last words about somebody whom `he` or `she` could be. None is a doubt."""
    masculine, feminine = lexicon.members("masculine"), lexicon.members("feminine")
    own = masculine if pronoun.keys[0] in masculine else feminine
    # Nameless foes are nearly always `he`, so only a name or a woman is a rival for `she`.
    rivals = lexicon.members("antecedent_of_he" if own is masculine else "antecedent_of_she")
    for words in earlier:
        people = [word for word in words if Kind.SELF in word.senses or not rivals.isdisjoint(word.senses)]
        if not people:
            continue
        if Kind.SELF not in people[0].senses:
            return False
        gendered = next((word.keys[0] for word in words if word.keys[0] in masculine | feminine), None)
        return gendered in own if gendered else own is feminine or len(people) == 1
    # Brackets and asterisks hold what the writer's own character does, so there `she` needs no introduction.
    return own is feminine and (sentence.bracketed or sentence.emote or None)
