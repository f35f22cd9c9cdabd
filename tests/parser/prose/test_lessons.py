import pytest

from parser.prose import read_lesson
from parser.vocabulary import Lesson, MoveTerm
from tests.support.prose import outcome, reading
from tools.training.corpus import vocabulary


@pytest.mark.parametrize(
    ("wording", "form"),
    [
        ("갈긴다", "갈기다"),
        ("갈겨 버릴게요", "갈기다"),
        ("뿌슝한다", "뿌슝하다"),
        ("오버클럭합니다", "오버클럭하다"),
        ("나는 그놈을 갈긴다", "갈기다"),
        ("콩을 볶는다", "콩 볶다"),
        ("ㅋㅋ!!", None),
        ("", None),
    ],
)
def test_a_wording_is_kept_in_its_dictionary_form(wording, form):
    assert read_lesson(wording) == form
    assert form is None or read_lesson(form) == form


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("콩을 볶습니다", "roll shoot"),
        ("신나게 콩 볶아 볼게요", "roll shoot"),
        ("콩을 볶지 않는다", "quiet"),
        ("토구사가 콩을 볶는다", "quiet"),
        ("멸치를 볶는다", "quiet"),
    ],
)
def test_a_lesson_covers_every_form_and_obeys_the_grammar(text, expected):
    assert outcome(text, lessons=(Lesson("콩을 볶는다", "shoot"),)) == expected


def test_a_lesson_holds_in_its_own_campaign_alone():
    assert outcome("뿌슝할게요", lessons=(Lesson("뿌슝한다", "hack"),)) == "roll hack"
    assert outcome("뿌슝할게요") == "quiet"


def test_a_lesson_covers_a_form_that_kiwi_takes_for_a_name():
    assert outcome("도하 조질게요", lessons=(Lesson("조진다", "shoot"),)) == "roll shoot"


def test_a_lesson_can_silence_a_verb():
    assert outcome("용병을 쏩니다", lessons=(Lesson("쏜다", None),)) == "quiet"


@pytest.mark.parametrize("text", ["용병을 공격한다", "냅다 도망친다", "문지기를 설득해요"])
def test_teaching_the_wording_of_a_question_settles_it(text):
    asked = reading(text)
    assert asked.action == "ask"
    assert outcome(text, lessons=(Lesson(asked.wording, "melee"),)) == "roll melee"


def test_a_pack_adds_a_move_with_examples():
    moves = (*vocabulary().moves, MoveTerm("pray", ("기원",), examples=("향을 피운다",)))
    assert outcome("조용히 향을 피울게요", moves=moves) == "roll pray"
    assert outcome("기원 굴립니다", moves=moves) == "roll pray"


def test_frames_for_moves_that_the_pack_lacks_are_ignored():
    moves = tuple(move for move in vocabulary().moves if move.id != "shoot")
    assert "shoot" not in outcome("용병을 쏜다", moves=moves)
    assert [candidate.move for candidate in reading("용병을 공격한다", moves=moves).candidates] == ["melee"]
