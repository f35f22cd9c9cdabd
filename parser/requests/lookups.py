"""Questions to the books: "how much hold do I have?", `나 피 몇임?`"""

from engine.ids import FigureId
from parser.requests import glossaries
from parser.requests.situation import Lookup, Request, Situation, Subject
from parser.requests.words import any_has, glossary_of, made_of, values_of

_KINDS = ("subject", "asking", "how_many_left", "self", "about_the_books", "filler")


def read_lookup(sentence: str, situation: Situation) -> Request | None:
    if not any(glossary_of("subject", "how_many_left").find(sentence)):
        return None
    words = made_of(sentence, glossary_of(*_KINDS), glossaries.figures(situation))
    named = [FigureId(int(each)) for each in values_of((w for w in words if not w.has(*_KINDS)), "figure")]
    is_pointed = bool(named) or any_has(words, "self")
    subjects = values_of(words, "subject") or ([Subject.HP] if is_pointed and any_has(words, "how_many_left") else [])
    is_question = any_has(words, "asking", "how_many_left") or (is_pointed and "?" in sentence)
    own = [situation.character.id] if situation.character else []
    lookups = tuple(Lookup(who, Subject(subject)) for who in named or own for subject in subjects)
    return Request(lookups=lookups) if lookups and is_question else None
