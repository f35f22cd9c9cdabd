import os

import pytest


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GHOSTDICE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GHOSTDICE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)
