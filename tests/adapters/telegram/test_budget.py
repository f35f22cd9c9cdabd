import asyncio
import selectors
from contextlib import suppress
from itertools import pairwise

from adapters.platform.protocol import TryLater
from adapters.telegram.budget import Budget

GROUP, OTHER_GROUP, PERSON = -1, -2, 3


class LeapingLoop(asyncio.SelectorEventLoop):
    """Its clock leaps to the next timer, so that minutes take no time."""

    def __init__(self):
        self.now = 0.0
        selector = selectors.SelectSelector()
        selector.select = self._leap
        super().__init__(selector)

    def time(self):
        return self.now

    def _leap(self, seconds):
        self.now += seconds
        return []


def starts(*writes, limited=True):
    """The moment at which each write was let through."""

    async def run():
        budget = Budget(limited)
        return await asyncio.gather(*(each(budget) for each in writes))

    with asyncio.Runner(loop_factory=LeapingLoop) as runner:
        return runner.run(run())


def write(chat, at=0, takes=0, throttled=None, counted=True, upload=False):
    async def run(budget):
        await asyncio.sleep(at)
        with suppress(TryLater):
            async with budget.tx(chat, counted=counted, upload=upload):
                start = asyncio.get_running_loop().time()
                await asyncio.sleep(takes)
                if throttled:
                    raise TryLater("429", throttled)
        return start

    return run


def most_within(seconds, moments):
    return max(sum(start <= moment <= start + seconds for moment in moments) for start in moments)


def test_a_group_gets_a_burst_and_then_twenty_a_minute_in_order():
    moments = starts(*[write(GROUP)] * 50)
    assert moments[:5] == [0] * 5
    assert (most_within(5, moments), most_within(60, moments)) == (5, 20)
    assert moments == sorted(moments)


def test_a_private_chat_has_no_limit_by_the_minute():
    assert 55 <= most_within(60, starts(*[write(PERSON)] * 70)) <= 65


def test_thirty_a_second_overall():
    assert most_within(1, starts(*(write(chat) for chat in range(100)))) == 30


def test_a_flooded_chat_delays_no_other():
    assert starts(*[write(GROUP)] * 100, write(OTHER_GROUP, at=30))[-1] == 30


def test_four_at_once():
    assert starts(*(write(chat, takes=0.25) for chat in range(6))) == [0, 0, 0, 0, 0.25, 0.25]


def test_slow_writes_give_their_slots_back_and_only_once():
    assert starts(*[write(GROUP, takes=10)] * 4, write(OTHER_GROUP))[-1] == 0.5
    later = [write(chat, at=20, takes=0.25) for chat in range(5)]
    assert sorted(starts(*[write(GROUP, takes=10)] * 4, *later)[4:]) == [20, 20, 20, 20, 20.25]


def test_uploads_hold_up_only_their_own_chats_next_upload():
    uploads = [write(chat, takes=60, upload=True) for chat in range(8)]
    assert starts(*uploads, write(0), write(GROUP), write(0, upload=True)) == [0] * 10 + [60]


def test_deletions_leave_a_chats_budget_alone():
    assert starts(*[write(GROUP, counted=False)] * 10, write(GROUP))[-1] == 0


def test_lifted_limits_still_honour_a_429_in_its_chat_alone():
    writes = [write(GROUP, throttled=100), write(OTHER_GROUP, at=70), write(GROUP, at=80)]
    assert starts(*[write(PERSON)] * 100, *writes, limited=False) == [0] * 101 + [70, 100]


def test_the_sweep_of_idle_chats_forgets_no_recent_write():
    moments = starts(write(PERSON), *[write(GROUP, at=40)] * 20, write(GROUP, at=70))
    assert moments[-1] > 100


def test_a_burst_leaves_a_write_for_every_five_seconds():
    moments = starts(*[write(GROUP)] * 70)
    assert max(later - earlier for earlier, later in pairwise(moments)) < 5.3


def test_the_last_writes_of_a_burst_are_not_spare():
    async def paces(budget):
        seen = []
        for _ in range(5):
            seen.append(budget.pace(GROUP))
            await write(GROUP)(budget)
        await asyncio.sleep(budget.pace(GROUP).spare_wait)
        return [*seen, budget.pace(GROUP)]

    [seen] = starts(paces)
    assert [pace.is_tight for pace in seen] == [False] * 4 + [True, False]
    assert not any(pace.wait for pace in seen)
