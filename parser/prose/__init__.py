"""Reads what a player says their character does. Every function is pure, and safe to call from several threads.

`reader` lists the steps. `parser.syntax` finds the clauses, `frames` matches them with `parser.lexicon`, one of
`scorers` says how likely each move is, and `policy` decides to roll, ask or stay quiet.
"""

from parser.prose.analysis import analyse
from parser.prose.lessons import read_lesson
from parser.prose.reader import read, read_named, warm_up

__all__ = ["analyse", "read", "read_lesson", "read_named", "warm_up"]
