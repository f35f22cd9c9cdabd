"""All sending to one room. A worker runs only while it has something to send, and a throttled one delays no other."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from dataclasses import replace
from typing import NamedTuple, Protocol

import msgspec

from adapters.campaign.cards import card
from adapters.campaign.codec import encode
from adapters.campaign.model import Seat
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery import unlinked_rooms
from adapters.delivery.chore_runner import ChoreRunner
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.delivery.log_reader import LogReader
from adapters.delivery.message_writer import MessageWriter
from adapters.delivery.replies import AddressedReplies
from adapters.delivery.status_board import StatusBoard
from adapters.history.timeline import Audience, Timeline
from adapters.ids import CampaignId, RoomId, platform_of
from adapters.platform.protocol import Envelope, Platform, RoomGone, RoomMoved
from adapters.platform.views import View
from adapters.render import secrets, sheets
from adapters.render.voice import Voice

log = logging.getLogger(__name__)
_MOST_REPLIES = 200
_MOST_FILES = 8


class RoomMover(Protocol):
    async def follow(self, chat: RoomId, successor: RoomId) -> None:
        """Move a chat's seats to the id that the platform has given it."""


class _Progress(NamedTuple):
    campaign: CampaignId
    seat: Seat
    cursor: Cursor


class _Work(NamedTuple):
    loaded: Loaded
    audience: Audience
    status: View | None
    """What the pinned status should show, if it may be edited now."""


class _Dropped(NamedTuple):
    """The replies for which there was no room."""

    latest: AddressedReplies
    number: int


class RoomWorker:
    def __init__(
        self, repository: Repository, platform: Platform, room: RoomId, mover: RoomMover, status_pause: float
    ) -> None:
        self.writer = MessageWriter(repository, platform, room)
        self.parked = False
        self.tasks: set[asyncio.Task[None]] = set()
        """The worker's own, and one for each file on its way."""
        self._running: asyncio.Task[None] | None = None
        self._is_heard_from = False
        self._repository, self._platform, self.room = repository, platform, room
        self._mover = mover
        self._replies: deque[AddressedReplies] = deque()
        self._dropped: _Dropped | None = None
        self._has_news = False
        self._must_read = True
        self._progress: _Progress | None = None
        self._status_pause = status_pause
        self._status_timer: asyncio.TimerHandle | None = None
        self._spare_timer: asyncio.TimerHandle | None = None
        self._status: View | None = None

    @property
    def is_idle(self) -> bool:
        """Whether it has nothing to send, and knows of no seat."""
        return not (self.tasks or self._replies or self._progress or self._status_timer)

    def has_sent(self, loaded: Loaded) -> bool:
        if self._progress is None or self._replies:
            return False
        campaign, _, cursor = self._progress
        return (campaign, cursor.position, cursor.story) == (loaded.campaign.id, loaded.position, loaded.last_talk)

    def wake(self, addressed: AddressedReplies | None = None, *, reread: bool = False) -> None:
        """`reread` is for news that only the store has. Our own commits are still in memory."""
        if addressed and len(self._replies) < _MOST_REPLIES:
            self._replies.append(addressed)
        elif addressed:
            self._dropped = _Dropped(addressed, self._dropped.number + 1 if self._dropped else 1)
        self._must_read |= reread
        self._has_news = True
        if not self.parked and (self._running is None or self._running.done()):
            self._running = self._start_task(self._run())

    def hand_over(self, successor: "RoomWorker") -> None:
        """Answers that were waiting follow a room to its new id, where the messages that they reply to are not."""
        while self._replies:
            addressed = self._replies.popleft()
            successor.wake(replace(addressed, envelope=Envelope(successor.room, addressed.envelope.key)))

    def resume(self) -> None:
        """The room has been heard from, which outweighs the refusal of any send that began before."""
        was_parked, self.parked, self._is_heard_from = self.parked, False, True
        if was_parked:
            self.wake(reread=True)

    def _start_task(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=f"worker of {self.room}")
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    def stop(self) -> None:
        self.parked = True
        for task in self.tasks:
            task.cancel()
        for timer in filter(None, (self._status_timer, self._spare_timer)):
            timer.cancel()

    async def _run(self) -> None:
        try:
            while self._has_news and not self.parked:
                self._has_news = self._is_heard_from = False
                try:
                    await self._catch_up()
                except RoomGone as gone:
                    self._park(gone)
        except RoomMoved as moved:
            await self._mover.follow(self.room, moved.successor)
            self.parked = True  # if it could not follow, each sweep would only be refused again
        except Exception:
            log.exception("sending to %r failed, and the next sweep tries again", self.room)

    def _park(self, gone: RoomGone) -> None:
        if self._is_heard_from:
            self._has_news = True
            return
        log.warning("%r is parked until it is heard from: %s", self.room, gone)
        self.parked = True
        self._replies.clear()
        self._dropped = None

    async def _catch_up(self) -> None:
        """Answers go after the results that came before them, and go even if the log cannot."""
        waiting = len(self._replies)
        try:
            if (pause := await self._deliver_log()) is not None:
                self._has_news = True
                await asyncio.sleep(pause)
                return
        except (RoomGone, RoomMoved):
            raise
        except Exception:
            log.exception("the log cannot be delivered to %r, and the next sweep tries again", self.room)
        for _ in range(waiting):
            addressed = self._replies.popleft()
            try:
                await self._send_replies(addressed)
            except RoomMoved:
                self._replies.appendleft(addressed)
                raise
            if self._has_news and self.writer.pace.is_tight:
                break  # a result waits behind one answer at most
        if self._dropped and not self._replies:
            (latest, number), self._dropped = self._dropped, None
            lines = latest.replies.voice.lines("answers-dropped", count=number)
            await self.writer.send_lines(Envelope(self.room, f"{latest.envelope.key} dropped"), lines)

    async def _deliver_log(self) -> float | None:
        """Results first, and then what can wait. Gives the seconds to pause for, if some results are left."""
        known = self._progress
        self._progress = None  # if the delivery fails halfway, only the store knows how far it got
        cached = known is not None and not self._must_read
        self._must_read = False
        if (work := await self._find_work(cached=cached)) is None:
            return None
        loaded, audience, status = work
        campaign, seat = loaded.campaign, audience.seat
        timeline, voice = Timeline(self._repository, loaded, audience), self._voice(loaded, seat)
        reader = LogReader(self._repository, self.writer, campaign, timeline, voice)
        runner = ChoreRunner(self._platform, self.writer, campaign, timeline, voice)
        is_same_seat = known and (known.campaign, known.seat.id) == (campaign.id, seat.id)
        cursor = await reader.catch_up(known.cursor if known and is_same_seat else None)
        if reader.pause is not None:
            self._progress, self._must_read = _Progress(campaign.id, seat, cursor), True
        elif seat not in campaign.seats:
            await runner.finish(cursor.chores)
            await unlinked_rooms.forget(self._repository, campaign.id, seat)
        else:
            self._progress = await self._do_chores(runner, _Progress(campaign.id, seat, cursor))
            if status and status != self._status:
                await self._refresh_status(campaign.id, status)
        return reader.pause

    async def _do_chores(self, runner: ChoreRunner, progress: _Progress) -> _Progress:
        if not progress.cursor.chores:
            return progress
        left, seconds = await runner.run(progress.cursor.chores, self._must_yield)
        cursor = msgspec.structs.replace(progress.cursor, chores=left)
        if cursor != progress.cursor:
            await self._repository.write_notes(progress.campaign, {cursor_key(progress.seat): encode(cursor)})
        if left:
            self._wake_for_spare_write(seconds)
        return progress._replace(cursor=cursor)

    def _must_yield(self) -> bool:
        """Chores make way for results. They do for answers only under a limit, since otherwise they take no time."""
        return self.writer.pace.is_limited if self._replies else self._has_news

    def _wake_for_spare_write(self, seconds: float) -> None:
        if not seconds:
            self._has_news = True
            return
        if self._spare_timer:
            self._spare_timer.cancel()
        self._spare_timer = asyncio.get_running_loop().call_later(seconds, self.wake)

    async def _find_work(self, *, cached: bool) -> _Work | None:
        """A thousand workers may wait for the platform at once, so none keeps the game while it does."""
        seated = await self._repository.seated(self.room, cached=cached)
        found = (seated[0], Audience(seated[1])) if seated else await unlinked_rooms.find(self._repository, self.room)
        if found is None:
            return None
        loaded, audience = found
        campaign, seat, status = loaded.campaign, audience.seat, None
        has_board = self._platform.traits.pins_status and campaign.game.characters and not seat.out_of_character
        if seated and has_board and not self._status_timer:
            status = View(tuple(sheets.party(self._voice(loaded, seat), campaign)))
        return _Work(replace(loaded, campaign=campaign.roster()), audience, status)

    def _voice(self, loaded: Loaded, seat: Seat) -> Voice:
        return Voice(loaded.pack, seat.language, platform_of(self.room), self._platform.traits)

    def _board(self, campaign: CampaignId) -> StatusBoard:
        return StatusBoard(self._repository, self._platform, self.writer, campaign, self.room)

    async def _refresh_status(self, campaign: CampaignId, status: View) -> None:
        if seconds := self.writer.pace.spare_wait:
            self._pause_status(seconds)
            return
        if await self._board(campaign).refresh(status):
            self._pause_status(self._status_pause)
        self._status = status

    def _pause_status(self, seconds: float) -> None:
        self._status_timer = asyncio.get_running_loop().call_later(seconds, self._end_status_pause)

    def _end_status_pause(self) -> None:
        self._status_timer = None
        self.wake()

    async def _send_replies(self, addressed: AddressedReplies) -> None:
        replies, envelope, cards = addressed.replies, addressed.envelope, addressed.replies.cards
        if replies.checks_privacy_mode and not await self._platform.hears_talk(self.room):
            cards = [*cards, card(replies.voice.lines("deaf"))]
        files = replies.files
        if files and len(self.tasks) > _MOST_FILES:  # each keeps a copy of its campaign for as long as it waits
            cards, files = [*cards, card(replies.voice.lines("files-waiting"))], []
        for number, each in enumerate(cards):
            message = await self.writer.reply(
                addressed.campaign, replace(envelope, key=f"{envelope.key} {number}"), each, replies.voice
            )
            is_seated = self._progress is not None and self._progress.campaign == addressed.campaign
            if (
                replies.shows_party
                and is_seated
                and message
                and addressed.campaign
                and self._platform.traits.pins_status
            ):
                await self._board(addressed.campaign).adopt(message)
        for number, job in enumerate(files):
            self._start_task(
                self.writer.send_file(replace(envelope, key=f"{envelope.key} file {number}"), job, replies.voice)
            )
        asker = addressed.asker
        if replies.whisper and asker and not await self.writer.whisper(asker, envelope.key, replies.whisper):
            notice = secrets.undelivered(replies.voice, None, None)
            await self.writer.send_lines(replace(envelope, key=f"{envelope.key} undelivered"), notice)
