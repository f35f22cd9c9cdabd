"""A language's words as data: `grammars/<language>/lexicon/*.yaml`, merged in the order of their names.

Wherever words are listed, they are one string with spaces between. Each is a lemma, a `$class`, or a kind of mark
such as `@npc`. A class may hold other classes.
"""

from parser.lexicon.frames import ANY, NOTHING, Frame, Role
from parser.lexicon.lexicon import Lexicon
from parser.lexicon.loading import load_lexicon

__all__ = ["ANY", "NOTHING", "Frame", "Lexicon", "Role", "load_lexicon"]
