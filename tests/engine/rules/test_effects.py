"""Effects that a table's own moves use, and the bundled ones do not."""

from msgspec.structs import replace

from engine import commands as c
from engine.assets import Bonus
from engine.deciding import decide
from engine.dice import Die
from engine.game import Game
from engine.pack import bundled_pack
from engine.pack.model import Move, MoveResult
from engine.rules.effects.damage import DealDamage
from engine.rules.effects.forward import GiveForward
from engine.rules.effects.heal import RegainHp

GM = c.Actor(1, "gm", is_gm=True)
HELP = GiveForward(1, to="ally")


class Threes:
    def draw(self, sides, *, secret=False):
        return Die(sides, 3, "scripted")


class Scene:
    """The first of the party has a move with these effects. Two NPCs stand by."""

    def __init__(self, party, *effects):
        move = Move(name={"en": "Stunt"}, trigger={}, always=MoveResult(rule={}, effects=effects))
        self.pack = replace(bundled_pack(), moves=bundled_pack().moves | {"stunt": move})
        self.game = Game()
        for player, name in enumerate(party, 2):
            self.play(c.Join(name, dict.fromkeys(self.pack.stats, 10)), c.Actor(player, name))
        self.play(c.AddNpc("Rat", hp=10, count=2))

    def __getitem__(self, name):
        return self.game.named(name)

    def play(self, command, actor=GM):
        self.game = decide(self.pack, self.game, actor, command, Threes()).game

    def stunt(self, target=None):
        self.play(c.Perform(self.game.characters[0].id, c.Attempt("stunt", target=target and self[target].id)))

    def pick(self, name):
        self.play(c.Answer(self.game.prompts[-1].id, name))


def test_a_move_may_state_its_own_damage():
    scene = Scene(["Mika"], DealDamage(amount="2d6+1", extra="-1d4"))
    scene.stunt("Rat2")
    assert scene["Rat2"].hp == 6


def test_a_target_picked_after_the_roll_is_remembered():
    scene = Scene(["Mika"], DealDamage())
    scene.stunt()
    scene.pick("Rat2")
    assert scene["Mika"].habits.target == scene["Rat2"].id


def test_a_move_may_heal_an_ally_by_dice_or_by_their_own_max_hp():
    scene = Scene(["Mika", "Bo"], RegainHp(amount="1d6", to="ally"), RegainHp(percent=25, to="ally"))
    scene.play(c.SetNumber(scene["Bo"].id, "base_hp", 30))
    scene.play(c.SetNumber(scene["Bo"].id, "hp", 1))
    scene.stunt()
    assert scene["Bo"].hp == 14


def test_a_move_aimed_at_an_enemy_asks_which_ally_it_helps():
    scene = Scene(["Mika", "Bo", "Noor"], HELP, DealDamage())
    scene.stunt("Rat1")
    scene.pick("Noor")
    assert (len(scene["Noor"].all(Bonus)), len(scene["Bo"].all(Bonus)), scene["Rat1"].hp) == (1, 0, 7)


def test_a_move_aimed_at_an_ally_asks_which_enemy_it_hurts():
    scene = Scene(["Mika", "Bo", "Noor"], DealDamage(), HELP)
    scene.stunt("Bo")
    scene.pick("Rat2")
    assert (len(scene["Bo"].all(Bonus)), scene["Bo"].hp, scene["Rat2"].hp) == (1, 16, 7)


def test_with_no_ally_the_help_is_passed_over():
    scene = Scene(["Mika"], HELP, DealDamage())
    scene.stunt("Rat1")
    assert (scene["Mika"].assets, scene["Rat1"].assets, scene["Rat1"].hp) == ([], [], 7)
