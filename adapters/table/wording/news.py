"""What a room is sent from the log and the story stream."""

from adapters.table.contract.view import Line, Span, Style
from adapters.table.state.campaign import Campaign
from adapters.table.state.cards import Card
from adapters.table.state.formats import FORMAT
from adapters.table.state.records import Announced, Arrangement, Record, Reminded, Said
from adapters.table.wording.entries import entry_lines
from adapters.table.wording.questions import questions
from adapters.table.wording.voice import Voice, plain
from engine.events import Asked


def record_card(voice: Voice, campaign: Campaign, record: Record) -> Card | None:
    """None if the record has nothing to show to a room."""
    entry = record.entry.seen_by() if record.entry else None
    lines = entry_lines(voice, entry) if entry else []
    lines += [line for arrangement in record.arrangements for line in _arranged(voice, campaign, arrangement)]
    prompts = [event.prompt for event in entry.events if isinstance(event, Asked)] if entry else []
    if not lines and not prompts:
        return None
    return Card(
        format=FORMAT,
        lines=tuple(lines),
        questions=tuple(questions(voice, campaign, prompts, present=record.player)),
        result=entry.number if entry else None,
    )


def _arranged(voice: Voice, campaign: Campaign, arrangement: Arrangement) -> list[Line]:
    if isinstance(arrangement, Announced):
        return voice.lines(f"news-{arrangement.news}", **voice.details(arrangement.details))
    if not isinstance(arrangement, Reminded):
        return []
    return [
        (Span("⏰"), *mention, Span(": "), *voice.lines("reminder", count=awaited.prompts)[0])
        for awaited in arrangement.awaited
        if (player := campaign.player(awaited.player)) and (mention := voice.mentions([player]))
    ]


def story(voice: Voice, said: Said, longest: int | None = None) -> list[Line]:
    """A speaker's words under their name. Each line is marked as a quotation, so that none can pass for the bot's."""
    speaker = said.character or (f"{said.name} ({voice.text('gm')})" if said.is_gm else said.name)
    text = said.text if longest is None or len(said.text) <= longest else f"{said.text[:longest]}…"
    first, *rest = text.strip().splitlines() or [""]
    opening = (Span("💬 "), Span(speaker, Style.STRONG), Span(f" {first}" if said.emoted else f": {first}"))
    return [opening, *(plain(f"│ {line}") for line in rest)]
