"""One module for each part of the rules. Each registers the commands that it decides with `run`."""

from functools import singledispatch

from engine.commands import Command
from engine.draft import Draft


@singledispatch
def run(command: Command, draft: Draft) -> None:
    """Carry out a command whose sender has the right to give it."""
    raise NotImplementedError(type(command))
