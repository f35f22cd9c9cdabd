"""The GM's say in what players put on their own sheets."""

from engine.commands import AddItem, ChangeMoney, TakeItem
from engine.draft import Draft
from engine.prompts import Choice, Topic
from engine.rules.choices import NONE, YES
from engine.rules.proposals import name_key


def awaits_approval(draft: Draft, command: AddItem | TakeItem | ChangeMoney) -> bool:
    """Ask the GM, if the table wants that. A yes gives the command again with the GM's authority."""
    if draft.actor.is_gm or not draft.actor.needs_approval:
        return False
    name = draft.game.character(command.who).name
    draft.close_prompts(lambda prompt: prompt.topic is Topic.APPROVAL and prompt.choices[0].command == command)
    draft.ask_gm(
        command.who, Topic.APPROVAL, [Choice(YES, command), Choice(NONE)], details={name_key(command.who): name}
    )
    return True
