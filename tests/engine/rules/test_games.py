"""The games in this folder's text files. `tests/support/games.py` describes their format."""

from pathlib import Path

import pytest

from tests.support.games import games, play


@pytest.mark.parametrize("steps", list(games(Path(__file__).parent)))
async def test_game(steps, monkeypatch):
    await play(steps, monkeypatch)
