"""Tells whether `he` or `she` is the speaker's character, as in `Seon ducks. She fires.`"""

from collections.abc import Iterable, Sequence

from parser.prose.language import Kind, Word
from parser.prose.lexicon import Lexicon


def is_speaker(pronoun: Word, earlier: Iterable[Sequence[Word]], lexicon: Lexicon) -> bool | None:
    """Go back, nearest first, to a sentence with somebody whom it could be. Give None if there is none."""
    masculine, feminine = lexicon.members("masculine"), lexicon.members("feminine")
    own, opposite = (masculine, feminine) if pronoun.keys[0] in masculine else (feminine, masculine)
    # Nameless foes are nearly always `he`, so only a name or a woman is a rival for `she`.
    rivals = lexicon.members("antecedent_of_he" if own is masculine else "antecedent_of_she")
    for words in earlier:
        people = [word for word in words if Kind.SELF in word.senses or not rivals.isdisjoint(word.senses)]
        if not people:
            continue
        if Kind.SELF not in people[0].senses:
            return False
        gendered = next((word.keys[0] for word in words if word.keys[0] in own | opposite), None)
        return gendered in own if gendered else own is feminine or len(people) == 1
    return None
