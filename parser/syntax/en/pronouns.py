"""What the earlier sentences of a message say of a pronoun: `Seon ducks. She fires.`"""

from collections.abc import Iterable, Iterator, Sequence

from parser.lexicon import Lexicon
from parser.syntax.en.dictionary import Dictionary
from parser.syntax.words import Kind, Sentence, Word

SENTENCES_RECALLED = 5
SHORTEST_PROSE = 6
"""In words, with the full stop. `I hit him.` is as likely to be news."""
SHORTEST_SCENE = 9


def earlier_than(sentence: Sentence) -> Iterator[Sentence]:
    """Give the last few sentences before this one, nearest first."""
    for _ in range(SENTENCES_RECALLED):
        if not sentence.previous:
            return
        sentence = sentence.previous
        yield sentence


def narrators(
    sentence: Sentence, words: Sequence[Word], earlier: Sequence[Sequence[Word]], dictionary: Dictionary
) -> Iterator[str]:
    """Give the terminals that say how surely `I` is telling a story, and not what happened before.

    Nobody quotes dialogue in a recap. Short of that, a novel is punctuated, does not address the table, and dwells on
    how a thing is done.
    """
    so_far = [word for each in (words, *earlier) for word in each]
    if sentence.emote or any(Kind.SPEECH in word.senses for word in so_far):
        yield "NARRATOR"
    if _has(words, dictionary.looking_back):
        return
    text = sentence.text.strip()
    written = text[:1].isupper() and text.endswith(".") and len(words) >= SHORTEST_PROSE
    if written and not _has(so_far, dictionary.table_talk):
        if len(words) >= SHORTEST_SCENE and "JOINT" not in words[0].keys and _has(words, dictionary.scenic):
            yield "NOVELIST"
    elif len(earlier) < 2:
        return
    yield from ("I", "I_IN_PROSE")  # the present comes first: `I lay it down`


def _has(words: Iterable[Word], wanted: frozenset[str]) -> bool:
    return any(word.keys[0].rstrip("_,") in wanted for word in words)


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
        if _has(words, feminine):
            return own is feminine
        return own is masculine if _has(words, masculine) else own is feminine or len(people) == 1
    # Brackets and asterisks hold what the writer's own character does, so there `she` needs no introduction.
    return own is feminine and (sentence.bracketed or sentence.emote or None)
