import logging

import pytest

from tests.support.matrix_bot import MatrixBot
from tools.harness.matrix_user import MatrixUser


@pytest.fixture
async def new_bot(synapse, tmp_path, caplog):
    """Not yet started."""
    bot = MatrixBot(synapse, tmp_path)
    yield bot
    await bot.stop()
    swallowed = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [record for record in swallowed if record.name.startswith("adapters")]


@pytest.fixture
async def bot(new_bot):
    await new_bot.start()
    return new_bot


@pytest.fixture
async def yuna(synapse):
    async with MatrixUser(synapse, "유나") as user:
        yield user


@pytest.fixture
async def ren(synapse):
    async with MatrixUser(synapse, "Ren") as user:
        yield user
