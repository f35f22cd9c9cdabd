"""The policy, with a scorer whose scores the test chooses."""

import pytest

from engine.pack.model import Outcome
from parser.context import Context, Remark
from parser.prose import read
from parser.prose.policy import Veto, conversation
from parser.reading import Action
from parser.vocabulary import Lesson, Scene
from tests.support.prose import outcome, reading
from tools.training.corpus import vocabulary


class StubScorer:
    def __init__(self, **scores):
        self.scores = scores
        self.texts = []

    def score(self, analysis):
        self.texts.append(analysis.message.text)
        return [self.scores for _ in analysis.runs]


def scorer_of(**scores):
    """It knows every move, and gives no chance to those that are left out."""
    return StubScorer(**dict.fromkeys(vocabulary().move_ids, 0) | scores)


def vetoes(text, scene, scorer):
    return [step.detail.partition(":")[0] for step in reading(text, scene, scorer=scorer).steps if step.stage == "veto"]


SCENE = Scene(speaker=("Seon",))
SHOT_BEFORE = Scene(last_move="shoot")
VETOES = [
    (Veto.OUT_OF_CHARACTER, "ooc: I shoot the guard", SCENE, 1, "quiet"),
    (Veto.NOT_ACTING, "I don't shoot the guard", SCENE, 1, "quiet"),
    (Veto.SILENCING_FRAME, "I shoot him a look", SCENE, 1, "quiet"),
    (Veto.GIVEN_UP, "I stop hacking", SCENE, 1, "quiet"),
    (Veto.UNLIKELY, "I knit a scarf", SCENE, 0, "quiet"),
    (Veto.FAR_FETCHED, "I stab the guard", SCENE, 0, "quiet"),
    (Veto.SPENDS_HOLD, "I spend 1 hold to shoot the guard", SCENE, 1, "quiet"),
    (Veto.SPENDS_HOLD, "can I spend my hold?", SCENE, 1, "quiet"),
    (Veto.NOTHING_TO_REPEAT, "again", SCENE, 1, "quiet"),
    (Veto.GRAMMAR_DOUBT, "can I shoot the guard?", SCENE, 1, "ask shoot"),
    (Veto.OTHER_ACTOR, "그녀는 드론을 쏜다", SCENE, 1, "ask shoot"),
    (Veto.SECOND_THOUGHTS, "I shoot the guard. Never mind.", SCENE, 0.2, "ask shoot"),
    (Veto.FRAME_DOUBT, "I attack the guard", SCENE, 1, "ask melee"),
    (Veto.SCORER_ONLY, "I knit a scarf", SCENE, 1, "ask shoot"),
    (Veto.FOLLOW_UP, "again", SHOT_BEFORE, 0, "ask shoot"),
    (Veto.NO_SECOND_OPINION, "I open fire on the guard", SCENE, 0.1, "ask shoot"),
    (Veto.CONTESTED, "I grit my teeth against the pain and attack the guard", SCENE, 1, "ask melee"),
    (Veto.SEVERAL_ACTS, "I shoot the guard and hack the door", SCENE, 1, "ask shoot"),
    (Veto.WRONG_STAT, "I shoot the guard +cha", SCENE, 1, "ask shoot"),
]


@pytest.mark.parametrize(("veto", "text", "scene", "chance", "expected"), VETOES, ids=[row[0] for row in VETOES])
def test_a_veto_stops_the_roll_and_is_named(veto, text, scene, chance, expected):
    scorer = scorer_of(shoot=chance)
    assert veto in vetoes(text, scene, scorer)
    assert outcome(text, scene, scorer=scorer) == expected


NARRATION, PUNCH = Remark(None, "He shrugs."), Remark("Seon", "I punch him", ("melee",), Outcome.WEAK)
IN_CONTEXT = [
    (Veto.HARMLESS_HERE, "I punch the guard.", (NARRATION,), 0.01, Action.QUIET),
    (Veto.DOUBTFUL_HERE, "I punch the guard.", (NARRATION,), 0.45, Action.ASK),
    (Veto.ALREADY_ROLLED, "I punch hard.", (NARRATION, PUNCH), 0.99, Action.QUIET),
]


@pytest.mark.parametrize(("veto", "text", "remarks", "chance", "action"), IN_CONTEXT)
def test_the_conversation_has_vetoes_of_its_own(veto, text, remarks, chance, action, monkeypatch):
    monkeypatch.setattr(conversation, "chances_of", lambda *_: {"melee": chance, "shoot": 0})
    weighed = read(text, vocabulary(), SCENE, context=Context(remarks))
    assert veto.step() in weighed.steps
    assert weighed.action is action


def test_every_veto_has_an_example():
    assert {row[0] for row in (*VETOES, *IN_CONTEXT)} == set(Veto)


def test_a_frame_that_the_scorer_agrees_with_rolls_with_no_veto():
    assert outcome("I shoot the guard", scorer=scorer_of(shoot=0.9)) == "roll shoot"
    assert vetoes("I shoot the guard", SCENE, scorer_of(shoot=0.9)) == []


@pytest.mark.parametrize("text", ["또 쏩니다", "용병에게 사격합니다"])
def test_a_bare_verb_or_a_named_move_is_never_far_fetched(text):
    assert outcome(text, scorer=scorer_of()) == "ask shoot"


def test_a_tag_a_name_from_the_scene_or_a_lesson_needs_no_second_opinion():
    scorer = scorer_of()
    assert outcome("용병을 쏜다 +민", scorer=scorer) == "roll shoot"
    assert outcome("용병을 쏜다", Scene(npcs=("용병",)), scorer=scorer) == "roll shoot"
    assert outcome("용병을 쏜다", lessons=(Lesson("쏜다", "shoot"),), scorer=scorer) == "roll shoot"
    assert scorer.texts == []


def test_a_scorer_cannot_veto_a_move_that_it_does_not_know():
    assert outcome("I open fire on the guard", scorer=StubScorer(hack=0)) == "roll shoot"


def test_buttons_are_the_likeliest_of_the_moves_that_the_table_has():
    found = reading("I knit a scarf", scorer=StubScorer(hack=0.2, knit=0.35, shoot=0.44, aid=0.01))
    assert [candidate.move for candidate in found.candidates] == ["shoot", "hack"]


def test_the_scorer_is_asked_once_and_sees_the_text_but_no_aside():
    scorer = scorer_of()
    reading("I knit a scarf. I fold it. ((brb))", scorer=scorer)
    assert [text.strip() for text in scorer.texts] == ["I knit a scarf. I fold it."]
