import pytest
from msgspec.structs import replace

from engine.commands import Attempt, Call, Modifier
from engine.dice import Edge
from engine.pack.model import Outcome
from parser.context import Remark
from tests.parser.commands.table import PACK
from tests.parser.narration.table import (
    JOEL,
    MINA,
    PARTY,
    SORA,
    heard,
    korean_table,
    read,
    read_by_rule,
    rolled,
    table,
    table_for,
)

DODGE = Attempt("defy_danger", "dex")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Joel, the ladder is coming off the wall, give me a DEX roll to hang on.", Call((JOEL,), DODGE)),
        ("Could you roll discern for me, Sora?", Call((SORA,), Attempt("discern"))),
        ("Mina, Joel, roll defy danger +dex", Call((MINA, JOEL), DODGE)),
        ("I need a discern roll from everyone.", Call(PARTY, Attempt("discern"))),
        ("소라 씨, 상황 파악 한번 굴려 주시겠어요?", Call((SORA,), Attempt("discern"))),
        ("미나야 민첩으로 위돌 굴려라", Call((MINA,), DODGE)),
        ("바닥이 꺼집니다. 다들 민첩 판정 부탁드려요.", Call(PARTY, DODGE)),
        (
            "Sora, roll spout lore +2 with disadvantage",
            Call((SORA,), Attempt("spout_lore", modifiers=(Modifier("+2"), Modifier(edge=Edge.DISADVANTAGE)))),
        ),
    ],
)
def test_a_call_that_names_its_rollers_is_made_at_once(text, wanted):
    assert read(text, game=table_for(text)).commands == (wanted,)


@pytest.mark.parametrize(
    "text",
    [
        "Mina, roll down the window.",
        "Mina makes camp.",
        "No need to roll, Mina.",
        "미나 사격 판정 성공!",
        "미나는 체력 판정에 강합니다",
        "미나는 다음 매력 판정 -1",
        "그건 안 굴리셔도 돼요",
    ],
)
def test_talk_of_rolling_is_no_call(text):
    assert not heard(read(text, game=table_for(text)))


def test_an_unnamed_roller_is_whoever_has_just_spoken():
    talk = Remark(None, "The vault is quiet."), Remark("Sora", "Is anything off about the floor?")
    assert read("Roll discern for me.", *talk, game=table()).commands == (Call((SORA,), Attempt("discern")),)


@pytest.mark.parametrize(
    "text", ["Joel, give me a DEX roll to keep low.", "Joel, the dogs are on you, give me a DEX roll to keep low."]
)
def test_an_order_that_names_its_roller_needs_no_model(text):
    assert read_by_rule(text, table()).commands == (Call((JOEL,), DODGE),)


def test_a_bare_move_is_called_for_whoever_has_just_described_it():
    talk = Remark(None, "The clerk frowns."), Remark("Sora", "I offer him my watch for the key", ("parley",))
    assert read("Nice. Parley.", *talk, game=table()).commands == (Call((SORA,), Attempt("parley")),)


def test_the_turn_passes_from_one_who_has_rolled_to_one_who_speaks():
    talk = Remark(None, "Joel, roll dex."), rolled("Joel", "defy_danger"), Remark("Sora", "I wait by the door.")
    assert read("Roll discern first.", *talk, game=table()).commands == (Call((SORA,), Attempt("discern")),)


def test_an_unnamed_move_is_the_one_just_described():
    talk = Remark(None, "단말기가 켜져 있습니다."), Remark("조엘", "단말기에 접속해 볼까 하는데", ("hack",))
    assert heard(read("네, 굴려 주세요.", *talk, game=korean_table())) == [Call((JOEL,), Attempt("hack"))]


def test_a_roller_whom_nothing_points_to_is_offered_with_the_others():
    narration = read("Roll discern.", game=table())
    (proposal,) = narration.proposals
    assert not narration.commands
    assert {(MINA,), (JOEL,), (SORA,)} <= {call.who for call in (proposal.command, *proposal.alternatives)}


@pytest.mark.parametrize("text", ["Everyone, roll WIS.", "Volley incoming, everyone give me dex"])
def test_a_move_that_is_in_doubt_is_only_offered(text):
    narration = read(text, game=table())
    assert not narration.commands
    assert narration.proposals


def test_one_call_may_take_two_sentences():
    assert heard(read("Mina, roll defy danger. With dexterity.", game=table())) == [Call((MINA,), DODGE)]


def test_two_people_may_be_called_for_two_moves():
    calls = read("Mina, roll hack. Joel, roll defend.", game=table()).commands
    assert calls == (Call((MINA,), Attempt("hack")), Call((JOEL,), Attempt("defend")))


def test_all_but_one_leaves_that_one_out():
    (call,) = heard(read("조엘 빼고 전원 민첩 판정", game=korean_table()))
    assert call.who == (MINA, SORA)


@pytest.mark.parametrize("text", ["Mina, roll hack.", "Nice, roll it."])
def test_a_call_for_what_has_just_been_rolled_is_not_made(text):
    assert not read(text, rolled("Mina", "hack", Outcome.STRONG, "I hack the door"), game=table()).commands


def test_a_new_danger_after_a_roll_is_a_new_roll():
    text = "You land, and the turret swings round and opens fire. Mina, roll defy danger +dex."
    assert read(text, rolled("Mina", "defy_danger", Outcome.WEAK), game=table()).commands == (Call((MINA,), DODGE),)


def test_a_call_in_an_aside_is_only_offered():
    narration = read("The door holds. ((Joel, roll hack))", game=table())
    assert not narration.commands
    assert heard(narration) == [Call((JOEL,), Attempt("hack"))]


def test_a_move_of_the_tables_own_needs_no_training():
    move = replace(PACK.moves["discern"], name={"en": "Taste the Static", "ko": "잡음 맛보기"}, aliases=())
    pack = replace(PACK, moves={**PACK.moves, "static": move})
    for text in ("The line hisses, so Joel, give me a Taste the Static roll.", "조엘, 잡음 맛보기 한번 굴려 볼까요?"):
        assert heard(read(text, game=table_for(text), pack=pack)) == [Call((JOEL,), Attempt("static"))]
