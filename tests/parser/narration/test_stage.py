import pytest

from engine.commands import EndSession, ForceStatus, Remove, SetClock, StartScene, TakeItem
from engine.game import Clock
from engine.pack.effects import Status
from engine.pack.model import Outcome
from tests.parser.commands.table import npc
from tests.parser.narration.table import MINA, heard, offered, read, rolled, table

GUARD, DRONE = 8, 9
GAME = table(npc(GUARD, "guard"), npc(DRONE, "드론"), target=GUARD, clocks=[Clock("alarm", 1, 4), Clock("경보", 0, 6)])


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The guard surrenders.", ForceStatus(GUARD, Status.OUT)),
        ("The guard drops his radio and runs off.", Remove((GUARD,))),
        ("드론이 격추됩니다.", ForceStatus(DRONE, Status.OUT)),
        ("드론은 창밖으로 달아났다.", Remove((DRONE,))),
        ("The guard keels over.", ForceStatus(GUARD, Status.OUT)),
        ("And that's the end of the guard.", ForceStatus(GUARD, Status.OUT)),
        ("The guard limps away.", Remove((GUARD,))),
        ("드론은 전투 불능입니다.", ForceStatus(DRONE, Status.OUT)),
        ("The fight is over.", Remove((GUARD, DRONE))),
        ("교전 끝입니다.", Remove((GUARD, DRONE))),
        ("Mina pockets the ledger.", TakeItem(MINA, "ledger")),
        ("Mina 연막탄 하나 챙기세요.", TakeItem(MINA, "연막탄")),
        ("The alarm clock goes to 3.", SetClock("alarm", ticks=2)),
        ("Heat clock 1/6", SetClock("Heat", 6, 1)),
        ("경보 시계 두 칸 올립니다.", SetClock("경보", ticks=2)),
    ],
)
def test_the_stage_is_kept_in_talk(text, wanted):
    assert heard(read(text, game=GAME)) == [wanted]


@pytest.mark.parametrize(
    "text",
    [
        "The guard goes down the stairs.",
        "The guard is not dead.",
        "The guard is out of bullets.",
        "Once the fight is over the doors will open, if you live.",
        "The guard says the owner is dead.",
        "The guard's radio is dead.",
        "The guard shoots and Mina goes down.",
        "드론이 쓰러진 노인을 비춥니다.",
        "드론이 파괴되면 문이 열립니다.",
    ],
)
def test_nobody_falls(text):
    assert not heard(read(text, game=GAME))


def test_he_is_whoever_was_just_attacked():
    narration = read("He is out cold.", rolled("Mina", "melee", Outcome.STRONG), game=GAME)
    assert offered(narration) == [ForceStatus(GUARD, Status.OUT)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("New scene: the ferry, at dawn.", StartScene("the ferry, at dawn")),
        ("장면 바꿀게요. 새벽의 부두.", StartScene("새벽의 부두")),
        ("Let's skip to the harbour.", StartScene("the harbour")),
        ("여기서 끊을게요.", EndSession()),
        ("Let's call it a night.", EndSession()),
        ("오늘은 여기까지 할게요!", EndSession()),
    ],
)
def test_scenes_and_the_end_are_only_offered(text, wanted):
    narration = read(text, game=GAME)
    assert not narration.commands
    assert offered(narration) == [wanted]
