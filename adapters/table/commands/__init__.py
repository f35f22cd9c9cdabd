"""Every command, each declared once in the module for its subject.

To add one, write its rule in `grammars/commands/commands.lark`, its declaration in a module here, and its names and
help in each language's `help.ftl`.
"""

from adapters.table.commands import (
    bookkeeping,
    characters,
    deletion,
    guides,
    journal,
    lessons,
    packs,
    people,
    recap,
    replay,
    rolling,
    rooms,
    safety,
    settings,
    start,
    tuning,
    verify,
)
from adapters.table.commands.command_set import CommandSet
from adapters.table.commands.declaration import Access, ChatCommand, Group, Invocation, Place

__all__ = ["COMMANDS", "Access", "ChatCommand", "Group", "Invocation", "Place"]

# Within a group, help and menus list the commands in the order in which these modules declare them.
COMMANDS = CommandSet(
    characters, rolling, bookkeeping, start, guides, recap, journal, replay, verify, people, safety, settings,
    lessons, tuning, packs, rooms, deletion,
)  # fmt: skip
