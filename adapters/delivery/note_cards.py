"""What a room is sent of a new note. Of a secret one it is told nothing, and of a whisper only whom to."""

from adapters.campaign.cards import SECRETS, Card, card, token
from adapters.campaign.model import Campaign
from adapters.campaign.records import NoteKept
from adapters.delivery.message_writer import MessageWriter
from adapters.history.timeline import RecordMoment, Timeline
from adapters.platform.views import Button, Span
from adapters.render.quotations import Quoter
from adapters.render.voice import Voice


def note_kept_in(moment: RecordMoment) -> NoteKept | None:
    return next((each for each in moment.record.campaign_events if isinstance(each, NoteKept)), None)


async def note_card(
    writer: MessageWriter, campaign: Campaign, timeline: Timeline, voice: Voice, kept: NoteKept
) -> Card | None:
    """On a platform with no buttons, this also sends a whisper to its reader, if they are in the room."""
    seat = timeline.audience.seat
    quoter = Quoter(voice, seat, campaign.options.reminders.zone)
    if (reader := campaign.player(kept.whispered_to)) is None:
        notes = await timeline.notes([kept.number])
        # The room where it was written has all of it just above.
        return card(quoter.note(notes[0], whole=not seat.is_of(notes[0].room))) if notes else None
    if not (whispers := await timeline.in_private(reader).notes([kept.number])):
        return None
    [whisper] = whispers
    [heading] = voice.lines("whisper-sent")
    lines = [(*heading, *(voice.mentions([reader]) or (Span(f" {reader.name}"),)))]
    if voice.traits.has_buttons:
        button = Button(voice.text("secret-button"), token(campaign.id, SECRETS, whisper.position))
        return card(lines, secret_button=button)
    account, key = await writer.member_among(reader.accounts), f"{campaign.id} note {whisper.number} {whisper.at}"
    if account and not await writer.whisper(account, key, quoter.note(whisper, whole=True)):
        lines += [*voice.lines("secret-undelivered"), *voice.lines("whisper-read", number=str(whisper.number))]
    return card(lines)
