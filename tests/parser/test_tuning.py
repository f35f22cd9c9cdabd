from parser import prose
from parser.context import Context, Remark
from parser.reading import Action, Candidate, Reading, Reason
from parser.tuning import Leaning, after_ruling, shifts_of, tuned
from parser.vocabulary import Scene
from tools.training.corpus import vocabulary


def question(chance, reason=Reason.UNCLEAR_TRIGGER):
    return Reading(Action.ASK, (Candidate("discern"), Candidate("spout_lore")), reason, chance=chance)


def after(*rulings):
    leanings = {}
    for ruling in rulings:
        leanings = after_ruling(leanings, "discern", is_confirmed=ruling)
    return leanings


def reading(text, leanings):
    context = Context((Remark(None, "The office has been turned over."),), shifts=shifts_of(leanings))
    return prose.read(text, vocabulary(), Scene(), context=context)


def test_dismissals_drop_a_doubtful_question_and_confirmations_bring_it_back():
    doubtful = "I glance around."
    assert reading(doubtful, {}).action is Action.ASK
    assert reading(doubtful, after(*[False] * 8)).action is Action.QUIET
    assert reading(doubtful, after(*[False] * 8, *[True] * 15)).action is not Action.QUIET


def test_no_run_of_dismissals_silences_a_plain_move():
    plain = "I search the desk carefully for clues about who did this."
    assert reading(plain, after(*[False] * 100)).candidates[0].move == "discern"


def test_hands_free_rolls_only_what_is_likely_and_only_about_the_trigger():
    leanings = {"discern": Leaning(is_hands_free=True)}
    assert tuned(question(0.6), leanings).action is Action.ROLL
    assert tuned(question(0.3), leanings).action is Action.ASK
    assert tuned(question(0.9, Reason.PERMISSION), leanings).action is Action.ASK
