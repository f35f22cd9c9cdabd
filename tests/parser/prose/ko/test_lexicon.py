import pytest

from tests.support.prose import outcome, reading
from tools.training.corpus import vocabulary


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("갱의 명치에 무릎을 꽂는다", "roll melee"),
        ("개머리판으로 보초를 찍는다", "roll melee"),
        ("경비드론에 탄창을 비운다", "roll shoot"),
        ("용병들 쪽으로 수류탄을 던진다", "roll shoot"),
        ("무너지는 천장 아래를 내달린다", "roll defy_danger"),
        ("인질을 몸으로 감싼다", "roll defend"),
        ("이 문신에 대해 들은 소문을 떠올린다", "roll spout_lore"),
        ("시신을 꼼꼼히 살핀다", "roll discern"),
        ("문지기에게 뇌물을 내민다", "roll parley"),
        ('"문 열어 주면 네 거야." (돈다발을 내민다)', "roll parley"),
        ("토구사의 저격을 거든다", "roll aid"),
        ("토구사에게 훼방을 놓는다", "roll interfere"),
        ("관제 서버의 방화벽을 뚫는다", "roll hack"),
        ("폐공장에서 밤을 보낸다", "roll make_camp"),
        ("은신처에서 닷새를 쉰다", "roll recover"),
        ("담을 뛰어넘는다", "roll defy_danger"),
        ("냅다 도망친다", "ask defy_danger"),
        ("문지기를 설득한다", "ask parley"),
        ("묶인 포로를 걷어찬다", "ask melee"),
        ("박수를 친다", "quiet"),
        ("내일의 치킨을 쏜다", "quiet"),
        ("마스터에게 윙크를 날린다", "quiet"),
        ("약속을 지킨다", "quiet"),
        ("과녁을 쏜다", "quiet"),
        ("젓가락으로 어묵을 찌른다", "quiet"),
        ("아이를 담요로 감싼다", "quiet"),
        ("드론에 악성코드를 쏜다 +지", "roll hack"),
        ("전기 충격을 깡으로 버틴다 +체", "roll defy_danger"),
        ('"문을 열면 살려 주지."', "ask parley"),
        ("마스터 저 이놈 공격해도 돼요?", "ask melee"),
    ],
)
def test_frames(text, expected):
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "approach"),
    [
        ("파편을 피한다", "dex"),
        ("고문을 견딘다", "con"),
        ("내려오는 격벽을 떠받친다", "str"),
        ("폭탄을 해체한다", "int"),
    ],
)
def test_the_way_of_defying_danger_implies_a_stat(text, approach):
    (candidate,) = reading(text).candidates
    assert (candidate.move, candidate.approach, candidate.stat) == ("defy_danger", approach, None)


@pytest.mark.parametrize("move", vocabulary().moves, ids=lambda move: move.id)
def test_every_move_is_called_by_name_in_a_sentence(move):
    found = reading(f"그럼 저는 {move.spellings[0]} 굴릴게요")
    assert (found.action, found.candidates[0].move, found.candidates[0].named) == ("roll", move.id, True)


@pytest.mark.parametrize("text", ["해킹을 중단한다", "접속을 끊습니다"])
def test_giving_a_hack_up_is_no_roll(text):
    assert (outcome(text), reading(text).stops) == ("quiet", ("hack",))
