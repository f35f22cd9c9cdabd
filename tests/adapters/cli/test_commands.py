"""The command line, as real processes."""

import json
import os
import subprocess
import sys

import pytest

from adapters.cli.operator import load_settings


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GHOSTDICE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GHOSTDICE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)


def ghostdice(*arguments, typed=b"", python=()):
    command = [sys.executable, *python, "-m", "adapters", *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def objects(printed):
    return [json.loads(line) for line in printed.split("\n") if line]


def test_help_loads_neither_kiwi_nor_a_chat_library():
    status, printed, imports = ghostdice("--help", python=("-X", "importtime"))
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert (status, "doctor" in printed, "typer" in loaded) == (0, True, True)
    assert not loaded & {"kiwipiepy", "telegram", "nio", "redis", "lark"}


def test_run_with_no_credentials_says_how_to_get_them():
    status, _, advice = ghostdice("run")
    assert status == 1
    assert all(part in advice for part in ("BotFather", "GHOSTDICE_TELEGRAM_TOKEN", "GHOSTDICE_MATRIX_USER"))


def test_parse_answers_every_line_whatever_is_in_it():
    lines = [
        "\ufeff접근전 +근\r".encode(),
        b"",
        b"\xff\xfe\x00 junk",
        "a\u2028b\x0bc\rd".encode(),
        b"/roll d6",
        b"melee +cha",
    ]
    status, printed, _ = ghostdice("parse", "--json", typed=b"\n".join(lines))
    readings = objects(printed)
    assert status == 0
    assert [each["action"] for each in readings] == ["roll", "quiet", "quiet", "quiet", "quiet", "ask"]
    assert (readings[0]["moves"], readings[0]["stat"]) == (["melee"], "str")


def test_play_prints_one_object_for_each_line():
    script = (
        "gm: /start en\n하루: /join 하루 9 9 16 9 9 9\n\nno speaker\n@dice 5\n하루: shoot\n하루: [safe]\n하루: [2]\n"
    )
    status, printed, _ = ghostdice("play", "--json", typed=script.encode())
    steps = objects(printed)
    assert status == 0
    assert [step["refused"] for step in steps] == [False, False, False, True, False, False, True, False]
    assert steps[5]["roll"] | {"number": 1} == {
        "who": "하루", "move": "shoot", "stat": "dex", "total": 7, "outcome": "weak", "number": 1
    }  # fmt: skip
    assert [(each["for"], each["choices"]) for each in steps[5]["prompts"]] == [("하루", ["exposed", "weak", "ammo"])]
    assert steps[7]["prompts"] == []


@pytest.mark.parametrize(("language", "invitation"), [("en", "Your turn"), ("ko", "직접 해 보세요")])
def test_the_demo_plays_its_scene_and_hands_over(language, invitation):
    status, printed, errors = ghostdice("play", "--demo", "--lang", language, typed=b"/roll d1+40\n")
    scene, _, after = printed.partition(invitation)
    assert (status, errors) == (0, "")
    assert "⚠" not in scene
    assert all(f"#{number} " in scene for number in range(1, 6))
    assert "= 41" in after


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_settings_file_loads_however_notepad_saved_it(tmp_path, encoding):
    text = "GHOSTDICE_MATRIX_USER=@bot:example.org\r\n# 비밀번호\r\nGHOSTDICE_MATRIX_PASSWORD=열려라\r\n"
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.matrix_user, settings.secrets) == ("@bot:example.org", ["열려라"])


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("GHOSTDICE_TELEGRAM_RATE_LIMITS", "perhaps")
    status, _, complaint = ghostdice("run")
    assert status == 1
    assert "GHOSTDICE_TELEGRAM_RATE_LIMITS" in complaint
    assert "Traceback" not in complaint
