"""Prompts as questions with buttons."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from adapters.campaign.cards import Question, token
from adapters.campaign.model import Campaign
from adapters.platform.views import Button, Line, Span
from adapters.render.guides import price
from adapters.render.proposals import alternative_label, approval_lines, modifier_words, proposal_lines
from adapters.render.voice import Voice, plain
from engine.commands import Build, LearnMove, Perform
from engine.events import Closed
from engine.ids import PlayerId
from engine.prompts import Choice, Prompt, Topic
from engine.rules.choices import NONE
from engine.rules.proposals import INSTEAD

_SHOWN_BY_THEIR_RESULT = (Topic.OFFER,)
_ABOUT_A_MOVE = (Topic.DOUBT, Topic.WHICH_MOVE)


def _label(voice: Voice, prompt: Prompt, choice: Choice) -> str:
    if choice.id == NONE and prompt.topic not in _ABOUT_A_MOVE:
        return voice.text("choice-no")
    if choice.id.startswith(INSTEAD) and prompt.topic is Topic.PROPOSAL:
        return alternative_label(voice, prompt, choice)
    if choice.name is None:
        return voice.text(f"choice-{choice.id}", **voice.details(prompt.details))
    name = voice.of(choice.name)
    match choice.command:
        case Perform(attempt=attempt) if prompt.topic is Topic.DOUBT and attempt.stat:
            return f"{name} +{voice.short(attempt.stat)}"
        case Build(draft=draft) if prompt.topic is Topic.CLASS and draft.character_class:
            trade = voice.pack.classes[draft.character_class]
            return f"{name} {trade.damage}"
    return name


def _question(voice: Voice, campaign: Campaign, prompt: Prompt) -> list[Line]:
    if prompt.topic is Topic.PROPOSAL:
        return proposal_lines(voice, prompt)
    if prompt.topic is Topic.APPROVAL:
        return approval_lines(voice, prompt)
    details = voice.details(prompt.details)
    details |= {"who": prompt.who, "picks": prompt.picks}
    details["for"] = "player" if prompt.player else "author" if campaign.answerer_of(prompt) else "gm"
    if prompt.topic is Topic.DOUBT:
        doubts = filter(None, (prompt.details["doubt"], prompt.details.get("also")))
        reasons = (line for doubt in doubts for line in voice.aside(f"doubt-{doubt}", **details))
        quote, question = voice.lines("prompt-doubt", **details)
        return [quote if details["quote"] else voice.lines("prompt-order", **details)[0], *reasons, question]
    if prompt.topic is Topic.CALL and isinstance(call := prompt.choices[0].command, Perform):
        details["modifiers"] = modifier_words(voice, call.attempt.modifiers)
    if prompt.topic is Topic.SCORES:
        favours = voice.pack.classes[prompt.details["class"]].favours
        pairs = zip(favours, voice.pack.scores.array, strict=True)
        details["scores"] = " · ".join(f"{voice.short(stat)} {score}" for stat, score in pairs)
    if prompt.topic is Topic.AMEND:
        stat = f"+{details['stat']}" if details["stat"] else ""
        target = details.get("target") and f"→ {details['target']}"
        changes = (details["move"], details.get("weapon"), target, stat, details["bonus"])
        details["change"] = " ".join(str(each) for each in changes if each)
    subject = prompt.details["subject"] if prompt.topic is Topic.PETITION else prompt.topic
    return [*voice.lines(f"prompt-{subject}", **details), *_moves_on_offer(voice, prompt)]


def _moves_on_offer(voice: Voice, prompt: Prompt) -> list[Line]:
    keys = (choice.command.move for choice in prompt.choices if isinstance(choice.command, LearnMove))
    moves = [voice.pack.moves[key] for key in keys if key in voice.pack.moves]
    names = (voice.of(move.name) + (f" ({price(voice, move)})" if move.is_for_sale else "") for move in moves)
    return [plain(f"• {name}: {voice.of(move.trigger)}") for name, move in zip(names, moves, strict=True)]


def out_of_context(voice: Voice, campaign: Campaign, prompt: Prompt) -> list[Line]:
    """Apart from its result, "pick one" needs that result's number."""
    first, *rest = _question(voice, campaign, prompt)
    return [(Span(f"#{prompt.result} "), *first) if prompt.result else first, *rest]


def questions(
    voice: Voice, campaign: Campaign, prompts: Sequence[Prompt], *, alone: bool = False, present: PlayerId | None = None
) -> list[Question]:
    """The choices of one card are numbered straight through. Whoever is `present` needs no notifying."""
    numbers = count(1)
    made: list[Question] = []
    topics = Counter(prompt.topic for prompt in prompts)
    for prompt in prompts:
        lines = [] if prompt.topic in _SHOWN_BY_THEIR_RESULT else _question(voice, campaign, prompt)
        if topics[prompt.topic] > 1 and not prompt.who:
            lines[0] = (Span(f"({len(made) + 1}) "), *lines[0])
        if alone:
            lines = out_of_context(voice, campaign, prompt)
        awaited = [] if prompt.optional else campaign.awaited_for(prompt)
        if lines and all(each.id != present for each in awaited) and (mentions := voice.mentions(awaited)):
            lines[-1] = (*lines[-1], Span(" 🔔"), *mentions)
        needs_owner = topics[prompt.topic] > 1 or (alone and len(prompts) > 1 and prompt.who)
        whose = f"{prompt.who or f'({len(made) + 1})'}: " if needs_owner else ""
        buttons = {
            choice.id: Button(
                whose + _label(voice, prompt, choice), token(campaign.id, prompt.id, place), next(numbers)
            )
            for place, choice in enumerate(prompt.choices)
        }
        disposable = prompt.topic in (*_ABOUT_A_MOVE, Topic.PROPOSAL)
        made.append(Question(prompt.id, tuple(lines), buttons, prompt.picked, disposable=disposable))
    return made


def ending(voice: Voice, closed: Closed) -> str:
    return voice.text(f"ending-{closed.ending}")
