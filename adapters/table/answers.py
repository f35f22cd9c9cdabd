"""Answers to prompts, by button, reaction or reply, and the buttons that show a secret."""

import re

from adapters.campaign.cards import NUMBERS, SECRETS, Card
from adapters.campaign.errors import TableProblem
from adapters.history.timeline import Audience, Timeline
from adapters.render import entries, questions, secrets, sheets
from adapters.table.commands import granted, lessons
from adapters.table.transaction import Transaction
from engine.commands import Answer, Dismiss
from engine.errors import Refused, RuleProblem
from engine.ids import PromptId
from engine.prompts import Topic
from engine.rules.choices import YES
from engine.text import folded

_TOKEN = re.compile(rf"([0-9a-f]+):([0-9]{{1,9}}|{SECRETS}|{NUMBERS}):([0-9]{{1,9}})")
_NUMBER = re.compile("([0-9]{1,2})(번|\ufe0f?\u20e3)?")


async def answer(tx: Transaction, prompt_id: PromptId, choice: str) -> None:
    prompt = tx.campaign.game.prompt(prompt_id)
    await tx.play(Answer(prompt_id, choice))
    assert prompt is not None  # or the engine would have refused
    if prompt.topic is Topic.PETITION and choice == YES:
        await granted[prompt.details["subject"]](tx, prompt.details)
    elif prompt.topic in (Topic.DOUBT, Topic.WHICH_MOVE):
        await lessons.notice_answer(tx, prompt, choice)


def shows_secret(token: str) -> bool:
    parts = _TOKEN.fullmatch(token)
    return parts is not None and parts[2] in (SECRETS, NUMBERS)


async def press_button(tx: Transaction, token: str) -> None:
    """A token is only what a client sent, so every part of it is checked."""
    parts = _TOKEN.fullmatch(token)
    if parts is None or parts[1] != tx.campaign.id:
        raise Refused(TableProblem.FOREIGN_BUTTON)
    if tx.sender.anonymous:
        raise Refused(TableProblem.ANONYMOUS)
    subject, place = parts[2], int(parts[3])
    if subject == NUMBERS:
        _show_numbers(tx, place)
    elif subject == SECRETS:
        await _show_secrets(tx, place)
    elif (prompt := tx.campaign.game.prompt(PromptId(int(subject)))) is None:
        raise Refused(RuleProblem.PROMPT_CLOSED)
    elif place >= len(prompt.choices):
        raise Refused(RuleProblem.NO_SUCH_CHOICE)
    else:
        await answer(tx, prompt.id, prompt.choices[place].id)


def _show_numbers(tx: Transaction, figure: int) -> None:
    """Of one NPC, or with 0 of them all."""
    if not tx.is_gm:
        raise Refused(TableProblem.NOT_YOUR_SECRET)
    voice, game = tx.voice, tx.campaign.game
    one = [npc for npc in game.npcs if npc.id == figure]
    lines = sheets.numbers(voice, one) if figure else sheets.all_numbers(voice, game)
    tx.replies.whisper = secrets.for_aside(voice, lines or voice.lines("no-npcs"), None)


async def _show_secrets(tx: Transaction, position: int) -> None:
    timeline = Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint))
    entry = await timeline.secret_at(position, tx.player) if tx.player else None
    if not (entry and tx.player and (lines := entries.secret_lines(tx.voice, entry, tx.player))):
        raise Refused(TableProblem.NOT_YOUR_SECRET)
    tx.replies.whisper = secrets.for_aside(tx.voice, lines, entry.number)


async def answer_in_words(tx: Transaction, card: Card, text: str) -> bool:
    """Take a reply to a card as an answer, if it is a choice's number or words."""
    words = folded(text).strip("[].!?")
    numbered = _NUMBER.fullmatch(words)
    if numbered and (found := card.choice_numbered(int(numbered[1]))):
        await answer(tx, *found)
        return True
    prompts = [prompt for question in card.questions if (prompt := tx.campaign.game.prompt(question.prompt))]
    # A call to everyone puts the same choice on one card for each of them.
    for prompt in sorted(prompts, key=lambda each: tx.player is None or each.player != tx.player.id):
        for choice in prompt.open_choices:
            if words in questions.spellings(choice):
                await answer(tx, prompt.id, choice.id)
                return True
    if prompts and tx.is_gm and words in questions.words_for("dismiss"):
        await tx.play(Dismiss(prompts[-1].id))
        return True
    return False
