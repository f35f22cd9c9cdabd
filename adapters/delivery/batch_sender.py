"""One batch in one room: a message or an edit now, and the chores that it leaves for later."""

from contextlib import nullcontext
from dataclasses import dataclass, field

from msgspec.structs import replace

from adapters.campaign.cards import Card
from adapters.campaign.codec import encode
from adapters.campaign.model import Seat
from adapters.campaign.repository import Repository
from adapters.delivery.batch import Batch, fits
from adapters.delivery.chores import Chore, Offer, Revision, Whisper, in_order
from adapters.delivery.cursors import Cursor, cursor_key
from adapters.delivery.message_writer import MessageWriter, Notes, Postponed
from adapters.history.timeline import RecordMoment
from adapters.ids import CampaignId, MessageId
from adapters.platform.protocol import Envelope
from adapters.render import questions
from adapters.render.voice import Voice
from engine import events as ev
from engine.rules.choices import NONE
from engine.rules.triggers import OTHER

_SECRET_WAITS_SECONDS = 60


@dataclass(slots=True)
class _Changes:
    """What a batch does to a room's messages."""

    chores: list[Chore]
    new: Card | None = None
    revised: dict[MessageId, Card] = field(default_factory=dict)
    answered: MessageId | None = None
    """The earlier message whose question the first part that is shown answers."""
    notes: Notes = field(default_factory=Notes)


class BatchSender:
    """A message's key must mean the same results after a crash, or Matrix would show some twice or drop some.

    So the cursor is saved with the extent of a batch before it goes, unless that is one record in a new message.
    """

    def __init__(
        self, repository: Repository, writer: MessageWriter, campaign: CampaignId, seat: Seat, voice: Voice
    ) -> None:
        self._repository, self._writer, self._voice = repository, writer, voice
        self._campaign, self._seat = campaign, seat

    async def send(self, batch: Batch, start: Cursor, end: Cursor, *, is_resumed: bool) -> Cursor:
        """Gives `end` with the chores that are left. `is_resumed` says that the batch may have gone out already."""
        changes = await self._changes_by(batch, start)
        is_answerable = changes.new and (changes.new.questions or changes.new.result)
        async with self._writer.sending if is_answerable else nullcontext():
            if changes.new:
                await self._deliver(batch, changes.new, changes, start, is_resumed=is_resumed)
            for message, card in changes.revised.items():
                changes.notes |= self._writer.card_note(message, card)
                changes.chores.append(Revision(message, removes=_is_needless(card)))
            end = replace(end, chores=in_order(changes.chores))
            await self._save(end, changes.notes)
        return end

    async def _deliver(self, batch: Batch, new: Card, changes: _Changes, start: Cursor, *, is_resumed: bool) -> None:
        editing = start.editing if is_resumed else self._message_to_extend(batch, changes)
        if (plan := _plan(batch, start, editing)) != start:
            await self._save(plan)
        try:
            message, shown = await self._show(batch, new, changes, editing, may_postpone=not is_resumed)
        except Postponed:
            if plan != start:
                await self._save(start)
            raise
        if message:
            changes.revised.pop(message, None)
            changes.chores = [chore for chore in changes.chores if chore != Revision(message)]
            changes.notes |= await self._writer.notes_for(self._campaign, message, shown)
        changes.chores += self._chores_after(batch, message, new, shown)

    async def _save(self, cursor: Cursor, notes: Notes | None = None) -> None:
        await self._repository.write_notes(self._campaign, {**(notes or {}), cursor_key(self._seat): encode(cursor)})

    async def _changes_by(self, batch: Batch, start: Cursor) -> _Changes:
        changes = _Changes(list(start.chores))
        for part in batch.parts:
            entry = part.moment.record.entry if isinstance(part.moment, RecordMoment) else None
            for event in entry.events if entry else ():
                if isinstance(event, ev.Picked | ev.Closed):
                    await self._mark(changes, event, is_first_shown=bool(part.card and not changes.new))
            if part.card:
                changes.new = changes.new.joined(part.card) if changes.new else part.card
        return changes

    async def _mark(self, changes: _Changes, event: ev.Picked | ev.Closed, *, is_first_shown: bool) -> None:
        """Show an answer or a closing on the cards that asked, of which the batch's own may be one."""
        picked = event.choice if isinstance(event, ev.Picked) else None
        ending = questions.ending(self._voice, event) if isinstance(event, ev.Closed) else None
        if changes.new:
            changes.new = changes.new.with_question(event.prompt, picked=picked, ending=ending)
        for message, stored in (await self._writer.cards_with(self._campaign, event.prompt)).items():
            current = changes.revised.get(message, stored)
            changes.revised[message] = current.with_question(event.prompt, picked=picked, ending=ending)
            if picked and is_first_shown:
                changes.answered = changes.answered or message
        if ending:
            changes.notes |= self._writer.forget(event.prompt)

    def _message_to_extend(self, batch: Batch, changes: _Changes) -> MessageId | None:
        """Under a limit, a follow-up goes into its result's message, which one write then also shows as answered.

        An edit notifies nobody and does not scroll, so that message must be in view, and nobody may be called on.
        """
        first, *rest = batch.shown
        entry = first.moment.record.entry if isinstance(first.moment, RecordMoment) else None
        message, new = changes.answered, changes.new
        if rest or not (entry and entry.continues and message and new and self._writer.pace.is_limited):
            return None
        is_quiet = not any(span.mention for line in new.view().lines for span in line)
        has_room = fits(changes.revised[message].joined(new), self._voice.traits.longest_message)
        return message if is_quiet and has_room and self._writer.is_in_view(message) else None

    async def _show(
        self, batch: Batch, new: Card, changes: _Changes, editing: MessageId | None, *, may_postpone: bool
    ) -> tuple[MessageId | None, Card]:
        """Gives the message that has the batch, and its whole card."""
        if editing and editing in changes.revised:
            extended = changes.revised[editing].joined(new)
            if await self._writer.extend(editing, extended, self._voice, may_postpone=may_postpone):
                return editing, extended
        first = batch.shown[0]
        reply_to, thread = first.reply_to, first.thread
        if changes.answered:
            reply_to, thread = changes.revised[changes.answered].reply_to, changes.revised[changes.answered].thread
        envelope = Envelope(self._seat.room, self._key(batch), reply_to, thread)
        shown = replace(new, reply_to=None if new.is_merged else reply_to, thread=thread)
        message = await self._writer.post(envelope, shown, self._voice, may_postpone=may_postpone)
        return message, shown

    def _key(self, batch: Batch) -> str:
        """The time tells a record from the one that had its position before an older export was brought back."""
        for part in batch.shown:
            if isinstance(part.moment, RecordMoment):
                return f"{self._campaign} {part.moment.position} {part.moment.record.at} {self._seat.id}"
        first, last = batch.talk[0], batch.talk[-1]
        return f"{self._campaign} {self._seat.id} story {first.sequence}-{last.sequence} {first.talk.at}"

    def _chores_after(self, batch: Batch, message: MessageId | None, new: Card, shown: Card) -> list[Chore]:
        if self._voice.traits.has_buttons:
            return []
        moments = [part.moment for part in batch.shown if isinstance(part.moment, RecordMoment)]
        chores: list[Chore] = [Whisper((each.position,), _due(each)) for each in moments if each.has_secrets]
        if message and new.is_open:
            chores.append(Offer(message, first_number=shown.last_number - new.last_number + 1))
        return chores


def _plan(batch: Batch, start: Cursor, editing: MessageId | None) -> Cursor:
    records, talk = batch.records, batch.talk
    if not talk and not editing and batch.shown == batch.parts[-1:]:
        return start
    position, story = records[-1].position if records else 0, talk[-1].sequence if talk else 0
    return replace(start, sending_position=position, sending_story=story, editing=editing)


def _due(moment: RecordMoment) -> int:
    """A secret roll is itself a result, and waits for nothing."""
    events = moment.record.entry.events if moment.record.entry else ()
    is_roll = any(isinstance(event, ev.Noted) and event.note is ev.Note.SECRET_ROLL for event in events)
    return moment.record.at + (0 if is_roll else _SECRET_WAITS_SECONDS)


def _is_needless(card: Card) -> bool:
    return not card.is_merged and all(each.disposable and each.picked in ((NONE,), (OTHER,)) for each in card.questions)
