"""Whose move it is, as one message and as reminders."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from adapters.campaign.cards import Card, card
from adapters.campaign.model import Campaign, Player, Seat
from adapters.campaign.records import Reminded, Turn
from adapters.platform.views import Line, Span, Style
from adapters.render.questions import out_of_context, questions
from adapters.render.voice import Voice, plain
from engine.ids import PlayerId
from engine.prompts import Prompt

_PROMPTS_ASKED_AGAIN = 6
_QUOTATIONS = ("quote", "wording")


def pending_card(
    voice: Voice,
    campaign: Campaign,
    turns: Mapping[PlayerId | None, Turn],
    *,
    seat: Seat,
    asker: Player | None,
    now: int,
    with_choices: bool,
) -> Card:
    """The turns, and then the open prompts. The first few of those get their choices back."""
    prompts = [_as_seen_from(seat, prompt) for prompt in campaign.game.prompts]
    waiting = [prompt for prompt in prompts if not prompt.optional]
    again = _worth_asking(campaign, prompts, turns.get(None), asker) if with_choices else []
    lines = voice.heading("pending" if turns or waiting else "pending-nobody")
    for player, turn in turns.items():
        owed = Span(f" · {_owed(voice, turn, 'pending')}")
        lines.append((*_entry(voice, _name(voice, campaign, player), now - turn.since), owed))
    for prompt in waiting:
        if prompt not in again:
            first_line = "".join(span.text for span in out_of_context(voice, campaign, prompt)[0])
            lines += [_prompt_entry(voice, campaign, prompt, now), plain(f"  {first_line}", Style.SOFT)]
    if prompts != campaign.game.prompts:
        lines += voice.aside("pending-withheld")
    asked = []
    made = questions(voice, campaign, again, alone=True, present=asker.id if asker else None)
    for prompt, question in zip(again, made, strict=True):
        entry = () if prompt.optional else (_prompt_entry(voice, campaign, prompt, now),)
        asked.append(replace(question, lines=(*entry, *question.lines), disposable=False))
    return card(lines, *asked)


def reminder_lines(voice: Voice, campaign: Campaign, reminded: Reminded) -> list[Line]:
    lines: list[Line] = []
    for awaited in reminded.awaited:
        if (player := campaign.player(awaited.player)) and (mention := voice.mentions([player])):
            owed = [Span(f" {_owed(voice, awaited.turn, 'reminder')}")] if awaited.turn else []
            asked = [Span(" "), *voice.lines("reminder", count=awaited.prompts)[0]] if awaited.prompts else []
            lines.append((Span("⏰"), *mention, Span(":"), *owed, *asked))
    return lines


def _as_seen_from(seat: Seat, prompt: Prompt) -> Prompt:
    """A prompt from before the room was linked can be answered there, but the talk that it quotes is history."""
    if prompt.id > seat.after_prompt:
        return prompt
    return replace(prompt, details=prompt.details | {key: "…" for key in _QUOTATIONS if key in prompt.details})


def _worth_asking(
    campaign: Campaign, prompts: Sequence[Prompt], gms: Turn | None, asker: Player | None
) -> list[Prompt]:
    """The asker's own come first. What a result only offers the GM is past once the GM has narrated it."""

    def is_theirs(prompt: Prompt) -> bool:
        return asker is not None and (prompt.player or asker.id) == asker.id and campaign.may_answer(asker, prompt)

    def is_past(prompt: Prompt) -> bool:
        return prompt.player is None and prompt.result not in (None, *(gms.results if gms else ()))

    kept = [each for each in prompts if not each.optional or (is_theirs(each) and not is_past(each))]
    return sorted(kept, key=lambda each: (each.optional, not is_theirs(each)))[:_PROMPTS_ASKED_AGAIN]


def _name(voice: Voice, campaign: Campaign, player: PlayerId | None) -> str:
    character = campaign.game.played_by(player) if player else None
    return character.name if character else voice.text("gm")


def _owed(voice: Voice, turn: Turn, place: str) -> str:
    return voice.text(f"{place}-{turn.owed}", results=", ".join(f"#{number}" for number in turn.results))


def _prompt_entry(voice: Voice, campaign: Campaign, prompt: Prompt, now: int) -> Line:
    player = campaign.answerer_of(prompt)
    name = (prompt.who or player.name) if player else voice.text("gm")
    if player and player.away:
        name += f" ({voice.text('party-away')})"
    return _entry(voice, name, now - campaign.waits[prompt.id].asked)


def _entry(voice: Voice, name: str, seconds: int) -> Line:
    return Span(f"• {name}", Style.STRONG), Span(f" · {_waited(voice, seconds)}")


def _waited(voice: Voice, seconds: int) -> str:
    minutes = max(0, seconds) // 60
    hours = minutes // 60
    if hours >= 48:
        return voice.text("waited-days", amount=hours // 24)
    if hours:
        return voice.text("waited-hours", amount=hours)
    return voice.text("waited-minutes", amount=minutes)
