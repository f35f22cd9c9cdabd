"""An offer names what it would do and to whom, and one press does it."""

import pytest

from adapters.campaign.model import Campaign
from adapters.platform.protocol import Traits
from adapters.render.questions import questions
from adapters.render.voice import Voice
from engine import commands as c
from engine.assets import Boost
from engine.deciding import decide
from engine.dice import Die
from engine.game import Game
from engine.pack import bundled_pack
from engine.pack.effects import Status

PACK = bundled_pack()
GM = c.Actor(1, "gm", is_gm=True)
MIKA, BO, THUG = 1, 2, 3


class Threes:
    def draw(self, sides, *, secret=False):
        return Die(sides, 3, "fixed")


class Table:
    def __init__(self):
        self.game = Game()
        for player, name in ((2, "Mika"), (3, "Bo")):
            self.play(c.Join(name, dict.fromkeys(PACK.stats, 12)), c.Actor(player, name))
        self.play(c.AddNpc("thug"))

    def play(self, command, actor=GM):
        self.game = decide(PACK, self.game, actor, command, Threes()).game

    def propose(self, *commands):
        self.play(c.Propose(tuple(map(c.Proposal, commands))))

    def press(self, choice, place=-1):
        self.play(c.Answer(self.game.prompts[place].id, choice))

    def shown(self, language="en"):
        [question] = questions(Voice(PACK, language, "test", Traits(4096)), Campaign(1, "c"), self.game.prompts[-1:])
        lines = ("".join(span.text for span in line) for line in question.lines)
        return "\n".join(lines), [button.label for button in question.buttons.values()]


@pytest.mark.parametrize(
    ("command", "english", "korean"),
    [
        (c.Damage((MIKA, BO), "1d6", piercing=1), "damage 1d6 (piercing 1) to Mika, Bo", "Mika, Bo에게 피해 1d6"),
        (c.Damage((BO,), source=THUG), "damage (thug) to Bo", "Bo에게 피해 (thug)"),
        (c.Heal((BO,), "4"), "heal Bo by 4", "Bo 치유 4"),
        (c.Call((BO,), c.Attempt("hack", "int")), "Bo to roll Hack +INT", "Bo의 해킹 +지 판정"),
        (c.Debilitate((BO,), "dex"), "Shaky on Bo", "Bo에게 경련"),
        (c.Cure((BO,)), "clear every debility from Bo", "Bo의 모든 약화 해제"),
        (c.GrantBonus((BO,), Boost(1)), "for Bo", "Bo에게"),
        (c.AwardXp((MIKA,), 2), "+2 XP for Mika", "Mika 경험치 +2"),
        (c.AddItem(BO, "keycard"), "keycard for Bo", "Bo에게 keycard"),
        (c.AddNpc("sentry", count=2, like="guard"), "bring on sentry ×2 (guard)", "sentry ×2 (경비원) 등장"),
        (c.Remove((THUG,)), "take thug out", "thug 퇴장"),
        (c.ForceStatus(THUG, Status.OUT), "mark thug as out", "thug 전투 불능"),
        (c.SetClock("alarm", ticks=1), "clock alarm +1", "시계 alarm +1"),
        (c.StartScene("Docks"), "begin the scene “Docks”", "새 장면 “Docks”"),
        (c.EndSession(), "end the evening", "오늘 세션 마치기"),
    ],
)
def test_an_offer_says_what_it_would_do(command, english, korean):
    table = Table()
    table.propose(command)

    assert english in table.shown("en")[0]
    assert korean in table.shown("ko")[0]


def test_one_press_does_all_of_it_as_one_result():
    table = Table()
    table.propose(c.Damage((MIKA,), "2"), c.AddNpc("guard", count=2), c.Heal((MIKA,), "1"))
    table.press("yes")

    assert (table.game.character(MIKA).hp, len(table.game.npcs), table.game.results) == (17, 3, 1)


def test_a_part_can_be_changed():
    table = Table()
    blow = c.Proposal(c.Damage((MIKA,), "2"), (c.Damage((BO,), "2"),))
    table.play(c.Propose((c.Proposal(c.AddNpc("ghoul", like="ordinary")), blow)))
    table.press("apart")
    assert table.shown()[1] == ["Yes", "damage 2 to Bo", "No"]
    table.press("instead1")
    assert table.shown()[1] == ["Yes", "Weak", "Tough", "No"]
    table.press("tough")

    assert [figure.hp for figure in table.game.figures] == [18, 16, 3, 12]


def test_an_enemy_who_is_on_offer_or_was_declined_is_not_offered_again_in_that_scene():
    table = Table()
    table.propose(c.AddNpc("guard"))
    table.propose(c.AddNpc("Guard"))
    assert len(table.game.prompts) == 1
    table.press("none")
    table.propose(c.AddNpc("guard"))
    assert not table.game.prompts
    table.play(c.StartScene())
    table.propose(c.AddNpc("guard"))

    assert len(table.game.prompts) == 1


def test_an_offer_that_play_has_passed_by_goes_away():
    table = Table()
    table.propose(c.AddNpc("guard"))
    for _ in range(7):
        table.play(c.RollDice("d6"))
    assert table.game.prompts
    table.play(c.RollDice("d6"))

    assert not table.game.prompts
