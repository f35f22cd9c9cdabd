import pytest
from msgspec.structs import replace

from engine.commands import AddNpc
from tests.parser.commands.table import PACK, npc
from tests.parser.narration.table import heard, offered, read, table, table_for


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Three guards come running round the corner.", AddNpc("guard", count=3, like="guard")),
        ("Two goons with pipes step out of the van.", AddNpc("goon", count=2, like="thug", looks=("with pipes",))),
        (
            "A rusty sentinel drops from the rafters and aims at you.",
            AddNpc("sentinel", like="ordinary", looks=("rusty",)),
        ),
        ("Four skitterlings pour out of the vent, claws raised.", AddNpc("skitterling", count=4, like="ordinary")),
        ("A guard appears.", AddNpc("guard", like="guard")),
        ("폭력배 셋이 경사로를 내려옵니다.", AddNpc("폭력배", count=3, like="thug")),
        ("골목에서 칼 든 건달 둘이 달려듭니다.", AddNpc("건달", count=2, like="thug", looks=("칼 든",))),
        ("천장에서 경비드론 세 대가 내려와 총구를 겨눈다.", AddNpc("경비드론", count=3, like="drone")),
    ],
)
def test_enemies_are_offered_and_never_added_unasked(text, wanted):
    narration = read(text, game=table_for(text))
    assert not narration.commands
    assert offered(narration) == [wanted]


@pytest.mark.parametrize(
    "text",
    [
        "Two ghouls burst out of the freezer and charge (9 HP, armor 1, d8 damage).",
        "냉동고에서 좀비 둘이 튀어나와 달려듭니다. HP 9, 장갑 1, 피해 d8.",
    ],
)
def test_the_figures_that_are_given_go_in(text):
    (enemy,) = heard(read(text, game=table_for(text)))
    assert (enemy.count, enemy.hp, enemy.armor, enemy.damage) == (2, 9, 1, "d8")


@pytest.mark.parametrize(
    ("text", "looks"),
    [
        ("Two thugs burst in, one with a knife and one with an SMG.", ("with a knife", "with an SMG")),
        ("깡패 둘이 튀어나옵니다. 칼 든 놈 하나, 총 든 놈 하나.", ("칼 든", "총 든")),
    ],
)
def test_each_has_its_own_looks(text, looks):
    (enemy,) = heard(read(text, game=table_for(text)))
    assert (enemy.count, enemy.looks) == (2, looks)


def test_those_in_the_scene_do_not_arrive_again():
    game = table(npc(8, "thug1"), npc(9, "thug2"))
    assert not heard(read("The two thugs charge at you with knives out.", game=game))
    assert offered(read("Two more thugs burst through the door.", game=game)) == [AddNpc("thug", count=2, like="thug")]


def test_the_weather_is_no_other_guess_beside_a_stock_enemy():
    narration = read("Rain hammers the containers. A guard rounds the corner, baton drawn.", game=table())
    assert [(each.command.name, each.alternatives) for each in narration.proposals] == [("guard", ())]


def test_a_spoiler_is_not_given_away():
    assert not heard(read("||Three guards come running round the corner.||", game=table()))


def test_a_packs_own_enemy_needs_no_training():
    pack = replace(PACK, enemies={"moth": replace(PACK.enemies["drone"], name={"en": "glass moth"})})
    narration = read("Two glass moths drop from the lamp and attack.", game=table(), pack=pack)
    assert offered(narration) == [AddNpc("glass moth", count=2, like="moth")]
