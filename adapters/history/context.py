"""What the parser is told of the latest moments at a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from adapters.campaign.model import Campaign, Keeping, Player
from adapters.campaign.records import Talk
from adapters.history.timeline import Moment, RecordMoment, TalkMoment
from engine import events as ev
from engine.commands import Perform
from engine.ids import PromptId
from engine.prompts import Topic
from engine.rules.rebooking import bookings
from parser.context import REMARKS_KEPT, Remark
from parser.requests import LatestResult
from parser.text import Formatted, segment

LOOK_BACK = REMARKS_KEPT + 4
_LONGEST_REMARK = 1_000
"""Of a longer post, the end is what the next speaker answers."""
_FRESH_SECONDS = 120
"""Where no talk is kept, nothing shows that the table has moved on from a question but the time."""
_LINES_TO_CORRECT_IN = 2


def remarks_in(moments: Sequence[Moment], campaign: Campaign) -> tuple[Remark, ...]:
    """Each line of talk with the moves that it led to, from the start of the scene."""
    remarks: list[Remark] = []
    for moment in moments:
        if isinstance(moment, TalkMoment):
            remarks += _remark(moment.talk, campaign)
        elif isinstance(moment, RecordMoment) and (entry := moment.record.entry):
            _follow(remarks, entry)
    return tuple(remarks[-REMARKS_KEPT:])


def _remark(talk: Talk, campaign: Campaign) -> Iterator[Remark]:
    player = campaign.player_with(talk.account) if talk.character else None
    character = campaign.game.played_by(player.id) if player else None
    if talk.is_gm or character:
        yield Remark(character.name if character else None, _public_words(talk.text, talk.formatting))


def _public_words(text: str, formatting: tuple[Formatted, ...]) -> str:
    return (_masked if len(text) <= _LONGEST_REMARK else _masked_post)(text, formatting)


def _mask(text: str, formatting: tuple[Formatted, ...]) -> str:
    segments = segment(text, formatting)
    return "" if segments.is_aside else segments.shown()[-_LONGEST_REMARK:]


# Every line is looked back on by many later ones.
_masked, _masked_post = lru_cache(maxsize=2048)(_mask), lru_cache(maxsize=32)(_mask)


def _follow(remarks: list[Remark], entry: ev.Entry) -> None:
    if entry.rewind and (undone := entry.rewind.roll):
        rolled = (at for at in reversed(range(len(remarks))) if remarks[at].speaker == undone.who.name)
        if (at := next((each for each in rolled if remarks[each].outcome), None)) is not None:
            remarks[at] = replace(remarks[at], moves=(), outcome=None)
    for event in () if entry.continues else entry.events:
        match event:
            case ev.SceneChanged():
                # A scene that was offered begins with the post that prompted the offer.
                is_offered = any(isinstance(each, ev.Picked) for each in entry.events)
                remarks[:] = [each for each in remarks if each.speaker is None][-1:] if is_offered else []
            case ev.MoveMade(who, attempt):
                _attach(remarks, Remark(who.name, "", (attempt.move,), event.outcome))
            case ev.Asked(prompt) if prompt.topic is Topic.DOUBT:
                offered = (each.command.attempt.move for each in prompt.choices if isinstance(each.command, Perform))
                _attach(remarks, Remark(prompt.who, "", tuple(offered)))


def _attach(remarks: list[Remark], taken: Remark) -> None:
    """A move belongs to the line just before it, or to the one that was asked about. Any other stands alone."""
    own = (at for at in reversed(range(len(remarks))) if remarks[at].speaker == taken.speaker)
    for at in own:
        remark = remarks[at]
        if remark.outcome is None and (at == len(remarks) - 1 or taken.moves[0] in remark.moves):
            remarks[at] = replace(taken, text=remark.text)
            return
    remarks.append(taken)


def fresh_prompts(moments: Sequence[Moment], campaign: Campaign, speaker: Player, now: int) -> dict[PromptId, int]:
    """The open prompts that a bare "yes" could mean, each with the number of its first choice.

    One goes stale once the speaker has said something else, or another person has asked anything.
    """
    firsts: dict[PromptId, int] = {}
    touched: dict[PromptId, int] = {}
    last_distraction = -1
    for place, moment in enumerate(moments):
        if isinstance(moment, TalkMoment) and (moment.talk.account in speaker.accounts or "?" in moment.talk.text[-3:]):
            last_distraction = place
        elif isinstance(moment, RecordMoment) and (entry := moment.record.entry):
            asked = [event.prompt for event in entry.events if isinstance(event, ev.Asked)]
            numbers = accumulate((len(prompt.choices) for prompt in asked), initial=1)
            firsts |= {prompt.id: number for prompt, number in zip(asked, numbers, strict=False)}
            picked = [event.prompt for event in entry.events if isinstance(event, ev.Picked)]
            if campaign.options.keeping is not Keeping.OFF or now - moment.record.at <= _FRESH_SECONDS:
                touched |= dict.fromkeys([*(prompt.id for prompt in asked), *picked], place)
    return {prompt: first for prompt, first in firsts.items() if touched.get(prompt, -1) > last_distraction}


def latest_result(moments: Sequence[Moment], campaign: Campaign, speaker: Player) -> LatestResult | None:
    """The result that "undo that" would mean. There is none once the speaker has gone on to other things."""
    character, lines = campaign.game.played_by(speaker.id), 0
    for moment in reversed(moments):
        lines += isinstance(moment, TalkMoment) and moment.talk.account in speaker.accounts
        if lines > _LINES_TO_CORRECT_IN:
            break
        if isinstance(moment, RecordMoment) and (entry := moment.record.entry) and entry.number:
            if entry.rewind and not entry.events:
                break
            if entry.continues and not entry.rewind:
                continue
            booked = bookings(entry.events)
            rollers = {each.who.id for each in entry.events if isinstance(each, ev.MoveMade) and each.outcome}
            is_own = moment.record.player == speaker.id or (character is not None and character.id in rollers)
            return LatestResult(entry.number, bool(rollers) and not booked, bool(booked), is_own)
    return None
