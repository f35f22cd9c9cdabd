"""How `ghostdice` starts, or says why it cannot."""

import pytest

from tests.adapters.cli.process import ghostdice

pytestmark = pytest.mark.usefixtures("bare_machine")


def test_help_loads_neither_kiwi_nor_a_chat_library():
    status, printed, imports = ghostdice("--help", python=("-X", "importtime"))
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in imports.splitlines()}
    assert (status, "doctor" in printed, "typer" in loaded) == (0, True, True)
    assert not loaded & {"kiwipiepy", "telegram", "nio", "redis", "lark"}


def test_run_with_no_credentials_says_how_to_get_them():
    status, _, advice = ghostdice("run")
    assert status == 1
    assert all(part in advice for part in ("BotFather", "GHOSTDICE_TELEGRAM_TOKEN", "GHOSTDICE_MATRIX_USER"))


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("GHOSTDICE_TELEGRAM_RATE_LIMITS", "perhaps")
    status, _, complaint = ghostdice("run")
    assert status == 1
    assert "GHOSTDICE_TELEGRAM_RATE_LIMITS" in complaint
    assert "Traceback" not in complaint
