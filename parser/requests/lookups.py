"""Questions to the books: "how much hold do I have?", `나 피 몇임?`"""

from engine.assets import Item
from engine.ids import FigureId
from parser.items import carried_as, item_names
from parser.requests import glossaries
from parser.requests.situation import Lookup, Request, Situation, Subject
from parser.requests.words import Meaning, any_has, glossary, glossary_of, made_of, values_of, without_possessive

_KINDS = ("subject", "asking", "how_many_left", "self", "about_the_books", "filler", "whole_party")


def read_lookup(sentence: str, situation: Situation) -> Request | None:
    return _about_a_subject(sentence, situation) or _about_an_item(sentence, situation)


def _about_an_item(sentence: str, situation: Situation) -> Request | None:
    """As in `수류탄 몇 개 남았지?` Of a thing that they lack, all their gear is shown."""
    if not any(glossary_of("how_many").find(sentence)):
        return None
    carried = (item for each in situation.game.characters for item in each.all(Item))
    things = glossary((name, Meaning("thing", name)) for item in carried for name in item_names(item, situation.pack))
    words = made_of(sentence, glossary_of(*_KINDS, "how_many"), glossaries.figures(situation), things)
    named = values_of((word for word in words if not word.has(*_KINDS)), "figure")
    owners = (
        [each for each in situation.game.characters if str(each.id) in named]
        if named
        else filter(None, [situation.character])
    )
    asked = [(each, carried_as(name, each, situation.pack)) for each in owners for name in values_of(words, "thing")]
    lookups = tuple(dict.fromkeys(Lookup(each.id, Subject.GEAR, item.id if item else None) for each, item in asked))
    return Request(lookups=lookups) if lookups else None


def _about_a_subject(sentence: str, situation: Situation) -> Request | None:
    if not any(glossary_of("subject", "how_many_left").find(sentence)):
        return None
    figures = glossaries.figures(situation)
    words = made_of(without_possessive(sentence, figures, glossary_of("whole_party")), glossary_of(*_KINDS), figures)
    named = [FigureId(int(each)) for each in values_of((w for w in words if not w.has(*_KINDS)), "figure")]
    if any_has(words, "whole_party"):
        named = [each.id for each in situation.game.living]
    is_pointed = bool(named) or any_has(words, "self")
    subjects = values_of(words, "subject") or ([Subject.HP] if is_pointed and any_has(words, "how_many_left") else [])
    is_question = any_has(words, "asking", "how_many_left") or (is_pointed and "?" in sentence)
    own = [situation.character.id] if situation.character else []
    lookups = tuple(Lookup(who, Subject(subject)) for who in named or own for subject in subjects)
    return Request(lookups=lookups) if lookups and is_question else None
