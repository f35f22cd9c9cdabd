"""Answers to prompts, by button, reaction or reply, and the buttons that show a secret."""

import re
from dataclasses import dataclass

from adapters.campaign.cards import NUMBERS, SECRETS
from adapters.campaign.errors import TableProblem
from adapters.history.timeline import Audience, Timeline
from adapters.render import entries, secrets, sheets
from adapters.table.commands import COMMANDS, lessons, tuning
from adapters.table.transaction import Transaction
from engine.commands import Answer
from engine.errors import Refused, RuleProblem
from engine.ids import PromptId
from engine.prompts import Topic
from engine.rules.choices import YES

_TOKEN = re.compile(rf"([0-9a-f]+):([0-9]{{1,9}}|{SECRETS}|{NUMBERS}):([0-9]{{1,9}})")


@dataclass(frozen=True, slots=True)
class ShowSecret:
    subject: str
    place: int
    """For `SECRETS`, a record's position. For `NUMBERS`, an NPC's id, or 0 for them all."""


def shows_secret(token: str) -> bool:
    parts = _TOKEN.fullmatch(token)
    return parts is not None and parts[2] in (SECRETS, NUMBERS)


def read_token(tx: Transaction, token: str) -> Answer | ShowSecret:
    """A button's token is only what a client sent, so every part of it is checked."""
    parts = _TOKEN.fullmatch(token)
    if parts is None or parts[1] != tx.campaign.id:
        raise Refused(TableProblem.FOREIGN_BUTTON)
    if tx.sender.anonymous:
        raise Refused(TableProblem.ANONYMOUS)
    subject, place = parts[2], int(parts[3])
    if subject in (SECRETS, NUMBERS):
        return ShowSecret(subject, place)
    if (prompt := tx.campaign.game.prompt(PromptId(int(subject)))) is None:
        raise Refused(RuleProblem.PROMPT_CLOSED)
    if place >= len(prompt.choices):
        raise Refused(RuleProblem.NO_SUCH_CHOICE)
    return Answer(prompt.id, prompt.choices[place].id)


async def settle(tx: Transaction, answer: Answer) -> None:
    """Give the engine an answer, and then do what follows from it outside the game."""
    prompt = tx.campaign.game.prompt(answer.prompt)
    await tx.play(answer)
    assert prompt is not None  # or the engine would have refused
    if prompt.topic is Topic.PETITION and answer.choice == YES:
        await COMMANDS.grant(tx, prompt.details)
    elif tx.is_gm and prompt.topic in (Topic.DOUBT, Topic.WHICH_MOVE):
        await lessons.count_answer(tx, prompt, answer.choice)
        await tuning.count_ruling(tx, prompt, answer.choice)


async def show_secret(tx: Transaction, wanted: ShowSecret) -> None:
    voice, game, place = tx.voice, tx.campaign.game, wanted.place
    if wanted.subject == SECRETS:
        timeline = Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint))
        entry = await timeline.secret_at(place, tx.player) if tx.player else None
        if not (entry and tx.player and (lines := entries.secret_lines(voice, entry, tx.player))):
            raise Refused(TableProblem.NOT_YOUR_SECRET)
        tx.replies.whisper = secrets.for_aside(voice, lines, entry.number)
    elif tx.is_gm:
        one = [line for npc in game.npcs if npc.id == place for line in sheets.stat_block(voice, npc)]
        lines = one if place else sheets.all_numbers(voice, game)
        tx.replies.whisper = secrets.for_aside(voice, lines or voice.lines("no-npcs"), None)
    else:
        raise Refused(TableProblem.NOT_YOUR_SECRET)
