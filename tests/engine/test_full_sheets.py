"""A limit never throws a roll away."""

from engine import limits
from engine.assets import Hold
from engine.commands import Actor, AddItem, Attempt, Declare, Join, Petition
from engine.deciding import decide
from engine.dice import Die
from engine.game import Game
from engine.pack import bundled_pack

PACK = bundled_pack()
GM = Actor(1, "gm", is_gm=True)


class Highest:
    def draw(self, sides, *, secret=False):
        return Die(sides, sides, "fixed")


def after(commands):
    game = decide(PACK, Game(), GM, Join("Mika", dict.fromkeys(PACK.stats, 12)), Highest()).game
    for command in commands:
        game = decide(PACK, game, GM, command, Highest()).game
    return game


def test_a_full_sheet_still_gets_its_hold():
    game = after([*(AddItem(1, f"trinket {n}") for n in range(limits.ASSETS)), Declare(1, (Attempt("hack"),))])

    assert [hold.amount for hold in game.characters[0].all(Hold)] == [3]


def test_a_roll_s_question_takes_the_place_of_the_oldest():
    game = after([*(Petition(f"matter {n}", {}) for n in range(limits.PROMPTS)), Declare(1, (Attempt("discern"),))])

    assert game.results == 1
    assert len(game.prompts) == limits.PROMPTS
    assert (game.prompts[0].details["subject"], game.prompts[-1].details["move"]) == ("matter 1", "discern")
