"""Putting the latest result right: "no wait, that was Yuna", `방금 거 취소`."""

from collections.abc import Sequence
from itertools import pairwise

from engine.assets import Item
from engine.commands import Amend, Call, Command, Dismiss, Perform, Rebook, Undo
from engine.ids import FigureId
from engine.prompts import Prompt, Topic
from parser.requests import glossaries
from parser.requests.situation import Request, Situation, Withdrawal
from parser.requests.words import Found, Meaning, any_has, glossary, glossary_of, made_of, values_of

_KINDS = ("undo", "correcting", "not_the_next", "not_the_last", "about_a_result", "self", "filler", "no")


def read_correction(text: str, situation: Situation) -> Request | None:
    if not any(glossary_of("undo", "correcting", "not_the_last").find(text)):
        return None
    pack, character = situation.pack, situation.character
    items = glossary((item.name, Meaning("item", item.name)) for item in (character.all(Item) if character else ()))
    terms = glossaries.terms("move", pack.declarable, text), glossaries.terms("stat", pack.stats, text)
    words = made_of(text, glossary_of(*_KINDS), glossaries.figures(situation), items, *terms)
    if any_has(words, "undo") and not any_has(words, "number", "figure", "not_the_next"):
        return _undoing(situation)
    if not any_has(words, "correcting", "not_the_last") or "?" in text:
        return None
    commands = _changes(_meant(words), situation)
    return Request(tuple(commands)) if commands else None


def _meant(words: Sequence[Found]) -> list[Found]:
    """Less what is only named as the mistake: the Ren of "Yuna, not Ren" and of `렌 말고 유나`."""
    telling = [word for word in words if not word.has("filler", "self", "about_a_result")]
    wrong = {
        *(after for before, after in pairwise(telling) if before.has("not_the_next")),
        *(before for before, after in pairwise(telling) if after.has("not_the_last")),
    }
    return [word for word in telling if word not in wrong]


def _fresh(situation: Situation, topic: Topic) -> list[Prompt]:
    return [prompt for prompt in situation.game.prompts if prompt.topic is topic and prompt.id in situation.fresh]


def _undoing(situation: Situation) -> Request | None:
    """A player takes back their own declaration, or asks the GM to undo their own result."""
    character, latest = situation.character, situation.latest
    if doubts := [each for each in _fresh(situation, Topic.DOUBT) if character and each.about == character.id]:
        return Request(withdrawal=Withdrawal(doubts[-1].id))
    if situation.is_gm and (calls := _fresh(situation, Topic.CALL)):
        return Request(tuple(Dismiss(call.id) for call in calls))
    return Request((Undo(latest.number),)) if latest and (situation.is_gm or latest.is_own) else None


def _changes(words: Sequence[Found], situation: Situation) -> list[Command]:
    who = tuple(FigureId(int(each)) for each in values_of(words, "figure"))
    numbers, latest = values_of(words, "number"), situation.latest
    if situation.is_gm and who and (calls := _fresh(situation, Topic.CALL)):
        call = calls[-1].choices[0].command
        assert isinstance(call, Perform)
        return [*(Dismiss(each.id) for each in calls), Call(who, call.attempt)]
    if latest is None or not (situation.is_gm or latest.is_own) or len(numbers) > 1:
        return []
    if not latest.is_a_roll:
        amount = next((each for each in numbers if each[0] not in "+-"), None)
        may_rebook = situation.is_gm and latest.is_a_booking
        return [Rebook(latest.number, who, amount)] if may_rebook and (who or amount) else []
    bonus = next((int(each) for each in numbers if each[0] in "+-" and each[1:].isdecimal()), 0)
    move, stat, item = (next(iter(values_of(words, kind)), None) for kind in ("move", "stat", "item"))
    npcs = [npc.id for npc in situation.game.npcs if npc.id in who]
    amendment = Amend(latest.number, bonus, move, stat, npcs[0] if npcs else None, item)
    return [] if amendment == Amend(latest.number) else [amendment]
