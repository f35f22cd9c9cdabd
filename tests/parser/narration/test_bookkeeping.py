import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.assets import Boost, Until
from engine.commands import Attempt, AwardXp, Call, Command, Cure, Damage, Debilitate, GrantBonus, Heal, Propose
from tests.parser.commands.table import DRONE2, EVERYONE, GUARD, REN, SENTRY, SPARE, TANK, YUNA, phrases
from tests.parser.narration.table import read

DODGE = Attempt("defy_danger", "dex")


def done(text, replied_to=None):
    (only,) = read(text, replied_to=replied_to).commands or [None]
    return only


BOOKKEEPING = [
    (
        Damage((YUNA,), "3"),
        "유나 3 피해",
        "유나에게 피해 3",
        "유나는 피해 3을 입습니다",
        "유나가 3점의 피해를 받아요.",
        "유나한테 3 데미지 들어갑니다!",
        "유나에게3피해",
        "(유나 3 피해)",
        "유나는 폭발로 3 피해를 입습니다",
        "유나가 유리 파편에 맞아 3 피해를 입어요",
        "유나는 추락 때문에 피해 3을 받습니다",
        "파편이 어깨를 스칩니다. 유나는 3의 피해를 입었습니다. 어떻게 하시겠어요?",
    ),
    (
        Damage((REN,), "2d4+1"),
        "Ren takes 2d4+1 damage",
        "Ren, take 2d4 + 1 points of damage.",
        "2d4+1 damage to Ren",
        "Ren takes 2d4+1 damage from the fall",
        "The floor gives way\nRen takes 2d4+1 damage\nWhat now?",
    ),
    (
        Damage((REN,), "4", piercing=2),
        "Ren takes 4 damage (2 piercing)",
        "Ren에게 관통 2로 4 피해",
        "Ren 4 피해, 관통 2",
        "전차가 Ren에게 4 피해를 줍니다",
        "전차 hits Ren for 4 damage",
    ),
    (Damage((REN,), "3", piercing=1), "Ren takes 3 piercing damage"),
    (Damage((REN,), "3", piercing=2), "Ren takes 3 piercing damage from the 전차"),
    (Damage((REN,), "d6", ignores_armor=True), "Ren takes d6 damage, ignoring armour", "Ren 장갑 무시 d6 피해"),
    (Damage((REN,), "2", ignores_armor=True), "Ren loses 2 HP", "Ren은 HP를 2 잃습니다"),
    (Damage((REN,), source=TANK), "Ren은 전차의 피해를 받습니다", "The 전차 deals its damage to Ren"),
    (Damage((GUARD,), source=YUNA), "유나가 경비원에게 피해를 줍니다", "경비원 takes 유나's damage"),
    (Damage((YUNA, REN), "2"), "유나와 Ren은 각각 2 피해를 입습니다", "유나 and Ren each take 2 damage"),
    (Damage(EVERYONE, "1"), "전원 1 피해", "Everyone takes 1 damage"),
    (Damage((DRONE2,), "2"), "드론2에게 2 피해", "드론2 2 피해"),
    (Damage((SENTRY,), "2"), "Dr. Sentry takes 2 damage."),
    (Damage((SPARE,), "2"), "B7 (대역)에게 2 피해"),
    (Heal((REN,), "5"), "Ren heals 5", "Ren regains 5 HP", "Ren 5 치유", "Ren은 HP를 5 회복합니다", "Ren에게 치유 5"),
    (GrantBonus((REN,), Boost(1)), "Ren takes +1 forward", "Ren은 다음 판정에 +1을 받습니다", "Ren 다음 +1"),
    (
        GrantBonus((REN,), Boost(-1, move="hack")),
        "Ren gets -1 on his next hack roll",
        "Ren, take −1 forward to hack",
        "Ren 다음 해킹 판정에 -1",
    ),
    (GrantBonus((REN,), Boost(2, move="melee"), Until()), "Ren takes +2 ongoing to melee", "Ren 접근전에 계속 +2"),
    (
        GrantBonus((REN,), Boost(-1), Until(hurt=True)),
        "Ren takes -1 ongoing until he takes damage",
        "Ren은 피해를 입을 때까지 계속 -1을 받습니다",
    ),
    (
        GrantBonus((REN,), Boost(1), Until(stops="hack")),
        "Ren gets +1 ongoing while hacking",
        "Ren 해킹하는 동안 계속 +1",
        "Ren은 해킹을 중단할 때까지 계속 +1을 받습니다",
    ),
    (GrantBonus((REN,), Boost(1), Until(label="Dawn")), "Ren takes +1 ongoing until Dawn. Go!", "Ren Dawn까지 계속 +1"),
    (GrantBonus((REN,), Boost(damage="+1d4"), Until()), "Ren gets +1d4 damage ongoing", "Ren 피해에 계속 +1d4"),
    (AwardXp((REN,), 1), "Ren marks XP", "1 XP for Ren", "Ren 경험치 +1", "Ren은 경험치를 1 얻습니다"),
    (
        Debilitate((REN,), "dex"),
        "Ren is now Shaky",
        "Ren takes the shaky debility",
        "Ren에게 경련",
        "Ren은 경련 약화를 얻습니다",
    ),
    (Debilitate((YUNA,), "int"), "유나는 렉에 걸립니다"),
    (Cure((REN,), "dex"), "Ren is cured of shaky", "Ren 경련 해제", "Ren의 경련이 사라집니다"),
    (
        Call((REN,), DODGE),
        "Ren, roll defy danger +dex",
        "Okay, Ren, roll +dex to defy danger, please.",
        "Roll defy danger with dex, Ren!",
        "Ren, 위험돌파 +민 굴려주세요",
        "자, Ren님 민첩으로 위험 돌파 판정 해 주세요~",
    ),
    (Call((REN,), Attempt("discern")), "Ren, give me a discern roll", "Ren 상황 파악 판정"),
    (Call(EVERYONE, Attempt("defend")), "모두 방어 굴리세요", "Everyone roll defend"),
]


@pytest.mark.parametrize(("text", "wanted"), [(text, wanted) for wanted, *texts in BOOKKEEPING for text in texts])
def test_bookkeeping(text, wanted):
    assert done(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "폭발로 부두 전체가 큰 피해를 입었습니다.",
        "아까 유나는 3 피해를 입었죠",
        "유나 3 피해?",
        "유나는 실패하면 폭발로 3 피해를 입습니다",
        "유나는 폭발로 3 피해를 입을 뻔했습니다",
        "유나 3 피해, 라고 하면 너무하겠죠",
        "Ren takes 3 damage, 유나 takes 2 damage, if the bomb goes off",
        "실패하면 유나에게 3 피해",
        "유나는 3 피해를 입으면 쓰러집니다",
        "유나는 3 피해를 입지 않습니다",
        "유나에게 3 피해... 는 농담입니다",
        "유나가 3 피해를 줍니다",
        "유나 경비원에게 3 피해",
        "유나는 당황합니다",
        "유나 당황",
        "유나는 방어해요",
        "유나, 사격!",
        "사담: 참고로. 유나에게 3 피해",
        "Ren took 3 damage last week.",
        "Ren takes 3 damage if he fails",
        "If you fail:\nRen takes 3 damage",
        "Ren takes no damage",
        "Ren doesn't take 3 damage",
        "Ren takes 3 damage!?",
        "Ren takes +1 ongoing until dawn?",
        "Ren takes 1.5 damage",
        "Version 2.Ren takes 3 damage",
        "Ren is confused.",
        "Ren makes camp.",
        "Kyle takes 3 damage",
        '"Simple. Ren takes 3 damage. Then we leave," says the fixer.',
        "((Hm. Ren takes 3 damage. Or not))",
        "위험 돌파 +민",
    ],
)
def test_narration_changes_nothing(text):
    assert done(text) is None


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("위험 돌파 +민", Call((REN,), DODGE)),
        ("천장이 무너집니다. 위험 돌파 +민 굴려 주세요", Call((REN,), DODGE)),
        ("roll defy danger with dex", Call((REN,), DODGE)),
        ("Hack", Call((REN,), Attempt("hack"))),
        ("유나 방어 판정", Call((YUNA,), Attempt("defend"))),
        ("방어?", None),
        ("방어가 단단하네요", None),
        ("Shoot. I forgot the map.", None),
    ],
)
def test_a_reply_may_be_only_a_move(text, wanted):
    assert done(text, "Ren") == wanted


def test_each_sentence_of_a_message_counts_once():
    text = "Ren takes 3 damage. The lights fail.\n유나 2 치유\nNow Ren, roll defy danger +dex."
    assert list(read(text).commands) == [Damage((REN,), "3"), Heal((YUNA,), "2"), Call((REN,), DODGE)]


@pytest.mark.parametrize(
    "text",
    [
        "유나 3 피해, 관통 1, Ren 2 피해",
        "유나에게 관통 1로 3 피해, Ren에게 2 피해입니다.",
        "유나 takes 3 damage, piercing 1, and Ren takes 2 damage",
    ],
)
def test_one_sentence_may_list_several_entries(text):
    assert list(read(text).commands) == [Damage((YUNA,), "3", piercing=1), Damage((REN,), "2")]


@pytest.mark.parametrize("filler", ["비가 내립니다. ", "Ren waits. ", "Ren ", "9", "(", '"', ".", "\n", "a.", "+1"])
def test_bookkeeping_is_found_after_very_long_narration(filler):
    narration = filler * (40_000 // len(filler))
    assert done(f"{narration}))\nRen heals 2") == Heal((REN,), "2")


@settings(max_examples=1000)
@given(st.sampled_from(["", "Ren ", "유나에게 ", "Ren takes "]), phrases, st.sampled_from([None, "Ren"]))
def test_any_text_gives_a_command_or_nothing(opening, text, replied_to):
    narration = read(opening + text, replied_to=replied_to)
    found = [*narration.commands, Propose(narration.proposals)]
    assert msgspec.json.decode(msgspec.json.encode(found), type=list[Command]) == found
