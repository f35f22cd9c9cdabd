"""What a GM's post books: calls for rolls, damage, enemies and the rest.

A post is cut into sentences (`post`). What the table knows is marked (`marks`), the rest is cut into tokens (`tokens`),
and a grammar finds phrases and moods (`grammar`). `calls`, `harm`, `arrivals`, `sheets` and `stage` each turn those
into findings, with the help of `people` and a linear `scorer`. The `policy` says which are done and which offered.
"""

from parser.narration.reader import Narration, read_narration

__all__ = ["Narration", "read_narration"]
