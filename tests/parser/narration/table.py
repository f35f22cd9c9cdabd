"""Reads a GM's post at the table of the command tests."""

from parser.context import Context
from parser.narration import read_narration
from tests.parser.commands.table import GAME, PACK


def read(text, *remarks, replied_to=None, game=GAME, pack=PACK):
    return read_narration(text, pack, game, Context(remarks, replied_to))


def offered(narration):
    return [proposal.command for proposal in narration.proposals]
