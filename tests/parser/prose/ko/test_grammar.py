"""The rules of grammars/ko/clauses.lark, mostly on one verb, since they hold for every verb."""

import pytest

from parser.reading import Reason
from tests.support.prose import outcome, reading, verdicts


@pytest.mark.parametrize(
    "form",
    [
        "쏜다", "쏩니다", "쏴요", "쏴", "쏨", "쏠게", "쏠게요", "쏠래요", "쏘겠습니다", "쏘겠소", "쏘았다", "쏴 본다",
        "쏴 버릴게요", "쏘고 있다", "쏘려 한다", "쏘기 시작한다", "쏘기로 한다", "쏘는 걸로 할게요", "쏘기",
        "쏠께여", "쏠개요", "쏘겟습니다", "쏩니당", "쏜ㄷㅏ", "쏜다ㅋㅋㅋ", "쏩니다~~",
    ],
)  # fmt: skip
def test_every_way_of_declaring_rolls(form):
    assert outcome(f"용병을 {form}") == "roll shoot"


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("용병을 안 쏜다", "quiet_negated"),
        ("용병을 못 쏴요", "quiet_negated"),
        ("용병을 쏘지는 않는다", "quiet_negated"),
        ("용병을 쏘고 싶다", "quiet_not_doing"),
        ("용병을 쏴야 한다", "quiet_not_doing"),
        ("용병이 나오면 쏜다", "quiet_condition"),
        ("용병을 쏠까?", "quiet_question"),
        ("용병을 몇 번 쏠 수 있나요?", "quiet_question"),
        ("용병을 쏘세요", "quiet_order"),
        ("렌, 용병을 쏴", "quiet_order"),
        ("용병 좀 쏴 줘", "quiet_order"),
        ("용병을 쏘자", "quiet_proposal"),
        ("어제 용병을 쐈다", "quiet_recap"),
        ("이따가 용병을 쏠게요", "quiet_other_time"),
        ("용병을 쐈잖아", "quiet_remark"),
        ("사격은 민첩으로 굴려요", "quiet_rule_talk"),
        ("용병을 쏘는 척한다", "quiet_modifier"),
        ("용병을 쏠 준비를 한다", "quiet_modifier"),
        ("숨어서 쏘는 게 낫다", "quiet_description"),
        ("용병이 권총을 뽑아 쏜다", "quiet_someone_else"),
        ("토구사가 달려오는 용병을 쏜다", "quiet_someone_else"),
        ("토구사는 용병이 다가오자 쏜다", "quiet_someone_else"),
        ("토구사가 인질을 구하려고 용병을 쏜다", "quiet_someone_else"),
        ("토구사가 인질을 구하기 위해 용병을 쏜다", "quiet_someone_else"),
        ("토구사가 용병이 다가오자 쏜다", "quiet_someone_else"),
        ("두목이 쏘겠다고 협박한다", "quiet_someone_else"),
        ("해킹으로 얻은 지도를 펼친다", "quiet_modifier"),
        ("누군가 총을 쏘았다", "quiet_someone_else"),
        ("소희야 왼쪽 놈 먼저 쏴", "quiet_order"),
        ("태오 혼자 용병을 쏜다", "quiet_someone_else"),
        ("용병이 나올 경우에는 제가 쏘겠습니다", "quiet_condition"),
        ("어제 용병 쏘다가 다침", "quiet_recap"),
        ("용병을 쏘려다가 담배를 문다", "quiet_abandoned"),
        ("총알이 벽을 뚫고 지나간다", "quiet_event"),
        ('"쏘는 건 쉬워."', "quiet_speech"),
    ],
)
def test_a_rule_silences_the_line_and_is_named(text, rule):
    assert outcome(text) == "quiet"
    assert rule in verdicts(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("용병을 쏴도 될까요?", Reason.PERMISSION),
        ("용병 쏠 수 있나요", Reason.PERMISSION),
        ("사격 가능?", Reason.PERMISSION),
        ("용병을 쏠 거예요", Reason.UNCLEAR_ACT),
        ("용병을 쐈습니다", Reason.UNCLEAR_ACT),
        ("용병 쏘는 중", Reason.UNCLEAR_ACT),
        ("거리 되면 용병을 쏴도 될까요?", Reason.PERMISSION),
        ("유나는 빨랐다. 용병을 쏘았다.", Reason.UNCLEAR_ACT),
        ("그는 용병을 쏘았다", Reason.UNCLEAR_ACT),
        ("토구사는 총을 들었다. 용병을 쏘았다.", Reason.UNCLEAR_ACT),
    ],
)
def test_a_doubtful_mood_asks(text, reason):
    assert outcome(text) == "ask shoot"
    assert reading(text).reason is reason


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("용병이 쏘는 총알을 피한다", "defy_danger"),
        ("용병이 다가오자 쏜다", "shoot"),
        ("아까 본 용병을 쏜다", "shoot"),
        ("쏘지 않고 용병의 턱을 후려친다", "melee"),
        ("토구사는 두고 내가 용병을 쏜다", "shoot"),
        ("토구사가 해킹하는 걸 돕는다", "aid"),
        ("함정이 있는지 본다", "discern"),
        ("문을 안 열면 장부를 뿌리겠다고 협박한다", "parley"),
        ("세온은 용병을 쏘았습니다", "shoot"),
        ("세온은 숨을 골랐다. 그는 용병을 쏘았다.", "shoot"),
        ("세온의 주먹이 용병의 턱에 꽂혔다", "melee"),
        ("용병 쏨 아까 건 미안", "shoot"),
        ("단말기 해킹 한번 시도해 볼게요", "hack"),
        ("용병턱을주먹으로후려친다", "melee"),
        ("세온의 강철 주먹이 용병을 향해 날아갔다", "melee"),
        ("구른 다음에 용병을 쏩니다", "shoot"),
        ("평소 쓰던 권총으로 용병을 쏜다", "shoot"),
        ("용병이 쏘기 전에 턱을 후려친다", "melee"),
        ("태오가 건널 수 있게 용병을 쏜다", "shoot"),
        ("범인이 누군지 표정을 유심히 살핀다", "discern"),
        ("문지기 현금으로 매수함 문 열어 달라고", "parley"),
        ("살고 싶으면 문을 열라고 경비를 협박한다", "parley"),
        ("security drone을 hack 할게요", "hack"),
    ],
)
def test_only_what_the_speaker_does_counts(text, move):
    assert outcome(text) == f"roll {move}"


def test_behind_someone_is_not_after_their_deed():
    assert "quiet_modifier" in verdicts("총을 쏜 용병 뒤로 간다")
