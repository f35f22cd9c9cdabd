import subprocess
import sys
import unicodedata

import pytest

from engine.commands import Modifier
from parser.prose import read_named
from parser.reading import Action, Candidate, Reason
from parser.vocabulary import Gear, Scene
from tools.training.corpus import vocabulary

SCENE = Scene(("세온",), allies=("Ren",), npcs=("경비원",), gear=(Gear("권총", ("shoot",)),))


@pytest.mark.parametrize(
    ("text", "move", "details"),
    [
        ("근거리공격＋근", "melee", {"stat": "str"}),
        (unicodedata.normalize("NFD", "위험 돌파 +민첩"), "defy_danger", {"stat": "dex"}),
        ("DEFY DANGER + Dex +1", "defy_danger", {"stat": "dex", "bonus": 1, "modifiers": (Modifier("+1"),)}),
        ("위험 돌파 (체) ", "defy_danger", {"stat": "con"}),
        ("지혜로 위험 돌파", "defy_danger", {"stat": "wis"}),
        ("사격 −1", "shoot", {"bonus": -1, "modifiers": (Modifier("-1"),)}),
        ("[해킹 판정]", "hack", {}),
        ("경비원에게 권총으로 사격", "shoot", {"target": "경비원", "weapon": "권총"}),
        ("aid ren", "aid", {"target": "Ren"}),
        ("회복 3일", "recover", {"count": 3}),
    ],
)
def test_a_bare_name_rolls(text, move, details):
    found = read_named(text, vocabulary(), SCENE)
    assert (found.action, found.candidates) == (Action.ROLL, (Candidate(move, named=True, **details),))


@pytest.mark.parametrize(
    "text", ["", "사격?", "사격 안 함", "사격장", "((사격))", "// 사격", '"사격"', "shooting", "사격 방어"]
)
def test_anything_else_is_left_to_the_languages(text):
    assert read_named(text, vocabulary(), SCENE) is None


def test_a_stat_that_the_move_cannot_use_goes_to_the_gm():
    found = read_named("근거리 공격 +매", vocabulary(), SCENE)
    assert (found.action, found.reason, found.candidates[0].stat) == (Action.ASK, Reason.WRONG_STAT, "cha")


def test_no_analyser_is_loaded_for_a_bare_name():
    script = (
        "import sys; from tests.support.prose import outcome;"
        "print(outcome('사격 +민'), {'kiwipiepy', 'lemminflect'} & sys.modules.keys())"
    )
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "roll shoot set()"
