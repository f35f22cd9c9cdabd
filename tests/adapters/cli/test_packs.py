import codecs
import json
import unicodedata

import pytest
from typer.testing import CliRunner

from adapters.cli.app import app
from adapters.pack_files import open_pack
from engine.pack.flaws import BadPack
from engine.pack.schema import pack_schema

KOREAN = "# 우리 규칙\nextends: gits\nname: 똠얌 항구\nrolling:\n  dice: 2d6\n"
WESTERN = "extends: gits\nname: Ada’s café\n"


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)


def ghostdice(*arguments, typed=None):
    done = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    return done.exit_code, done.output


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((KOREAN, each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")),
        (unicodedata.normalize("NFD", KOREAN), "utf-8"),
        (WESTERN, "cp1252"),
        (WESTERN.replace("é", "e"), "cp1252"),
    ],
    ids=lambda value: value[:9],
)
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    pack = open_pack(text.replace("\n", "\r\n").encode(encoding)).pack
    assert f"name: {pack.name['']}\n" in unicodedata.normalize("NFC", text)


def test_a_damaged_file_is_not_taken_for_another_encoding():
    with pytest.raises(BadPack) as raised:
        open_pack(codecs.BOM_UTF8 + KOREAN.encode().replace("항".encode(), b"\xed\x95"))
    (flaw,) = raised.value.flaws
    assert (flaw.problem, flaw.line) == ("encoding", 3)


def test_check_names_each_mistake_with_its_line(tmp_path):
    (tmp_path / "ours.yaml").write_text("extends: gits\nbody: {hp_stat: conn}\n\nrolling:\n  weak: 12\n")
    assert ghostdice("pack", "check", "ours.yaml") == (
        1,
        "ours.yaml:2: body.hp_stat: “conn” is not known here. Try: con.\n"
        "ours.yaml:5: rolling.weak: The number must be from 1 to 9.\n",
    )
    assert ghostdice("pack", "check", "dungeon_world")[0] == 0
    status, printed = ghostdice("pack", "check", "absent.yaml")
    assert (status, "No such file" in printed) == (1, True)


def test_the_schema_is_printed():
    assert json.loads(ghostdice("pack", "schema")[1]) == pack_schema()


@pytest.mark.parametrize(
    ("options", "line"),
    [((), 'gm: /pack "our rules.yaml"'), (("--pack", "our rules.yaml"), ""), (("--pack", "dungeon_world"), "")],
)
def test_play_takes_a_pack(tmp_path, options, line):
    (tmp_path / "our rules.yaml").write_bytes(KOREAN.encode("cp949"))
    typed = f"gm: /start en\n{line}\nAda: /join Ada 9 9 9 9 9 9\n@dice 6 5\nAda: parley\n"
    _, printed = ghostdice("play", "--json", *options, typed=typed)
    assert json.loads(printed.splitlines()[-1])["roll"]["total"] == 11
