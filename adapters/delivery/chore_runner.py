"""Spending a room's spare writes on secrets, ready-made reactions and cosmetic edits."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace

from adapters.campaign.model import Campaign, Player
from adapters.delivery.chores import Chore, Offer, Revision, Whisper
from adapters.delivery.message_writer import MessageWriter, try_call
from adapters.history.timeline import Timeline
from adapters.platform.protocol import Envelope, Platform, RoomGone, RoomMoved, TryLater
from adapters.render import entries, secrets
from adapters.render.voice import Voice
from adapters.store.base import StoreAway

log = logging.getLogger(__name__)
_RETRY_SECONDS = 2.0


class ChoreRunner:
    """Doing a chore twice is harmless: each has a key that stays the same, or shows what is shown already."""

    def __init__(
        self, platform: Platform, writer: MessageWriter, campaign: Campaign, timeline: Timeline, voice: Voice
    ) -> None:
        self._platform, self._writer, self._voice = platform, writer, voice
        self._campaign, self._timeline, self._room = campaign, timeline, timeline.audience.seat.room

    async def run(self, chores: tuple[Chore, ...], must_yield: Callable[[], bool]) -> tuple[tuple[Chore, ...], float]:
        """Do those that can be afforded. Gives the rest, and the seconds until it is worth trying again."""
        left = list(chores)
        while chore := next((each for each in left if not self._wait_for(each)), None):
            try:
                rest = await self._step(chore)
            except TryLater as refusal:  # to wait for it here would hold up the room's results
                return tuple(left), refusal.seconds or _RETRY_SECONDS
            place = left.index(chore)
            left[place : place + 1] = [rest] if rest else []
            if must_yield():
                break
        return tuple(left), min(map(self._wait_for, left), default=0)

    async def finish(self, chores: tuple[Chore, ...]) -> None:
        """For a room that is leaving, whose people are still owed their secrets."""
        for chore in chores:
            if isinstance(chore, Whisper):
                await self._step(chore)

    def _wait_for(self, chore: Chore) -> float:
        pace = self._platform.pace(self._room)
        match chore:
            case Whisper(due=due):
                return max(0, min(pace.spare_wait, due - time.time()))
            case Offer():
                return max(pace.spare_wait, pace.offer_wait)
            case Revision(removes=True) if self._platform.traits.deletes_for_free:
                return 0
        return pace.spare_wait

    async def _step(self, chore: Chore) -> Chore | None:
        """Gives what is left of the chore."""
        try:
            match chore:
                case Whisper():
                    await self._whisper(chore)
                case Offer():
                    return await self._offer(chore)
                case Revision():
                    await self._revise(chore)
        except (TryLater, RoomGone, RoomMoved, StoreAway):
            raise
        except Exception:
            log.exception("%r is given up, or it would block the other chores of %r", chore, self._room)
        return None

    async def _whisper(self, chore: Whisper) -> None:
        """To their readers who are in this room, which is told of those that did not arrive."""
        key = f"{self._campaign.id} {chore.positions[0]}-{chore.positions[-1]} {chore.due}"
        for player in self._campaign.players:
            await self._whisper_to(player, chore.positions, key)

    async def _whisper_to(self, player: Player, positions: tuple[int, ...], key: str) -> None:
        found = [entry for position in positions if (entry := await self._timeline.secret_at(position, player))]
        told = [(entry.number, lines) for entry in found if (lines := entries.secret_lines(self._voice, entry, player))]
        account = await self._writer.member_among(player.accounts) if told else None
        if account and not await self._writer.whisper(account, key, [line for _, lines in told for line in lines]):
            results = dict.fromkeys(number for number, _ in told)
            notice = [line for result in results for line in secrets.undelivered(self._voice, player, result)]
            envelope = Envelope(self._room, f"{key} {self._room} {player.id} undelivered")
            await self._writer.send_lines(envelope, list(dict.fromkeys(notice)))

    async def _offer(self, chore: Offer) -> Offer | None:
        """One reaction at a time, so that a result can go between two."""
        card = await self._writer.stored_card(self._campaign.id, chore.message)
        if card is None:
            return None
        view = card.view()
        for button in view.buttons:
            if button.number and button.number >= chore.first_number:
                envelope = Envelope(self._room, f"offer {chore.message}")
                await self._platform.offer(envelope, chore.message, replace(view, buttons=(button,)))
                was_throttled = self._platform.pace(self._room).wait > 0
                return chore if was_throttled else Offer(chore.message, button.number + 1)
        return None

    async def _revise(self, chore: Revision) -> None:
        card = await self._writer.stored_card(self._campaign.id, chore.message)
        removal = Envelope(self._room, f"remove {chore.message}")
        if card and not (chore.removes and await try_call(self._platform.delete(removal, chore.message))):
            await self._writer.edit(chore.message, card, self._voice)
