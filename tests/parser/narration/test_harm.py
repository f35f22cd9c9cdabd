import pytest
from msgspec.structs import replace

from engine.commands import Damage, Heal
from engine.errors import Refused
from engine.pack.model import Outcome
from parser.context import Remark
from parser.narration.reader import MOST_ENTRIES, NarrationProblem
from tests.parser.commands.table import npc
from tests.parser.narration.table import (
    JOEL,
    MINA,
    PARTY,
    SORA,
    heard,
    korean_table,
    offered,
    read,
    read_by_rule,
    rolled,
    table,
    table_for,
)

GUARD = 9


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A bouncer clips Joel for 4 damage.", [Damage((JOEL,), "4")]),
        ("Sora takes 2 acid damage and lets go of the rope.", [Damage((SORA,), "2")]),
        ("The tank ruptures and everybody takes d4 damage.", [Damage(PARTY, "d4")]),
        ("Mina takes 1 damage and Joel heals 3", [Damage((MINA,), "1"), Heal((JOEL,), "3")]),
        ("유리가 쏟아져 소라에게 2 피해를 입힙니다.", [Damage((SORA,), "2")]),
        ("The cell bursts. [b]Joel takes 3 damage.[/b]", [Damage((JOEL,), "3")]),
        ("조엘 HP -2", [Damage((JOEL,), "2", ignores_armor=True)]),
    ],
)
def test_an_amount_with_its_person_is_booked_at_once(text, wanted):
    assert list(read(text, game=table_for(text)).commands) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "The dart misses Mina and Joel takes 3 damage.",
        "The dog beside Mina takes 3 damage.",
        "Mina takes 3 damage a minute in there.",
        "Mina deals 3 damage.",
        "Do 3 damage to everyone who jumped.",
        "Mina takes 6 damage, halved.",
        "Mina takes 3 damage. No wait, 2.",
        "Mina takes 3 damage, or she drops the case.",
        "미나가 7 피해! 잘 맞혔네요.",
        "미나는 3 피해를 받거나 가방을 놓칩니다.",
        "미나가 3 피해를 크게 줍니다.",
        "미나를 쫓던 개가 3 피해를 입습니다.",
    ],
)
def test_someone_who_is_only_mentioned_is_not_hurt(text):
    assert not any(MINA in command.who for command in read(text, game=table_for(text)).commands)


@pytest.mark.parametrize(
    "text",
    [
        "Mina has 3 HP.",
        "Mina has 3 XP.",
        "Mina, you have 4 HP left.",
        "Mina's pistol does d8 damage.",
        "Mina takes 3 steps back.",
        "Mina hits for 7 damage.",
        "Mina takes 4 pictures of the hull.",
        "미나 체력 -1",
        "점원에게 2 피해",
        "미나 HP 12",
        "미나 체력 3 남았어요",
    ],
)
def test_how_things_stand_is_no_change(text):
    assert not heard(read(text, game=table_for(text)))


def test_a_name_and_an_amount_after_that_characters_hit_is_only_offered():
    assert read("Mina: 7 damage", game=table()).commands == (Damage((MINA,), "7"),)
    assert not read("Mina: 7 damage", rolled("Mina", "shoot", Outcome.STRONG), game=table()).commands


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Sora takes 2 frost damage and lets go of the rail.", Damage((SORA,), "2")),
        ("Joel, the steam burns you for 3 damage.", Damage((JOEL,), "3")),
        ("파편이 튀어 소라에게 2 피해를 줍니다.", Damage((SORA,), "2")),
    ],
)
def test_a_plain_entry_needs_no_model(text, wanted):
    assert read_by_rule(text, table_for(text)).commands == (wanted,)


def test_an_implied_victim_is_the_only_one_who_has_just_rolled():
    talk = Remark(None, "Sora, roll dex."), rolled("Sora", "defy_danger")
    narration = read("The rail catches you across the ribs. Take a d6.", *talk, game=table())
    assert narration.commands == (Damage((SORA,), "d6"),)


def test_an_implied_victim_among_several_is_offered_with_the_others():
    talk = rolled("Joel", "defy_danger"), rolled("Sora", "defy_danger")
    narration = read("The rail catches you across the ribs. Take a d6.", *talk, game=table())
    (proposal,) = narration.proposals
    assert not narration.commands
    assert {Damage((JOEL,), "d6"), Damage((SORA,), "d6")} <= {proposal.command, *proposal.alternatives}


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Right in the knee. 5 damage.", "shoot"),
        ("He takes 5 damage.", "defy_danger"),
        ("The hatch takes 5 damage.", "defy_danger"),
        ("Mina, you deal 5 damage.", "defy_danger"),
        ("Mina, your bike takes 5 damage.", "defy_danger"),
    ],
)
def test_an_amount_that_may_be_anothers_is_not_booked(text, move):
    assert not read(text, rolled("Mina", move, Outcome.STRONG), game=table()).commands


@pytest.mark.parametrize("text", [">> Joel takes 3 damage.", "> *The pipe bursts.* Joel takes 3 cold."])
def test_a_ruling_in_a_forums_manner_is_offered(text):
    narration = read(text, game=table())
    assert not narration.commands
    assert offered(narration) == [Damage((JOEL,), "3")]


def test_a_bare_amount_after_a_miss_is_damage():
    talk = Remark(None, "조엘 민첩 굴려"), rolled("조엘", "defy_danger")
    assert heard(read("계단에서 굴러떨어짐 3 까", *talk, game=korean_table())) == [Damage((JOEL,), "3")]


def test_a_hit_that_the_bot_has_dealt_is_not_dealt_again():
    game, hit = table(npc(GUARD, "guard"), target=GUARD), rolled("Mina", "shoot", Outcome.STRONG)
    assert not heard(read("The guard takes 4 damage.", hit, game=game))
    assert not heard(read("He takes 4 and staggers.", hit, game=game))
    assert read("The guard takes 4 more damage.", hit, game=game).commands == (Damage((GUARD,), "4"),)
    assert read("The guard takes 4 damage.", game=game).commands == (Damage((GUARD,), "4"),)


def test_a_counterblow_that_may_have_been_dealt_is_only_offered():
    game = table(npc(GUARD, "guard"), target=GUARD)
    game.figures[0] = replace(game.figures[0], hp=14)
    narration = read("Mina takes 4 damage.", rolled("Mina", "melee", Outcome.WEAK), game=game)
    assert not narration.commands
    assert offered(narration) == [Damage((MINA,), "4")]


def test_one_of_several_of_a_kind_is_asked_about():
    narration = read("The thug takes 2 damage.", game=table(npc(8, "thug1"), npc(9, "thug2")))
    (proposal,) = narration.proposals
    assert not narration.commands
    assert (proposal.command, *proposal.alternatives) == (Damage((8,), "2"), Damage((9,), "2"))


def test_an_impossible_amount_is_refused_only_where_it_is_booked():
    with pytest.raises(Refused):
        read("Mina takes 99999999999 damage", game=table())
    assert not heard(read("The sign promises 99999999999 flavours.", game=table()))


def test_too_many_entries_are_refused():
    with pytest.raises(Refused) as refusal:
        read("Mina heals 1. " * (MOST_ENTRIES + 1), game=table())
    assert refusal.value.problem is NarrationProblem.TOO_MUCH_BOOKKEEPING


def test_a_victim_who_is_described_in_the_sentence_before_is_not_guessed():
    talk = Remark(None, "Sora, roll dex."), rolled("Sora", "defy_danger")
    assert not read("The beam falls on the woman beside the door. That is d6 damage.", *talk, game=table()).commands
