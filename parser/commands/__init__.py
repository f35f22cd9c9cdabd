"""Commands.

A text is tidied (`typed`), and a grammar (`grammar`) asks the lexer (`scanner`) for what may come next, out of the
words known at this table (`glossary`). What fits (`parts`) goes to the caller, and what does not to `diagnosis`.
"""

from parser.commands.context import CommandContext
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.nicknames import is_plain_word, nicknames, without_suffixes
from parser.commands.parts import Parts
from parser.commands.reader import CommandReader

__all__ = [
    "CommandContext",
    "CommandProblem",
    "CommandReader",
    "CommandRefused",
    "Parts",
    "is_plain_word",
    "nicknames",
    "without_suffixes",
]
