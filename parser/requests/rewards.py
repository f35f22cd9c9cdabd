"""A GM's plain word on money, gear and bonuses: "Ren gets 500 yen", `유나는 구급팩 2개를 얻습니다`."""

from engine.assets import Bonus
from engine.commands import ChangeMoney, Command, EndBonus, Together
from engine.game import Character
from parser.items import taking, with_plurals
from parser.quantities import Quantity, quantities
from parser.requests import glossaries
from parser.requests.situation import Request, Situation
from parser.requests.words import (
    Found,
    Meaning,
    any_has,
    found_in,
    glossary,
    glossary_of,
    made_of,
    values_of,
    without_possessive,
)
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
    """The message must be no more than who, a verb and some of the pack's things, perhaps with counts and money."""
    if not _may_be_reward(text, situation):
        return None
    pack = situation.pack
    numbers = list(quantities(text, pack))
    names = with_plurals(name for item in pack.items.values() for name in item.spellings)
    things = glossary((name, Meaning("thing", name)) for name in names)
    figures = glossaries.figures(situation)
    spans = [(word.start, word.end) for word in found_in(text, figures, things) if word.has("figure", "thing")]
    numbers = [each for each in numbers if not any(start <= each.start and each.end <= end for start, end in spans)]
    words = made_of(blank(text, [(each.start, each.end) for each in numbers]), glossary_of(*_KINDS), figures, things)
    named, people = [word for word in words if word.has("thing")], _people(words, situation)
    is_gain = any_has(words, "gaining") and not any_has(words, "losing")
    if not (named and is_gain and (len(people) == 1 or _says_each(text))):
        return None
    sums, counts = [each for each in numbers if each.is_money], [each for each in numbers if not each.is_money]
    counted = {_counted(count, named): count.value for count in counts}
    if len(sums) > 1 or len(counted) < len(counts):
        return None
    gear = [taking(thing.values("thing")[0], counted.get(thing, 1), each, pack) for each in people for thing in named]
    return _as_one([*gear, *(ChangeMoney(each.id, amount.value) for each in people for amount in sums)])


def _counted(count: Quantity, things: list[Found]) -> Found:
    """The nearest thing. Between two, `2개` counts the one before it, and a bare 2 the one after."""

    def distance(thing: Found) -> tuple[int, bool]:
        return max(thing.start - count.end, count.start - thing.end), (thing.start < count.start) != count.is_count

    return min(things, key=distance)


def read_bonus_end(sentence: str, situation: Situation) -> Request | None:
    """As in "Ren's bonus ends". The words do not say which, so it must be the only one."""
    if not situation.is_gm or "?" in sentence or not any(glossary_of("lapsing").find(sentence)):
        return None
    kinds = glossary_of("a_bonus", "lapsing", "about_a_bonus", "about_a_reward", "whole_party")
    figures = glossaries.figures(situation)
    words = made_of(without_possessive(sentence, figures, glossary_of("whole_party")), kinds, figures)
    people = _people(words, situation) if any_has(words, "a_bonus") and any_has(words, "lapsing") else []
    who = tuple(each.id for each in people if sum(not bonus.tech for bonus in each.all(Bonus)) == 1)
    return Request((EndBonus(who),)) if who else None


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
