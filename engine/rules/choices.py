"""Choices that many prompts share."""

from engine.commands import Command
from engine.game import Figure
from engine.pack import Pack
from engine.prompts import Choice
from engine.text import verbatim

YES, NO, NONE, CLAIM, SKIP, ELSEWHERE = "yes", "no", "none", "claim", "skip", "elsewhere"


def figure_choice(figure: Figure, command: Command) -> Choice:
    return Choice(figure.name, command, verbatim(figure.name))


def stat_choice(pack: Pack, stat: str, command: Command) -> Choice:
    return Choice(stat, command, pack.stats[stat].name, pack.stats[stat].spellings)


def debility_choice(pack: Pack, stat: str, command: Command) -> Choice:
    debility = pack.stats[stat].debility
    return Choice(stat, command, debility.name, debility.aliases)


def yes_or_no(command: Command | None) -> tuple[Choice, Choice]:
    return Choice(YES, command), Choice(NO)
