"""Names that are also words, and names in another script."""

import pytest
from msgspec.structs import replace

from engine.pack import bundled_pack
from parser.caching import cached_by_size
from parser.syntax.names import name_marks
from parser.terms import move_spellings
from parser.vocabulary import MoveTerm, Scene, Vocabulary
from tests.support.prose import outcome, reading


@pytest.mark.parametrize("side", ["speaker", "allies", "npcs"])
@pytest.mark.parametrize(
    ("name", "text", "move"),
    [
        ("Hack", "I hack the security camera.", "hack"),
        ("Hack", "Hack", "hack"),
        ("Hack", "I try to hack the security camera.", "hack"),
        ("Shoot", "I shoot the drone.", "shoot"),
        ("Shoot", "Shoot the drone", "shoot"),
        ("Hack", "Hack, get down! I shoot the drone.", "shoot"),
        ("Dodge", "I dodge the falling beam.", "defy_danger"),
        ("I", "I shoot the drone.", "shoot"),
        ("I", "Then I shoot the drone.", "shoot"),
        ("사격", "사격 +민", "shoot"),
        ("사격", "드론에게 사격을 합니다", "shoot"),
        ("사격", "드론을 사격한다", "shoot"),
        ("나", "나는 드론을 쏜다", "shoot"),
        ("나", "나가서 드론을 쏜다", "shoot"),
    ],
)
def test_a_name_silences_no_word(side, name, text, move):
    assert outcome(text, Scene(**{side: (name,)})) == f"roll {move}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Hack", "aid Hack"),
        ("Hack", "aid hack"),
        ("Hack", "I shoot Hack."),
        ("Shoot", "I shoot Shoot."),
        ("I", "aid I"),
        ("사격", "사격에게 협조"),
        ("사격", "사격 협조"),
        ("사격", "사격을 감싼다"),
        ("나", "나에게 협조"),
        ("도윤", "도윤이를 감싼다"),
        ("도윤", "도윤 씨에게 협조"),
    ],
)
def test_such_a_name_still_names(name, text):
    assert reading(text, Scene(allies=(name,))).candidates[0].target == name


def test_such_a_name_is_still_a_subject():
    assert outcome("Hack shoots the drone.", Scene(speaker=("Hack",))) == "roll shoot"
    assert outcome("Hack shoots the drone.", Scene(allies=("Hack",))) == "quiet"
    assert outcome("사격이 드론을 쏜다", Scene(allies=("사격",))) == "quiet"


@pytest.mark.parametrize(
    ("name", "text"),
    [("붉은 여우", "I punch 붉은 여우"), ("여우", "punch 여우"), ("The Man in the Hat", "The Man in the Hat을 때린다")],
)
def test_a_sentence_is_in_the_language_of_its_grammar(name, text):
    (candidate, *_) = reading(text, Scene(npcs=(name,))).candidates
    assert (candidate.move, candidate.target) == ("melee", name)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("READ the room", ["long"]),
        ("readthe room", ["long"]),
        ("read the roomy hall", ["short"]),
        ("bread, re ad", []),
        ("고스트다이브를 read", ["ko", "short"]),
    ],
)
def test_the_longest_whole_name_of_a_move_is_marked(text, found):
    spelt = {"short": "Read", "long": "Read the Room", "ko": "고스트 다이브"}
    vocabulary = Vocabulary(tuple(MoveTerm(key, (name,)) for key, name in spelt.items()), ())
    assert [mark.value for mark in name_marks(text, vocabulary, Scene())] == found


def test_a_cache_gives_up_the_oldest_to_stay_within_its_size():
    built = []
    cache = cached_by_size(10_000)(lambda size: built.append(size) or range(100 * size))
    for size in (40, 50, 40, 30, 40, 50):
        cache(size)
    assert built == [40, 50, 30, 50]


@pytest.mark.parametrize(
    "text", ["Mend Bo", "I mend Bo.", "I use Mend on Bo", "I mend Bo's arm.", "Bo에게 수선", "Bo를 수선합니다"]
)
def test_a_tables_own_move_is_aimed_at_the_friend_who_is_named(text):
    found = reading(text, Scene(allies=("Bo",), npcs=("guard",)), moves=(MoveTerm("mend", ("Mend", "수선"), ("int",)),))
    assert (found.candidates[0].move, found.candidates[0].target) == ("mend", "Bo")


def test_a_packs_title_is_also_spelt_without_its_stat():
    pack = bundled_pack()
    titles = {"trail": "Trail [Wis]", "rival": "Hack (Int)", "plain": "Charge (mounted)"}
    moves = {key: replace(pack.moves["discern"], name={"": title}, aliases=()) for key, title in titles.items()}
    spellings = move_spellings(replace(pack, moves=pack.moves | moves))
    assert [spellings[key][1:] for key in titles] == [("Trail",), (), ()]
