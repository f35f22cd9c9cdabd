"""Reads a GM's post, at the table of the command tests or at a plainer one."""

from msgspec.structs import replace

from engine.game import Game, Habits
from engine.pack.model import Outcome
from parser.context import Context, Remark
from parser.narration import read_narration
from parser.narration.post import take_apart
from parser.narration.reader import read_situation
from parser.narration.scorer import BIAS, Question, Scorer
from parser.narration.situation import Situation
from tests.parser.commands.table import GAME, PACK, character

MINA, JOEL, SORA = 1, 2, 3
PARTY = (MINA, JOEL, SORA)


def table(*npcs, names=("Mina", "Joel", "Sora"), target=None, clocks=()):
    """With a `target`, that is whom the first character last went for."""
    first, *others = (character(figure, name) for figure, name in zip(PARTY, names, strict=True))
    return Game(figures=[replace(first, habits=Habits(target=target)), *others, *npcs], clocks=list(clocks))


def korean_table(*npcs, **more):
    return table(*npcs, names=("강미나", "조엘", "소라"), **more)


def table_for(text):
    return table() if text.isascii() else korean_table()


def rolled(name, move, outcome=Outcome.MISS, text=""):
    return Remark(name, text, (move,), outcome)


def read(text, *remarks, replied_to=None, game=GAME, pack=PACK):
    return read_narration(text, pack, game, Context(remarks, replied_to))


def read_by_rule(text, game):
    """With a model that says no to everything."""
    scorer = Scorer({question: {BIAS: -10} for question in Question})
    return read_situation(Situation(take_apart(text, PACK, game), PACK, game, Context(), scorer))


def offered(narration):
    return [proposal.command for proposal in narration.proposals]


def heard(narration):
    """What is done, and the first choice of each offer."""
    return [*narration.commands, *offered(narration)]
