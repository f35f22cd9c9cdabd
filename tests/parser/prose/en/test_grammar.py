"""The rules of grammars/en/clauses.lark, mostly on one verb, since they hold for every verb."""

import pytest

from parser.reading import Reason
from tests.support.prose import outcome, reading, verdicts


@pytest.mark.parametrize(
    "opening",
    [
        "I shoot", "I do shoot", "I'm shooting", "I'll shoot", "I'll be shooting", "I'm gonna shoot", "imma shoot",
        "I want to shoot", "I'd like to shoot", "I try to shoot", "I'll try and shoot", "I start shooting",
        "I'll go ahead and shoot", "let me shoot", "I think I'll shoot", "I quickly shoot", "gonna shoot", "shooting",
        "shoots", "shoot", "Seon shoots", "Seon shot", "Seon's shooting", "Seon is going to shoot",
        "Seon, bleeding badly, shoots", "Seon and Mika shoot", "my character shoots", "screw it I shoot",
        "I turn, aim and shoot", "I raise my gun to shoot", "I back off, shooting", "Cursing, I shoot",
        "okay so I'm gonna, uh, I'm gonna, like, shoot", "I'm going to, with my rifle, shoot",
    ],
)  # fmt: skip
def test_every_way_of_declaring_rolls(opening):
    assert outcome(f"{opening} the merc") == "roll shoot"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("I don't shoot the merc", "quiet_negation"),
        ("I'm not, like, shooting the merc", "quiet_negation"),
        ("Seon never shoots the merc", "quiet_negation"),
        ("I almost shoot the merc", "quiet_negation"),
        ("no way am I shooting the merc", "quiet_negation"),
        ("I sigh but don't shoot the merc", "quiet_refusal"),
        ("I could shoot the merc", "quiet_modal"),
        ("I kind of want to shoot the merc", "quiet_modal"),
        ("I'm ready to shoot the merc", "quiet_state"),
        ("I hope to shoot the merc", "quiet_thought"),
        ("I shot the merc", "quiet_recap"),
        ("I was shooting the merc", "quiet_recap"),
        ("Last session, Seon shot the merc", "quiet_other_time"),
        ("I hit the merc with my sword earlier", "quiet_other_time"),
        ("I'll shoot the merc tomorrow", "quiet_other_time"),
        ("I always shoot the merc", "quiet_other_time"),
        ("If he so much as moves, I shoot the merc", "quiet_condition"),
        ("I shoot the merc if he moves", "quiet_condition"),
        ("I'll shoot the merc when he comes out", "quiet_condition"),
        ("After the lights go I'll shoot the merc", "quiet_condition"),
        ("Should I shoot the merc?", "quiet_question"),
        ("Is he the merc I shot?", "quiet_question"),
        ("Do I shoot the merc?", "quiet_query"),
        ("shoot the merc please", "quiet_order"),
        ("Oksana, shoot the merc", "quiet_order"),
        ("shooting the merc is a bad plan", "quiet_topic"),
        ("Shoot gives a choice on a partial", "quiet_topic"),
        ("By the way, discern gives three questions", "quiet_rule"),
        ("Mika turns and shoots the merc", "quiet_other_actor"),
        ("The cop runs, shooting the merc", "quiet_other_actor"),
        ("He thinks I'm going to shoot the merc", "quiet_other_actor"),
        ("That is the merc Seon shot", "quiet_other_actor"),
        ("Nobody but a fool would shoot the merc", "quiet_no_actor"),
    ],
)
def test_the_rule_that_silences_a_line_is_named(text, rule):
    assert outcome(text) == "quiet"
    assert rule in verdicts(text)


@pytest.mark.parametrize(
    "text",
    [
        "I tell Mika to turn and shoot the merc",
        "I pretend to shoot the merc",
        "I nod instead of shooting the merc",
        "I wave at the cop who shot the merc",
        "I say, sit down, shoot nobody, and mind the merc",
        "I thought shoot cost ammo",
    ],
)
def test_what_is_only_told_or_mentioned_is_no_clause_of_its_own(text):
    clauses = [step.detail for step in reading(text).steps if step.stage == "clause"]
    assert clauses
    assert not any("verb: shoot" in clause for clause in clauses)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Can I shoot the merc?", Reason.PERMISSION),
        ("Can I shoot the merc if I lean out?", Reason.PERMISSION),
        ("is it okay if I shoot the merc", Reason.PERMISSION),
        ("I shoot the merc?", Reason.UNCLEAR_ACT),
        ("When he turns, I shoot the merc", Reason.UNCLEAR_ACT),
        ("If he's still up I'll shoot the merc", Reason.UNCLEAR_ACT),
        ("I want to shoot the merc, but I won't", Reason.UNCLEAR_ACT),
        ("We wait, I shoot the merc, we leave", Reason.UNCLEAR_ACT),
        ("She shoots the merc", Reason.UNCLEAR_ACT),
        ("I turned and shot the merc", Reason.UNCLEAR_ACT),
        ("Shoot the merc!", Reason.UNCLEAR_ACT),
        ("Snipe the merc.", Reason.UNCLEAR_ACT),
        ("no way out, shooting the merc", Reason.UNCLEAR_ACT),
        ("to shoot the merc", Reason.UNCLEAR_TRIGGER),
    ],
)
def test_a_doubtful_mood_asks(text, reason):
    assert outcome(text) == "ask shoot"
    assert reading(text).reason is reason


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("I dodge the bullets that the merc is firing", "defy_danger"),
        ("I don't wait, I shoot the merc", "shoot"),
        ("As he turns, I shoot the merc", "shoot"),
        ("I shoot the merc before he can stab me", "shoot"),
        ("I shoot the merc if I can", "shoot"),
        ("I shoot the second merc once", "shoot"),
        ("I'm going to shoot the merc who hit me last round", "shoot"),
        ("I grab the merc who's yelling and stab him", "melee"),
        ("When the door opened, Seon shot the merc", "shoot"),
        ('"Sorry," I said, and shot the merc.', "shoot"),
        ('I say, "Sorry," and I shoot the merc.', "shoot"),
        ("I might as well shoot the merc", "shoot"),
        ("*shoots the merc*", "shoot"),
        ("Hack the door.", "hack"),
        ("My blade finds the merc's throat", "melee"),
        ("two rounds into the merc's chest", "shoot"),
        ("no idea what this is, rolling spout lore", "spout_lore"),
        ("the roof is dry enough, make camp", "make_camp"),
        ("I help Mika to hack the door", "aid"),
        ("I offer the clerk cash if he lets us in", "parley"),
    ],
)
def test_only_what_the_speaker_does_counts(text, move):
    assert outcome(text) == f"roll {move}"


def test_an_adverb_at_the_end_belongs_to_its_clause():
    assert outcome("I listen to the witness carefully.") == "roll discern"


def test_stopping_gives_the_move_up():
    found = reading("I stop hacking the terminal")
    assert (found.action, found.stops) == ("quiet", ("hack",))


@pytest.mark.parametrize(
    "filler",
    ["when ", "and try to ", "I , ", "so the ", "if she can not ", "Seon , ", "Seon when and after as if but she "],
)
def test_a_sentence_built_to_mislead_the_search_is_still_read(filler):
    assert outcome(f"{filler * 2_000}. I shoot the merc.") == "roll shoot"


@pytest.mark.parametrize("ending", [". Just kidding.", ", no, scratch that", " jk"])
def test_an_act_that_may_have_been_taken_back_does_not_roll(ending):
    assert outcome(f"I shoot the merc{ending}") == "ask shoot"


def test_what_follows_saying_nothing_is_done_and_not_said():
    assert outcome("I don't say a word, I shoot the merc") == "roll shoot"
