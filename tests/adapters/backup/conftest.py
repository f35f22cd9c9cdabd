import pytest

from tools.harness.table import Venue


@pytest.fixture
async def target():
    async with Venue() as opened:
        yield opened
