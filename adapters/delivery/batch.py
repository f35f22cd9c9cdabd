"""The stretch of a room's timeline that goes out as one message."""

import logging
from dataclasses import dataclass, field
from functools import reduce

from msgspec.structs import replace

from adapters.campaign.cards import SECRETS, Card, card, token
from adapters.campaign.model import Campaign, Seat
from adapters.campaign.records import SeatDropped
from adapters.history.timeline import Moment, RecordMoment, TalkMoment
from adapters.ids import MessageId
from adapters.platform.views import Button, Style
from adapters.render import news
from adapters.render.voice import Voice
from engine.events import Asked

log = logging.getLogger(__name__)
_MOST_BUTTONS = 40
_MOST_MARKED_SPANS = 70
"""Telegram heeds 100 pieces of formatting in a message, and each answer adds one."""


@dataclass(frozen=True, slots=True)
class Part:
    moment: RecordMoment | TalkMoment
    card: Card | None
    """None if the room has nothing to be shown. The record may still close a question."""
    reply_to: MessageId | None = None
    thread: MessageId | None = None


@dataclass(slots=True)
class Batch:
    parts: list[Part] = field(default_factory=list)

    @property
    def shown(self) -> list[Part]:
        return [part for part in self.parts if part.card]

    @property
    def records(self) -> list[RecordMoment]:
        return [part.moment for part in self.parts if isinstance(part.moment, RecordMoment)]

    @property
    def talk(self) -> list[TalkMoment]:
        return [part.moment for part in self.parts if isinstance(part.moment, TalkMoment)]

    def is_open_to(self, moment: Moment) -> bool:
        """While writes are plentiful, only lines of talk share a message."""
        shown = [part.moment for part in self.shown]
        return not shown or all(isinstance(each, TalkMoment) for each in (*shown, moment))

    def has_room_for(self, part: Part, longest: int) -> bool:
        shown = self.shown
        if not shown or part.card is None:
            return True
        cards = [each.card for each in (*shown, part) if each.card]
        return part.thread == shown[0].thread and fits(reduce(Card.joined, cards), longest)


def fits(merged: Card, longest: int) -> bool:
    """Half of a message stays free for the answers to come, since an edit cannot add a page."""
    view = merged.view()
    marked = sum(
        span.style is not Style.PLAIN or bool(span.mention or span.link) for line in view.lines for span in line
    )
    choices = sum(len(question.buttons) for question in merged.questions) + len(merged.secret_buttons)
    return len(view.pages(longest // 2)) == 1 and marked <= _MOST_MARKED_SPANS and choices <= _MOST_BUTTONS


def dropped_seats(moment: Moment) -> list[int]:
    events = moment.record.campaign_events if isinstance(moment, RecordMoment) else ()
    return [event.seat for event in events if isinstance(event, SeatDropped)]


def concerns(moment: RecordMoment, seat: Seat) -> bool:
    """A room that is out of character is shown only what was asked for there."""
    origin = moment.record.origin
    return not seat.out_of_character or (origin is not None and seat.is_of(origin.room))


def part_for(moment: RecordMoment | TalkMoment, campaign: Campaign, seat: Seat, voice: Voice) -> Part:
    if isinstance(moment, TalkMoment):
        return Part(moment, card(news.talk_lines(voice, moment.talk)))
    origin, shown = moment.record.origin, None
    if seat.id in dropped_seats(moment):
        shown = card(voice.lines("room-unlinked"))
    elif concerns(moment, seat):
        shown = _record_card(moment, campaign, voice)
    if origin and origin.room == seat.room:  # a message does not move with its room
        return Part(moment, shown, origin.message, origin.thread)
    return Part(moment, shown)


def _record_card(moment: RecordMoment, campaign: Campaign, voice: Voice) -> Card | None:
    try:
        shown = news.record_card(voice, campaign, moment.record)
    except Exception:
        log.exception("record %d of %s cannot be worded", moment.position, campaign.id)
        return card(voice.lines("unshowable"))
    if shown is None or (entry := moment.record.entry) is None:
        return shown
    if moment.has_secrets and voice.traits.has_buttons:
        button = Button(voice.text("secret-button"), token(campaign.id, SECRETS, moment.position))
        shown = replace(shown, secret_button=button)
    whose = {event.prompt.id: event.prompt.who for event in entry.events if isinstance(event, Asked)}
    tagged = (
        replace(each, tag=f"#{entry.number}" if entry.number else whose.get(each.prompt, ""))
        for each in shown.questions
    )
    return replace(shown, questions=tuple(tagged))
