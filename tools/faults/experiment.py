"""Rounds of play with a fault in each, and the verdict at the end."""

import asyncio
import random
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sized

from adapters.retry import with_retry
from tools.faults.checker import Evidence, Excuse, Findings, check
from tools.faults.script import Script
from tools.faults.stage import Stage
from tools.harness.waiting import until

Fault = Callable[["Experiment"], Awaitable[None]]
Plan = Mapping[Fault, int]
_SIGNS = {
    "starts": r"telegram:\d+: ready\n",
    "takeovers": r"telegram:\d+: (?:another process has taken|the store has gone back)",
    "stops": r": stopped\n",
    "hurried stops": r"telegram:\d+: stopping with work in hand",
}


class Experiment:
    def __init__(self, stage: Stage, seed: int, *, unhurried: bool = False) -> None:
        """`unhurried` waits for the bot's own sweep where a hint was lost, and lets outages outlast its time-outs."""
        self.stage, self.chance, self.unhurried = stage, random.Random(seed), unhurried
        self.script = Script(stage, random.Random(seed))
        self.tally: Counter[str] = Counter()
        self._excuses: list[Excuse] = []
        self._lost_answers = 0
        self._so_far = self._count()

    async def play_all(self, plan: Plan, announce: Callable[[str], None] = lambda _: None) -> None:
        rounds = [fault for fault, times in plan.items() for _ in range(times)]
        self.chance.shuffle(rounds)
        for number, fault in enumerate(rounds):
            announce(f"{number + 1}/{len(rounds)} {fault.__name__}")
            await self.play(fault, contested=number % 4 == 0)
            if number % 25 == 24 and (await self.findings()).faults:
                return  # no later round can mend it

    async def play(self, fault: Fault, *, contested: bool = False) -> None:
        """One round. `contested` has both GMs answer one question in it."""
        if contested:
            await self.script.ask_the_gms()
        await fault(self)
        await self._end_round(fault.__name__)
        self.tally[fault.__name__] += 1

    async def in_flight(self) -> Awaitable[object]:
        """Start a burst, and return with it at a random moment of a message's way."""
        calls, script = self.stage.api.calls["sendMessage"], self.script
        sends, lines, burst = len(calls), len(script.lines), script.burst()
        growing: Sized
        if self.chance.random() < 0.4:  # as a send reaches Telegram, so before its cursor has moved
            growing, goal, delay = calls, sends + self.chance.randint(1, 2), 0.0
        else:
            growing, goal, delay = script.lines, lines + self.chance.randint(1, 4), self.chance.expovariate(50)
        # One merged message may be all that a burst brings.
        await until(
            lambda: len(growing) >= goal or (burst.done() and len(calls) > sends),
            "the burst to get under way",
            pause=0.001,
        )
        await asyncio.sleep(delay)
        return burst

    def lose_an_answer(self) -> None:
        self.stage.api.fail("sendMessage", "lose")
        self._lost_answers += 1

    async def delivered(self) -> None:
        await self.script.committed()
        await until(self._is_delivered, "every room's cursor to reach the end of the log")

    async def findings(self) -> Findings:
        stage = self.stage
        await self.script.burst()  # behind it, nothing that the platforms hand over again is still on its way
        await self._end_round("calm")
        last = await stage.last_result()
        for side in stage.sides:
            await side.room.expect(f" #{last} ")
        findings = check(await self.evidence())
        for crew in stage.crews:
            findings.faults += re.findall(r"^.* (?:ERROR|CRITICAL) .*", crew.log, re.MULTILINE)
        return findings

    async def evidence(self) -> Evidence:
        stage = self.stage
        return Evidence(
            self.script.lines,
            await stage.records(),
            await stage.repository.read_talk(stage.campaign, 0, 10**6),
            (await stage.loaded()).campaign,
            {side.room.id: side.room.texts for side in stage.sides},
            self._excuses,
        )

    async def _is_delivered(self) -> bool:
        if not self.unhurried:
            await with_retry(self.stage.repository.store.wake, self.stage.campaign)
        return not await self.stage.unsent()

    async def _end_round(self, cause: str) -> None:
        """Each time that a Telegram send may have been cut off from its cursor excuses one repeat, in this round."""
        await self.delivered()
        for crew in self.stage.crews:
            await crew.holder()
        before, self._so_far = self._so_far, self._count()
        new, stretch = self._so_far - before, range(before["messages"], self._so_far["messages"])
        excuses = [
            *[Excuse("lost answer", stretch)] * new["lost answers"],
            *[Excuse(cause, stretch)] * (new["starts"] - new["takeovers"] - new["stops"] + new["hurried stops"]),
            *[Excuse("takeover from a live holder", stretch, may_be_late=True)] * new["takeovers"],
        ]
        self._excuses += excuses
        self.tally["chances of a repeat on Telegram"] += len(excuses)

    def _count(self) -> Counter[str]:
        telegram = self.stage.telegram
        log, counts = telegram.crew.log, {"messages": len(telegram.room.from_bot), "lost answers": self._lost_answers}
        return Counter(counts | {name: len(re.findall(sign, log)) for name, sign in _SIGNS.items()})
