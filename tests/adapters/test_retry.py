import logging

import pytest

from adapters.platform.protocol import Rejected, TryLater
from adapters.retry import retrying, with_retry
from adapters.store.base import StoreAway


class Hopeless(TryLater):
    pass


def failing(*failures):
    left = list(failures)

    async def call():
        if left:
            raise left.pop(0)
        return "answer"

    return call


async def test_pauses_grow_unless_the_other_side_names_one():
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    policy = retrying((TryLater,), logging.getLogger(__name__), "failed").copy(sleep=sleep)
    assert await policy(failing(*[TryLater("away")] * 7, TryLater("busy", 30))) == "answer"
    assert pauses == [0.05, 0.2, 0.5, 1, 2, 5, 5, 30]


async def test_a_plain_function_that_returns_an_awaitable_is_tried_again():
    call = failing(StoreAway("away"))
    assert await with_retry(lambda: call()) == "answer"


@pytest.mark.parametrize("failure", [Hopeless("revoked"), Rejected("no")])
async def test_what_waiting_cannot_mend_is_raised_as_it_is(failure):
    policy = retrying((TryLater,), logging.getLogger(__name__), "failed", unless=(Hopeless,))
    with pytest.raises(type(failure)):
        await policy(failing(failure))
