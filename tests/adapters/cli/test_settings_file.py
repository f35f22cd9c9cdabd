import os
from pathlib import Path

import pytest
import typer

from adapters.cli.operator import load_settings, misspelt_settings


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GHOSTDICE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "line",
    [
        "GHOSTDICE_REDIS_URL: redis://:hunter2@host",
        "GHOSTDICE_REDIS_URL='redis://:hunter2@host",
        "set GHOSTDICE_REDIS_URL=redis://:hunter2@host",
        "GHOSTDICE_REDIS_URL",
    ],
)
def test_a_line_that_cannot_be_read_is_refused_by_its_number(env_file, capsys, line):
    env_file.write_text(f"# the store\n\n{line}\n")
    with pytest.raises(typer.Exit):
        load_settings()
    complaint = capsys.readouterr().err
    assert "Line 3 " in complaint
    assert "hunter2" not in complaint


def test_a_misspelt_setting_is_given_its_nearest(env_file, monkeypatch):
    env_file.write_text("GHOSTDICE_REDIS_URI=redis://host\nghostdice_log_level=info\nOTHER_PROGRAM=1\n")
    monkeypatch.setenv("GHOSTDICE_TELEGRAM_BOT_TOKEN", "1:a")
    assert {each.arguments["name"]: each.arguments["nearest"] for each in misspelt_settings()} == {
        "GHOSTDICE_REDIS_URI": "GHOSTDICE_REDIS_URL",
        "GHOSTDICE_TELEGRAM_BOT_TOKEN": "GHOSTDICE_TELEGRAM_TOKEN",
    }


def test_a_tilde_is_the_home_folder(env_file):
    env_file.write_text("GHOSTDICE_DATA_DIR=~/dice\n")
    assert load_settings().data_dir == Path.home() / "dice"


@pytest.mark.parametrize(("written", "address"), [("localhost:1", ("localhost", 1)), ("[::1]:9464", ("::1", 9464))])
def test_a_listen_address_is_a_host_and_a_port(env_file, written, address):
    env_file.write_text(f"GHOSTDICE_MONITOR_LISTEN={written}\n")
    assert load_settings().monitor_address == address


@pytest.mark.parametrize("written", ["9464", "localhost", "localhost:0", "localhost:65536", "http://localhost:9464"])
def test_any_other_address_is_refused_with_an_example(env_file, capsys, written):
    env_file.write_text(f"GHOSTDICE_MONITOR_LISTEN={written}\n")
    with pytest.raises(typer.Exit):
        load_settings()
    assert "127.0.0.1:9464" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_settings_file_loads_however_notepad_saved_it(tmp_path, encoding):
    text = "GHOSTDICE_MATRIX_USER=@bot:example.org\r\n# 비밀번호\r\nGHOSTDICE_MATRIX_PASSWORD=열려라\r\n"
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert (settings.matrix_user, settings.secrets) == ("@bot:example.org", ["열려라"])
