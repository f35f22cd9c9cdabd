"""The engine's one door."""

from dataclasses import dataclass

from engine.commands import Actor, Command, GmCommand, OwnCommand
from engine.dice import Dice
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.events import Entry
from engine.game import Game
from engine.history import History
from engine.pack import Pack
from engine.rules import (
    answers,
    bonds,
    bonuses,
    corrections,
    creation,
    crossed_posts,
    gear,
    growth,
    harm,
    hold,
    learning,
    moves,
    proposals,
    rebooking,
    reloading,
    retiring,
    rolling,
    run,
    scenes,
    sequencing,
    sheets,
    triggers,
)
from engine.rules.effects import damage

# Importing a module of rules is what registers its commands.
_RULES = (
    answers, bonds, bonuses, corrections, creation, damage, gear, growth, harm, hold, learning, moves, rebooking,
    reloading, retiring, rolling, scenes, sequencing, sheets, triggers
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Decision:
    game: Game
    entry: Entry | None
    """None if the command had nothing to do."""


def decide(
    pack: Pack, game: Game, actor: Actor, command: Command, dice: Dice, history: History | None = None
) -> Decision:
    """Work out what a command does, and leave `game` as it was.

    Raises `Refused`, or `HistoryNeeded` if the command looks further back than `history` goes.
    """
    if not actor.is_gm:
        if isinstance(command, GmCommand):
            raise Refused(RuleProblem.GM_ONLY)
        if isinstance(command, OwnCommand) and (character := game.character(command.who)).player != actor.player:
            raise Refused(RuleProblem.NOT_YOUR_CHARACTER, name=character.name)
    draft = Draft(pack, game, actor, dice, history or History())
    run(command, draft)
    crossed_posts.revise_questions(draft, game)
    proposals.lapse_passed(draft)
    return Decision(draft.game, draft.entry())
