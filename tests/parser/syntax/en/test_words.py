"""From a sentence to the grammar's words."""

import pytest

from parser.syntax.languages import load_language
from parser.syntax.words import Sentence
from parser.vocabulary import Gear, Lesson, Scene
from tests.support.prose import outcome, reading


def words(text):
    return [word for run in load_language("en").split(Sentence(text)) for word in run]


def spelt(text):
    return " ".join(word.keys[0] for word in words(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm gonna run", "i am going_to run"),
        ("I won’t", "i will not"),
        ("im tryna", "i am trying to"),
        ("the guard's ID", "the guard 's id"),
        ("stop -- drop... roll", "stop , drop , roll"),
        ("she takes cover", "she takes_cover"),
        ("two magic missiles", "two magic_missiles"),
        ("I pistol-whip him", "i pistol_whip him"),
    ],
)
def test_contractions_are_opened_and_phrases_joined(text, expected):
    assert spelt(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm gonna, uh, I'm gonna run", "i am going_to run"),
        ("do I, do I know", "do i know"),
        ("the the door", "the door"),
        ("I sit, I stand", "i sit , i stand"),
        ("run, uh, hide", "run , uh hide"),
        ("I give him a look, nothing more", "i give him a look , nothing more"),
        ("so, look, I run", "so , look_, i run"),
    ],
)
def test_false_starts_are_dropped_and_nothing_else(text, expected):
    assert spelt(text) == expected


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("pucnh", "punch"),
        ("Pucnh", "punch"),
        ("hak", "hack"),
        ("termnal", "terminal"),
        ("shootin", "shooting"),
        ("helpng", "helping"),
        ("shoting", "shooting"),
        ("Batou", "batou"),
        ("sumo", "sumo"),
        ("five", "five"),
    ],
)
def test_slips_are_mended_but_names_and_real_words_are_not(typed, meant):
    assert spelt(typed) == meant


def test_a_word_has_all_its_parts_of_speech():
    (word,) = words("shot")
    assert {"PAST VERB", "NOUN"} <= set(word.keys)
    assert {"shoot", "shot"} <= set(word.lemmas)


@pytest.mark.parametrize("text", ["I redline it", "Seon redlines it", "Seon redlined it", "redlining it"])
def test_a_taught_verb_that_no_dictionary_has_is_known_in_every_form(text):
    assert outcome(text, lessons=(Lesson("redline", "defy_danger"),)) == "roll defy_danger"


def test_names_are_nouns_however_they_are_spelt():
    scene = Scene(("Will",), npcs=("guard", "Old Bell"), gear=(Gear("Last Word", ("shoot",)),))
    assert outcome("I will guard the door against them", scene) == "roll defend"
    (candidate,) = reading("Will attacks Old Bell with Last Word", scene).candidates
    assert (candidate.move, candidate.target, candidate.weapon) == ("shoot", "Old Bell", "Last Word")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ipunch thecourier", "i punch the courier"),
        ("kickhim", "kick him"),
        ("crouch atthe door", "crouch at the door"),
        ("theory", "theory"),
        ("Ishikawa", "ishikawa"),
        ("iphone", "iphone"),
    ],
)
def test_a_missed_space_is_put_back_but_names_and_real_words_stay_whole(typed, meant):
    assert spelt(typed) == meant


def test_a_phrase_is_a_verb_though_its_first_word_is_none():
    assert outcome("I'm legging it through the gunfire") == outcome("I leg it through the gunfire") != "quiet"
