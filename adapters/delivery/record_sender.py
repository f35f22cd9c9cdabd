"""One record in one room: its card, its secrets, and the edits to the cards that it answers."""

import logging

from msgspec.structs import replace

from adapters.campaign.cards import SECRETS, Card, card, token
from adapters.campaign.model import Campaign
from adapters.campaign.records import Record, SeatDropped
from adapters.campaign.repository import Repository
from adapters.delivery.message_writer import MessageWriter, Notes
from adapters.delivery.note_cards import note_card, note_kept_in
from adapters.history.timeline import (
    Moment,
    RecordMoment,
    Timeline,
)
from adapters.ids import MessageId
from adapters.platform.protocol import Envelope
from adapters.platform.views import Button, Line
from adapters.render import entries, news, questions, secrets
from adapters.render.voice import Voice
from engine import events as ev
from engine.rules.choices import NONE
from engine.rules.triggers import OTHER

log = logging.getLogger(__name__)


def dropped_seats(moment: Moment) -> list[int]:
    events = moment.record.campaign_events if isinstance(moment, RecordMoment) else ()
    return [event.seat for event in events if isinstance(event, SeatDropped)]


class RecordSender:
    def __init__(
        self, repository: Repository, writer: MessageWriter, campaign: Campaign, timeline: Timeline, voice: Voice
    ) -> None:
        self._repository, self._writer, self._voice = repository, writer, voice
        self._campaign, self._timeline, self._seat = campaign, timeline, timeline.audience.seat

    async def send(self, moment: RecordMoment, notes: Notes) -> None:
        """`notes` are written once all of it has gone out, or if the room has nothing to be shown."""
        position, record = moment.position, moment.record
        # The time tells this record from the one that had its position before an older export was brought back.
        stamp = f"{self._campaign.id} {position} {record.at}"
        key = f"{stamp} {self._seat.id}"
        answered, revisions = await self._revise_cards(key, record)
        origin = record.origin
        is_from_here = origin is not None and self._seat.is_of(origin.room)
        shown = self._card_for(moment) if is_from_here or not self._seat.out_of_character else None
        if (kept := note_kept_in(moment)) and (is_from_here or not self._seat.out_of_character):
            shown = await note_card(self._writer, self._campaign, self._timeline, self._voice, kept)
        if self._seat.id in dropped_seats(moment):
            shown = card(self._voice.lines("room-unlinked"))
        if shown is None:
            await self._repository.write_notes(self._campaign.id, notes | revisions)
            return
        reply_to: MessageId | None = None
        thread: MessageId | None = None
        if answered:
            reply_to, thread = answered.reply_to, answered.thread
        elif origin and origin.room == self._seat.room:  # a message does not move with its room
            reply_to, thread = origin.message, origin.thread
        if moment.has_secrets and not self._voice.traits.has_buttons:  # before the cursor moves, or a crash loses them
            shown = replace(shown, lines=(*shown.lines, *await self._whisper_secrets(stamp, position)))
        envelope = Envelope(self._seat.room, key, reply_to, thread)
        await self._writer.send(self._campaign.id, envelope, shown, notes | revisions, self._voice)

    def _card_for(self, moment: RecordMoment) -> Card | None:
        position = moment.position
        try:
            shown = news.record_card(self._voice, self._campaign, moment.record)
            if shown and moment.has_secrets and self._voice.traits.has_buttons:
                button = Button(self._voice.text("secret-button"), token(self._campaign.id, SECRETS, position))
                return replace(shown, secret_button=button)
        except Exception:
            log.exception("record %d of %s cannot be worded", position, self._campaign.id)
            return card(self._voice.lines("unshowable"))
        return shown

    async def _whisper_secrets(self, key: str, position: int) -> list[Line]:
        """To their readers who are in this room. Gives what the room is to be told of those that did not arrive."""
        notices: list[Line] = []
        for player in self._campaign.players:
            if (entry := await self._timeline.secret_at(position, player)) is None:
                continue
            lines = entries.secret_lines(self._voice, entry, player)
            account = await self._writer.member_among(player.accounts) if lines else None
            if account and not await self._writer.whisper(account, key, lines):
                notices += secrets.undelivered(self._voice, player, entry.number)
        return notices

    async def _revise_cards(self, key: str, record: Record) -> tuple[Card | None, Notes]:
        """Show answers and closings on the cards that asked. Also gives the card that this record answers."""
        cards: dict[MessageId, Card] = {}
        answered, notes = None, Notes()
        for event in record.entry.events if record.entry else ():
            if not isinstance(event, ev.Picked | ev.Closed):
                continue
            for message, stored in (await self._writer.cards_with(self._campaign.id, event.prompt)).items():
                current = cards.get(message, stored)
                if isinstance(event, ev.Picked):
                    answered = answered or stored
                    cards[message] = current.with_question(event.prompt, picked=event.choice)
                else:
                    cards[message] = current.with_question(event.prompt, ending=questions.ending(self._voice, event))
                    notes |= self._writer.forget(event.prompt)
        for message, revised in cards.items():
            needless = all(each.disposable and each.picked in ((NONE,), (OTHER,)) for each in revised.questions)
            notes |= await self._writer.revise(key, message, revised, remove=needless)
        return answered, notes
