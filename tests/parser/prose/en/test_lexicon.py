"""The frames of grammars/en/lexicon/, file by file."""

import pytest

from parser.reading import Reason
from tests.support.prose import outcome, reading

CASES = {
    "talk": [
        ("I roll the dice and shoot up the leaderboard on Discord", "quiet"),
        ("I hack around in ubuntu", "quiet"),
        ("Stealth check, 17.", "quiet"),
        ("I'll kill you.", "quiet"),
        ("We attack the guard.", "quiet"),
        ("Kill him!", "quiet"),
        ("I'll pay you ten gold for it.", "ask parley"),
    ],
    "idioms": [
        ("I hit the snooze button", "quiet"),
        ("I shoot the clerk a glance", "quiet"),
        ("I attack the dumplings", "quiet"),
        ("I dodge the question", "quiet"),
        ("I playfully punch Mika", "quiet"),
        ("I slap my forehead", "quiet"),
        ("I help Mika pack", "quiet"),
        ("I shoot Mika a quick text", "quiet"),
        ("I scan my badge at the gate", "quiet"),
    ],
    "named": [
        ("I'm defying danger", "roll defy_danger"),
        ("I'll use Discern on the lobby", "roll discern"),
        ("Insight check.", "roll discern"),
        ("I'd like to make a history check", "roll spout_lore"),
        ("Eldritch Blast, both beams at the ogre", "roll shoot"),
        ("elbow to the jaw", "roll melee"),
    ],
    "defend": [
        ("I shield the hostage", "roll defend"),
        ("I throw myself over the child", "roll defend"),
        ("I jump in front of the bullet", "roll defend"),
        ("I hold the doorway against the raiders", "roll defend"),
        ("I cover Mika", "ask defend"),
    ],
    "aid": [
        ("I help Mika with the lock", "roll aid"),
        ("I call out the wind for Mika", "roll aid"),
        ("I cast Guidance on her", "ask aid"),
    ],
    "interfere": [
        ("I sabotage Mika's download", "roll interfere"),
        ("I grab Mika's wrist so she can't press it", "roll interfere"),
        ("I trip Mika", "ask interfere"),
        ("I grab Mika's wrist before she can pull it", "roll interfere"),
    ],
    "hack": [
        ("I hack into the security console.", "roll hack"),
        ("I attack the firewall", "roll hack"),
        ("I upload a worm", "roll hack"),
        ("I hack into the ghoul", "roll melee"),
        ("I hack at him with the machete", "roll melee"),
        ("I disable the camera", "ask hack"),
    ],
    "no_fight": [
        ("I stab the unconscious guard", "quiet"),
        ("I shoot the practice dummy", "quiet"),
        ("I shoot the padlock", "ask shoot"),
        ("I fire a warning shot", "ask parley"),
    ],
    "shoot": [
        ("I pull the trigger", "roll shoot"),
        ("I put three rounds into the drone", "roll shoot"),
        ("I put a round into the chamber", "quiet"),
        ("I lob a grenade at the turret", "roll shoot"),
        ("I cast Fireball", "roll shoot"),
        ("I aim at the sniper", "ask shoot"),
    ],
    "melee": [
        ("I headbutt him", "roll melee"),
        ("I introduce my fist to his jaw", "roll melee"),
        ("I slide the knife between the guard's ribs", "roll melee"),
        ("I swing at his leg", "roll melee"),
        ("I drive my knee into her ribs", "roll melee"),
        ("I slam the rifle into his face", "roll melee"),
        ("I shove the guard", "ask melee"),
    ],
    "attack": [
        ("I draw my katana and attack", "roll melee"),
        ("I attack with the shotgun", "roll shoot"),
        ("I take out the sentry", "ask melee"),
    ],
    "spout_lore": [
        ("I rack my brain about that emblem", "roll spout_lore"),
        ("I try to remember who built it", "roll spout_lore"),
        ("What do I know about this gang?", "ask spout_lore"),
    ],
    "discern": [
        ("I scan the lobby", "roll discern"),
        ("I look for tripwires", "roll discern"),
        ("I read the room", "roll discern"),
        ("I look around", "ask discern"),
        ("I look over at Mika", "quiet"),
        ("Do I hear anything?", "ask discern"),
        ("Do I notice anything?", "ask discern"),
    ],
    "parley": [
        ("I bribe the doorman", "roll parley"),
        ("I tell the clerk to open up or lose his job", "roll parley"),
        ('I slide the cash over. "It\'s yours if I was never here."', "roll parley"),
        ("I sweet-talk the receptionist", "ask parley"),
    ],
    "rest": [
        ("I lie low for a week", "roll recover"),
        ("We bed down in the ruins", "roll make_camp"),
        ("I take a short rest", "ask make_camp"),
    ],
    "defy_danger": [
        ("I take cover", "roll defy_danger"),
        ("I sprint through the crossfire", "roll defy_danger"),
        ("I sprint to the shop", "quiet"),
        ("I climb the scaffolding", "ask defy_danger"),
    ],
    "any_verb": [
        ("I finagle my knife through his ribs", "roll melee"),
        ("I keep typing despite the flames", "roll defy_danger"),
        ("I swim over +con", "roll defy_danger"),
    ],
}


@pytest.mark.parametrize(("text", "expected"), [case for cases in CASES.values() for case in cases])
def test_a_line_fits_its_frame(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "approach"),
    [
        ("I dive through the closing door", "dex"),
        ("I force the shutter before it seals", "str"),
        ("I shrug off the poison", "con"),
        ("I defuse the bomb", "int"),
        ("I bluff my way past the guard", "cha"),
    ],
)
def test_the_way_of_defying_danger_implies_a_stat(text, approach):
    best = reading(text).candidates[0]
    assert (best.move, best.approach) == ("defy_danger", approach)


@pytest.mark.parametrize(
    ("text", "stat"), [("I dodge with raw dexterity", "dex"), ("I shrug off the gas, con", "con"), ("I dodge", None)]
)
def test_a_stat_may_be_named_in_words(text, stat):
    assert reading(text).candidates[0].stat == stat


@pytest.mark.parametrize(("text", "days"), [("I rest for 4 days", 4), ("I rest for two weeks", 14)])
def test_a_rest_counts_its_days(text, days):
    assert reading(text).candidates[0].count == days


def test_a_step_towards_an_attack_is_no_second_move():
    assert outcome("I leap off the roof and stab the merc") == "roll melee"
    assert reading("I dodge and stab the merc").reason is Reason.SEVERAL_ACTS
