"""Sending, editing and remembering the cards of one room."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import replace

import msgspec

from adapters.campaign.cards import Card
from adapters.campaign.codec import decode, encode
from adapters.campaign.repository import Repository
from adapters.delivery.replies import FileJob
from adapters.ids import AccountId, CampaignId, MessageId, RoomId, platform_of
from adapters.platform.protocol import Envelope, Platform, Rejected, RoomGone, RoomMoved, TooLarge
from adapters.platform.views import Line, View
from adapters.render.voice import Voice
from adapters.retry import with_retry
from engine.ids import PromptId

log = logging.getLogger(__name__)
Notes = dict[str, bytes | None]
_WAIT_FOR_SEND = 3.0
_FILE_SECONDS = 150
_COPIES_KEPT_CURRENT = 3


async def try_call(call: Awaitable[object], failures: tuple[type[Exception], ...] = (Rejected,)) -> bool:
    """Returns whether it worked. A failure is logged and left, so that it holds up nothing else."""
    try:
        await call
    except failures as failure:
        log.warning("given up: %s", failure)
        return False
    return True


class MessageWriter:
    def __init__(self, repository: Repository, platform: Platform, room: RoomId) -> None:
        self._repository = repository
        self._platform = platform
        self._room = room
        self._sending = asyncio.Lock()
        self._sending_file = asyncio.Lock()

    def _card_key(self, message: MessageId) -> str:
        return f"card:{self._room} {message}"

    def _prompt_key(self, prompt: PromptId) -> str:
        return f"prompt:{self._room} {prompt}"

    async def card_of(self, campaign: CampaignId, message: MessageId) -> Card | None:
        data = await self._repository.note(campaign, self._card_key(message))
        if data is None:
            # A quick reaction can reach us before our own send has returned the message's id.
            with suppress(TimeoutError):
                async with asyncio.timeout(_WAIT_FOR_SEND), self._sending:
                    pass
            data = await self._repository.note(campaign, self._card_key(message))
        return decode(data, Card) if data else None

    async def cards_with(self, campaign: CampaignId, prompt: PromptId) -> dict[MessageId, Card]:
        listed = await self._repository.note(campaign, self._prompt_key(prompt))
        messages = msgspec.json.decode(listed, type=list[MessageId]) if listed else []
        found = await self._repository.notes(campaign, [self._card_key(each) for each in messages]) if messages else []
        return {message: decode(data, Card) for message, data in zip(messages, found, strict=True) if data}

    async def send_view(self, envelope: Envelope, view: View, voice: Voice | None = None) -> MessageId | None:
        """Returns the id of the last page, which has the buttons. With a voice, the room is told of a rejection."""
        message, is_whole = None, True
        for number, page in enumerate(view.pages(self._platform.traits.longest_message)):
            try:
                message = await with_retry(self._platform.send, replace(envelope, key=f"{envelope.key} {number}"), page)
            except Rejected as rejection:
                log.error("%r was not sent: %s", envelope.key, rejection)
                message, is_whole = None, False
        if voice and not is_whole:
            await self.send_lines(Envelope(envelope.room, f"{envelope.key} rejected"), voice.lines("message-rejected"))
        return message

    async def send_lines(self, envelope: Envelope, lines: list[Line]) -> None:
        await self.send_view(envelope, View(tuple(lines)))

    async def send(
        self, campaign: CampaignId | None, envelope: Envelope, card: Card, notes: Notes, voice: Voice
    ) -> MessageId | None:
        """Send a card and store it. `notes` move a cursor, so they are written once all of it has gone out."""
        view = card.view()
        is_answerable = card.questions or card.result
        needs_offer = card.questions and not self._platform.traits.has_buttons
        async with self._sending if is_answerable else nullcontext():
            message = await self.send_view(envelope, view, voice)
            kept = Notes()
            if campaign and message and is_answerable:
                kept = await self._notes_for(campaign, message, envelope, card)
            await self._write_notes(campaign, kept if needs_offer else notes | kept)
        if needs_offer:  # the card is stored by now, since the first reaction may be used before the last is there
            if message:
                await try_call(with_retry(self._platform.offer, envelope, message, view))
            await self._write_notes(campaign, notes)
        return message

    async def _write_notes(self, campaign: CampaignId | None, notes: Notes) -> None:
        if campaign and notes:
            await self._repository.write_notes(campaign, notes)

    async def _notes_for(self, campaign: CampaignId, message: MessageId, envelope: Envelope, card: Card) -> Notes:
        if not card.questions:
            return {self._card_key(message): encode(Card(format=card.format, result=card.result))}
        kept = msgspec.structs.replace(card, reply_to=envelope.reply_to, thread=envelope.thread)
        notes: Notes = {self._card_key(message): encode(kept)}
        for question in card.questions:
            earlier = [each for each in await self.cards_with(campaign, question.prompt) if each != message]
            notes[self._prompt_key(question.prompt)] = encode([*earlier[: _COPIES_KEPT_CURRENT - 1], message])
        return notes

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

    async def revise(self, key: str, message: MessageId, card: Card, *, remove: bool = False) -> Notes:
        """Edit a card that was sent, and give the note that records it."""
        envelope = Envelope(self._room, f"{key} {message}")
        if not (remove and await try_call(with_retry(self._platform.delete, envelope, message))):
            page = card.view().pages(self._platform.traits.longest_message)[-1]
            await try_call(with_retry(self._platform.edit, envelope, message, page))
        return {self._card_key(message): encode(card)}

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
