"""Hold that is spent in words: "one hold to halve it", `예비 하나 써서 장악할게요`."""

from collections.abc import Iterator

from engine.assets import Hold
from engine.commands import Spend
from engine.game import Character
from engine.ids import FigureId
from engine.rules.effects.intercept import Intercept
from parser.requests import glossaries
from parser.requests.situation import Request, Situation
from parser.requests.words import Found, Meaning, any_has, found_in, glossary, glossary_of, listed, values_of

_KINDS = ("hold", "spending", "hedge", "not_hold")


def read_spending(sentence: str, situation: Situation, *, is_aside: bool = False) -> Request | None:
    """An aside spends nothing, and only brings the buttons."""
    character = situation.character
    if character is None or not any(glossary_of("hold", "spending").find(sentence)):
        return None
    options = glossary(_option_words(character, situation))
    words = list(found_in(sentence, glossary_of(*_KINDS), options, glossaries.figures(situation)))
    bought = values_of(words, "option")
    says_hold, says_spend = any_has(words, "hold"), any_has(words, "spending")
    has_hold = any(hold.amount for hold in character.all(Hold))
    if not has_hold or says_hold + says_spend + bool(bought) < 2 or any_has(words, "hedge") or "?" in sentence:
        return None
    if not says_hold and len(words) < len(sentence.split()) / 2:  # "I use the crate for cover" is no spending
        return None
    if is_aside or not bought:
        return Request((Spend(character.id),))
    left = {hold.move: hold.amount for hold in character.all(Hold)}
    spends = [_spend(character, option, words, situation) for option in bought]
    return Request(tuple(spends[: sum(left.values())]))


def _option_words(character: Character, situation: Situation) -> Iterator[tuple[str, Meaning]]:
    for move in (hold.move for hold in character.all(Hold) if hold.amount):
        for key, option in situation.pack.moves[move].hold.items():
            synonyms = (word for word, meaning in listed() if meaning == Meaning("bought", key))
            for word in (key, *option.name.values(), *option.aliases, *synonyms):
                yield word, Meaning("option", f"{move} {key}")


def _spend(character: Character, bought: str, words: list[Found], situation: Situation) -> Spend:
    """Whoever is named is the target only if the option takes someone of their kind."""
    move, _, key = bought.rpartition(" ")
    effects = situation.pack.moves[move].hold[key].effects
    is_for_ally = any(isinstance(each, Intercept) or getattr(each, "to", None) == "ally" for each in effects)
    named = [situation.game.figure(FigureId(int(each))) for each in values_of(words, "figure")]
    fitting = [each.id for each in named if each is not character and isinstance(each, Character) == is_for_ally]
    return Spend(character.id, move, key, fitting[0] if effects and len(fitting) == 1 else None)
