import pytest

from tools.harness.table import Venue


@pytest.fixture
async def venue():
    async with Venue() as opened:
        yield opened


@pytest.fixture
async def room(venue):
    return await venue.game()
