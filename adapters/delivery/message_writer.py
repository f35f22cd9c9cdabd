"""Sending, editing and remembering the cards of one room."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import TypeVar

import msgspec

from adapters.campaign.cards import Card
from adapters.campaign.codec import decode, encode
from adapters.campaign.repository import Repository
from adapters.delivery.replies import FileJob
from adapters.ids import AccountId, CampaignId, MessageId, RoomId, platform_of
from adapters.platform.protocol import Envelope, Pace, Platform, Rejected, RoomGone, RoomMoved, TooLarge, TryLater
from adapters.platform.views import Line, View
from adapters.render.voice import Voice
from adapters.retry import with_retry
from engine.ids import PromptId

log = logging.getLogger(__name__)
Notes = dict[str, bytes | None]
_WAIT_FOR_SEND = 3.0
_FILE_SECONDS = 150
_COPIES_KEPT_CURRENT = 3
_MESSAGES_IN_VIEW = 3
_SECONDS_IN_VIEW = 60
_Answer = TypeVar("_Answer")


class Postponed(Exception):
    """The platform takes no write just now, and nothing was sent."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


async def try_call(call: Awaitable[object], failures: tuple[type[Exception], ...] = (Rejected,)) -> bool:
    """Returns whether it worked. A failure is logged and left, so that it holds up nothing else."""
    try:
        await call
    except failures as failure:
        log.warning("given up: %s", failure)
        return False
    return True


def _view(card: Card, voice: Voice) -> View:
    view = card.view()
    return replace(view, hint=voice.aside("how-to-answer")[0]) if card.is_open and view.buttons else view


async def _write(call: Callable[[], Awaitable[_Answer]], *, may_postpone: bool) -> _Answer:
    """Only a first attempt may be postponed: after a failure of any other kind, the write may have been made."""
    if may_postpone:
        try:
            return await call()
        except TryLater as refusal:
            if refusal.seconds:
                raise Postponed(refusal.seconds) from None
            log.warning("trying a write again: %s", refusal)
    return await with_retry(call)


class MessageWriter:
    def __init__(self, repository: Repository, platform: Platform, room: RoomId) -> None:
        self._repository = repository
        self._platform = platform
        self._room = room
        self.sending = asyncio.Lock()
        """Held from the sending of a card until it is stored."""
        self._sending_file = asyncio.Lock()
        self._latest: deque[tuple[MessageId, float]] = deque(maxlen=_MESSAGES_IN_VIEW)
        """The last messages that were sent, each with its time."""
        self._last_extended: MessageId | None = None

    @property
    def pace(self) -> Pace:
        return self._platform.pace(self._room)

    def is_in_view(self, message: MessageId) -> bool:
        """Whether people are likely to notice a change to it."""
        return any(each == message and time.monotonic() - at < _SECONDS_IN_VIEW for each, at in self._latest)

    def _card_key(self, message: MessageId) -> str:
        return f"card:{self._room} {message}"

    def _prompt_key(self, prompt: PromptId) -> str:
        return f"prompt:{self._room} {prompt}"

    async def stored_card(self, campaign: CampaignId, message: MessageId) -> Card | None:
        data = await self._repository.note(campaign, self._card_key(message))
        return decode(data, Card) if data else None

    async def card_of(self, campaign: CampaignId, message: MessageId) -> Card | None:
        """For an answer, which can reach us before our own send has returned and its card is stored."""
        if message != self._last_extended and (card := await self.stored_card(campaign, message)):
            return card
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_FOR_SEND), self.sending:
                pass
        return await self.stored_card(campaign, message)

    async def cards_with(self, campaign: CampaignId, prompt: PromptId) -> dict[MessageId, Card]:
        listed = await self._repository.note(campaign, self._prompt_key(prompt))
        messages = msgspec.json.decode(listed, type=list[MessageId]) if listed else []
        found = await self._repository.notes(campaign, [self._card_key(each) for each in messages]) if messages else []
        return {message: decode(data, Card) for message, data in zip(messages, found, strict=True) if data}

    async def send_view(
        self, envelope: Envelope, view: View, voice: Voice | None = None, *, may_postpone: bool = False
    ) -> MessageId | None:
        """Returns the id of the last page, which has the buttons. With a voice, the room is told of a rejection."""
        message, is_whole = None, True
        for number, page in enumerate(view.pages(self._platform.traits.longest_message)):
            send = partial(self._platform.send, replace(envelope, key=f"{envelope.key} {number}"), page)
            try:
                message = await _write(send, may_postpone=may_postpone and not number)
            except Rejected as rejection:
                log.error("%r was not sent: %s", envelope.key, rejection)
                message, is_whole = None, False
        if voice and not is_whole:
            await self.send_lines(Envelope(envelope.room, f"{envelope.key} rejected"), voice.lines("message-rejected"))
        return message

    async def send_lines(self, envelope: Envelope, lines: list[Line]) -> None:
        await self.send_view(envelope, View(tuple(lines)))

    async def post(
        self, envelope: Envelope, card: Card, voice: Voice, *, may_postpone: bool = False
    ) -> MessageId | None:
        """Send a card. It can be answered once the `notes_for` it are stored."""
        message = await self.send_view(envelope, _view(card, voice), voice, may_postpone=may_postpone)
        if message:
            self._latest.append((message, time.monotonic()))
        return message

    async def reply(
        self, campaign: CampaignId | None, envelope: Envelope, card: Card, voice: Voice
    ) -> MessageId | None:
        """Send and store a card that is not in the log."""
        if not (card.questions or card.result):
            return await self.post(envelope, card, voice)
        async with self.sending:
            message = await self.post(envelope, card, voice)
            if campaign and message:
                kept = msgspec.structs.replace(card, reply_to=envelope.reply_to, thread=envelope.thread)
                await self._repository.write_notes(campaign, await self.notes_for(campaign, message, kept))
        if message and card.questions and not self._platform.traits.has_buttons:
            await try_call(with_retry(self._platform.offer, envelope, message, card.view()))
        return message

    async def edit(self, message: MessageId, card: Card, voice: Voice) -> bool:
        """One attempt to make a message show a card. Returns whether the platform took it."""
        page = _view(card, voice).pages(self._platform.traits.longest_message)[-1]
        envelope = Envelope(self._room, f"edit {sha256(encode(card)).hexdigest()}")
        return await try_call(self._platform.edit(envelope, message, page))

    async def extend(self, message: MessageId, card: Card, voice: Voice, *, may_postpone: bool) -> bool:
        """An edit that brings a result, and so is tried until it is answered."""
        self._last_extended = message
        return await _write(partial(self.edit, message, card, voice), may_postpone=may_postpone)

    async def notes_for(self, campaign: CampaignId, message: MessageId, card: Card) -> Notes:
        if not card.questions:
            return self.card_note(message, Card(format=card.format, result=card.result)) if card.result else {}
        notes = self.card_note(message, card)
        for prompt in (question.prompt for question in card.questions if question.ending is None):
            earlier = [each for each in await self.cards_with(campaign, prompt) if each != message]
            notes[self._prompt_key(prompt)] = encode([*earlier[: _COPIES_KEPT_CURRENT - 1], message])
        return notes

    def card_note(self, message: MessageId, card: Card) -> Notes:
        return {self._card_key(message): encode(card)}

    async def send_file(self, envelope: Envelope, job: FileJob, voice: Voice) -> None:
        """A room's files are made one at a time, and each only once. The room is told of one that will not go."""
        async with self._sending_file:
            try:
                file = await job.make()
                async with asyncio.timeout(_FILE_SECONDS):
                    await with_retry(self._platform.send_file, envelope, file)
                return
            except TooLarge:
                lines = voice.lines("file-too-large-to-send", name=file.name, megabytes=f"{len(file.data) / 1e6:.1f}")
            except Exception:
                log.exception("the file for %r was not sent", envelope.key)
                lines = voice.lines("file-not-sent")
        await try_call(self.send_lines(envelope, lines), (RoomGone, RoomMoved))

    def forget(self, prompt: PromptId) -> Notes:
        return {self._prompt_key(prompt): None}

    async def member_among(self, accounts: Iterable[AccountId]) -> AccountId | None:
        """The first of them that is in the room now."""
        for account in accounts:
            is_ours = platform_of(account) == platform_of(self._room)
            if is_ours and await with_retry(self._platform.has_member, self._room, account):
                return account
        return None

    async def whisper(self, account: AccountId, key: str, lines: list[Line]) -> bool:
        """Returns whether all of it went. No failure is let through, since it says nothing about this room."""
        for number, page in enumerate(View(tuple(lines)).pages(self._platform.traits.longest_message)):
            call = with_retry(self._platform.whisper, account, f"{key} {account} {number}", page)
            if not await try_call(call, (Exception,)):
                return False
        return True
