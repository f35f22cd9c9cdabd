"""A GM's plain word on money and the pack's gear: "Ren gets 500 yen", `유나는 구급팩 2개를 얻습니다`."""

from engine.commands import ChangeMoney, Command, Together
from engine.game import Character
from parser.items import taking, with_plurals
from parser.quantities import quantities
from parser.requests import glossaries
from parser.requests.situation import Request, Situation
from parser.requests.words import Found, Meaning, any_has, glossary, glossary_of, made_of, values_of
from parser.text.normalising import blank

_VERBS = ("gaining", "losing")
_KINDS = (*_VERBS, "whole_party", "about_a_reward")


def read_payment(sentence: str, situation: Situation) -> Request | None:
    """The sentence must be no more than who, a verb and one sum."""
    if not _may_be_reward(sentence, situation):
        return None
    sums = [each for each in quantities(sentence, situation.pack) if each.is_money]
    if len(sums) != 1:
        return None
    (amount,) = sums
    words = made_of(blank(sentence, [(amount.start, amount.end)]), glossary_of(*_KINDS), glossaries.figures(situation))
    people, is_gain = _people(words, situation), any_has(words, "gaining")
    # Several may share a sum, and in "Ren pays Yuna and Kai" only one of them loses it.
    is_for_each = _says_each(sentence) and (is_gain or any_has(words, "whole_party"))
    is_plain = is_gain != any_has(words, "losing") and (len(people) == 1 or is_for_each)
    changes: list[Command] = [ChangeMoney(each.id, amount.value if is_gain else -amount.value) for each in people]
    return _as_one(changes) if is_plain and (is_gain or situation.keeps_money) else None


def read_gift(text: str, situation: Situation) -> Request | None:
    """The message must be no more than who, a verb and one of the pack's things, perhaps with a count."""
    if not _may_be_reward(text, situation):
        return None
    pack = situation.pack
    counts = [each for each in quantities(text, pack) if not each.is_money][-1:]
    names = with_plurals(name for item in pack.items.values() for name in item.spellings)
    things = glossary((name, Meaning("thing", name)) for name in names)
    rest = blank(text, [(each.start, each.end) for each in counts])
    words = made_of(rest, glossary_of(*_KINDS), glossaries.figures(situation), things)
    named = [word.values("thing")[0] for word in words if word.has("thing")]
    people = _people(words, situation)
    if len(named) != 1 or not any_has(words, "gaining") or not (len(people) == 1 or _says_each(text)):
        return None
    return _as_one([taking(named[0], counts[0].value if counts else 1, each, pack) for each in people])


def _may_be_reward(text: str, situation: Situation) -> bool:
    return situation.is_gm and "?" not in text and any(glossary_of(*_VERBS).find(text))


def _says_each(text: str) -> bool:
    return any(glossary_of("apiece").find(text))


def _people(words: list[Found], situation: Situation) -> list[Character]:
    """Nobody, if an NPC has a part in it: "the guard pays Ren" is for the GM to book."""
    game = situation.game
    if any_has(words, "whole_party"):
        return [each for each in game.living if not each.is_second]
    named = values_of((word for word in words if not word.has(*_KINDS)), "figure")
    people = [each for each in game.characters if str(each.id) in named]
    return people if len(people) == len(named) else []


def _as_one(commands: list[Command]) -> Request | None:
    if not commands:
        return None
    return Request((commands[0] if len(commands) == 1 else Together(tuple(commands)),))
