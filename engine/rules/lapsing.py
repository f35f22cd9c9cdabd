"""What ends with the situation that gave it."""

from engine import events as ev
from engine.assets import Bonus, Hold
from engine.commands import Spend, StandDown
from engine.draft import Draft
from engine.game import Character
from engine.pack import Pack
from engine.prompts import Topic
from engine.rules import run
from engine.rules.effects.intercept import Intercept


def _is_a_guard(pack: Pack, hold: Hold) -> bool:
    """Hold that can take or halve a blow is a stance, as Defend's is. A hack goes on until it is stopped."""
    options = pack.moves[hold.move].hold.values()
    return any(isinstance(effect, Intercept) for option in options for effect in option.effects)


def _drop_guard(draft: Draft, character: Character) -> None:
    guards = [hold for hold in character.all(Hold) if hold.amount and _is_a_guard(draft.pack, hold)]
    if guards:
        draft.begin_result()
        draft.lose(character, guards)
        draft.close_prompts(
            lambda prompt: prompt.about == character.id and isinstance(prompt.choices[0].command, Spend)
        )


def end_situation(draft: Draft) -> None:
    """A scene or a game session is over."""
    for character in draft.game.characters:
        _drop_guard(draft, character)
        if unclaimed := [bonus for bonus in character.all(Bonus) if bonus.claimed]:
            draft.begin_result()
            draft.lose(character, unclaimed)
    draft.close_prompts(lambda prompt: prompt.topic in (Topic.CLAIM, Topic.PROPOSAL))
    if draft.game.declined:
        draft.emit(ev.Declined(()))
    if draft.game.orders:
        draft.emit(ev.OrdersChanged(()))


@run.register
def stand_down(command: StandDown, draft: Draft) -> None:
    _drop_guard(draft, draft.game.character(command.who))
