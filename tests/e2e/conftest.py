from contextlib import AsyncExitStack

import pytest

from tests.support.bot_api import BotApi
from tests.support.matrix_user import MatrixUser


@pytest.fixture
async def api():
    async with BotApi() as server:
        yield server


@pytest.fixture
async def matrix_user(synapse):
    """Makes a person with an encrypting client."""
    async with AsyncExitStack() as clients:
        yield lambda name: clients.enter_async_context(MatrixUser(synapse, name))
