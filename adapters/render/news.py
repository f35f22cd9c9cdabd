"""What a room is sent from the log and the talk."""

import re
from collections.abc import Sequence

from adapters.campaign.cards import JOIN, Card, Question, join_token
from adapters.campaign.codec import FORMAT
from adapters.campaign.model import Campaign, Player, Tip
from adapters.campaign.records import Announced, CampaignEvent, News, PauseSet, Record, Reminded, Talk, TipGiven
from adapters.platform.views import Button, Line, Span, Style
from adapters.render.entries import entry_lines
from adapters.render.pending import reminder_lines
from adapters.render.questions import questions
from adapters.render.voice import Voice
from engine.events import Asked, MoveMade
from engine.pack.model import Outcome
from engine.prompts import Prompt
from engine.rules.crossed_posts import called_off
from parser.text import Format, pieces

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_SIGNS = {Format.CODE: "`", Format.STRUCK: "~~"}


def record_card(voice: Voice, campaign: Campaign, record: Record) -> Card | None:
    """For a record from a room's timeline. None if it has nothing to show."""
    entry = record.entry
    lines = entry_lines(voice, entry) if entry else []
    lines += [line for change in record.campaign_events for line in _campaign_event_lines(voice, campaign, change)]
    prompts = [event.prompt for event in entry.events if isinstance(event, Asked)] if entry else []
    if not lines and not prompts:
        return None
    if mentions := voice.mentions(_to_notify(campaign, record, prompts)):
        lines[-1] = (*lines[-1], Span(" 🔔"), *mentions)
    asked = questions(voice, campaign, prompts, present=record.player)
    if any(isinstance(each, Announced) and each.news is News.STARTED for each in record.campaign_events):
        asked.append(_invitation_to_join(voice, campaign))
    return Card(
        format=FORMAT,
        lines=tuple(lines),
        questions=tuple(asked),
        result=entry.number if entry else None,
    )


def _invitation_to_join(voice: Voice, campaign: Campaign) -> Question:
    return Question(JOIN.prompt, (), {JOIN.choice: Button(voice.text("choice-join"), join_token(campaign.id), 1)})


def _campaign_event_lines(voice: Voice, campaign: Campaign, change: CampaignEvent) -> list[Line]:
    if isinstance(change, Announced):
        return voice.lines(f"news-{change.news}", **voice.details(change.details))
    if isinstance(change, TipGiven) and change.tip is Tip.HIDDEN_NUMBERS:
        return voice.aside("tip-hidden_numbers")
    return reminder_lines(voice, campaign, change) if isinstance(change, Reminded) else []


def _to_notify(campaign: Campaign, record: Record, prompts: Sequence[Prompt]) -> list[Player]:
    """Whom a record hands the move to: the GM after a miss or in a pause, and a player whose attack it calls off."""
    events = record.entry.events if record.entry else ()
    gms = campaign.present_gms
    if PauseSet(is_paused=True) in record.campaign_events:
        return campaign.gms
    is_miss = any(isinstance(event, MoveMade) and event.outcome is Outcome.MISS for event in events)
    is_asked = any(not prompt.optional and campaign.awaited_for(prompt) == gms for prompt in prompts)
    needs_gm = is_miss and not is_asked and all(gm.id != record.player for gm in gms)
    attackers = called_off(events) - {record.player}
    return [each for each in campaign.players if not each.away and (each.id in attackers or (needs_gm and each.is_gm))]


def talk_lines(voice: Voice, talk: Talk, longest: int | None = None) -> list[Line]:
    """A speaker's words under their name. Each line is marked as a quotation, so that none can pass for the bot's."""
    speaker = talk.character or (f"{talk.name} ({voice.text('gm')})" if talk.is_gm else talk.name)
    first, *rest = _lines(talk, len(talk.text) if longest is None else longest)
    opening = (Span("💬 "), Span(speaker, Style.STRONG), Span(" " if talk.emoted else ": "), *first)
    return [opening, *((Span("│ "), *line) for line in rest)]


def _lines(talk: Talk, longest: int) -> list[Line]:
    """A platform's strike-through, quotation or code is given the signs that one would type for it."""
    lines: list[list[Span]] = [[]]
    for piece in pieces(talk.text, talk.formatting, longest):
        style = Style.SPOILER if Format.SPOILER in piece.formats else Style.PLAIN
        for place, words in enumerate(_LINE_BREAK.split(piece.text)):
            if place:
                lines.append([])
            if words and not lines[-1] and Format.QUOTE in piece.formats:
                lines[-1].append(Span("> "))
            if words:
                lines[-1].append(Span(_signed(words, piece.formats), style))
    if len(talk.text.rstrip()) > longest:
        lines[-1].append(Span("…"))
    return [tuple(line) for line in lines]


def _signed(words: str, formats: frozenset[Format]) -> str:
    for kind, sign in _SIGNS.items():
        if kind in formats and (core := words.strip()):
            words = words.replace(core, f"{sign}{core}{sign}", 1)
    return words
