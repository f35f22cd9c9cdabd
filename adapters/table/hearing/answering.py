"""Answers to prompts, by button, reaction or reply, and the buttons that show a secret."""

import re

from adapters.table.committing.turn import Turn
from adapters.table.handlers import granted, lessons
from adapters.table.objections import Objection
from adapters.table.state.cards import NUMBERS, SECRETS, Card
from adapters.table.wording import entries, questions, secrets, sheets
from engine.commands import Answer, Dismiss
from engine.errors import Fault, Refused
from engine.ids import PromptId
from engine.prompts import Topic
from engine.rules.choices import YES
from engine.text import folded

_TOKEN = re.compile(rf"([0-9a-f]+):([0-9]{{1,9}}|{SECRETS}|{NUMBERS}):([0-9]{{1,9}})")
_NUMBER = re.compile("([0-9]{1,2})(번|\ufe0f?\u20e3)?")


async def answer(turn: Turn, prompt_id: PromptId, choice: str) -> None:
    prompt = turn.campaign.game.prompt(prompt_id)
    await turn.play(Answer(prompt_id, choice))
    assert prompt is not None  # or the engine would have refused
    if prompt.topic is Topic.PETITION and choice == YES:
        await granted[prompt.details["subject"]](turn, prompt.details)
    elif prompt.topic in (Topic.DOUBT, Topic.WHICH_MOVE):
        await lessons.notice_answer(turn, prompt, choice)


def shows_secret(token: str) -> bool:
    parts = _TOKEN.fullmatch(token)
    return parts is not None and parts[2] in (SECRETS, NUMBERS)


async def press_button(turn: Turn, token: str) -> None:
    """A token is only what a client sent, so every part of it is checked."""
    parts = _TOKEN.fullmatch(token)
    if parts is None or parts[1] != turn.campaign.id:
        raise Refused(Objection.FOREIGN_BUTTON)
    if turn.sender.anonymous:
        raise Refused(Objection.ANONYMOUS)
    subject, place = parts[2], int(parts[3])
    if subject == NUMBERS:
        _show_numbers(turn, place)
    elif subject == SECRETS:
        await _show_secrets(turn, place)
    elif (prompt := turn.campaign.game.prompt(PromptId(int(subject)))) is None:
        raise Refused(Fault.PROMPT_CLOSED)
    elif place >= len(prompt.choices):
        raise Refused(Fault.NO_SUCH_CHOICE)
    else:
        await answer(turn, prompt.id, prompt.choices[place].id)


def _show_numbers(turn: Turn, figure: int) -> None:
    """Of one NPC, or with 0 of them all."""
    if not turn.is_gm:
        raise Refused(Objection.NOT_YOUR_SECRET)
    voice, game = turn.voice, turn.campaign.game
    one = [npc for npc in game.npcs if npc.id == figure]
    lines = sheets.numbers(voice, one) if figure else sheets.all_numbers(voice, game)
    turn.answers.whisper = secrets.for_aside(voice, lines or voice.lines("no-npcs"), None)


async def _show_secrets(turn: Turn, position: int) -> None:
    records = await turn.archive.records(turn.campaign.id, position - 1, 1) if position else []
    entry = records[0].entry if records else None
    if not (entry and turn.player and (lines := entries.secret_lines(turn.voice, entry, turn.player))):
        raise Refused(Objection.NOT_YOUR_SECRET)
    turn.answers.whisper = secrets.for_aside(turn.voice, lines, entry.number)


async def answer_in_words(turn: Turn, card: Card, text: str) -> bool:
    """Take a reply to a card as an answer, if it is a choice's number or words."""
    words = folded(text).strip("[].!?")
    numbered = _NUMBER.fullmatch(words)
    if numbered and (found := card.choice_numbered(int(numbered[1]))):
        await answer(turn, *found)
        return True
    prompts = [prompt for question in card.questions if (prompt := turn.campaign.game.prompt(question.prompt))]
    # A call to everyone puts the same choice on one card for each of them.
    for prompt in sorted(prompts, key=lambda each: turn.player is None or each.player != turn.player.id):
        for choice in prompt.open_choices:
            if words in questions.spellings(choice):
                await answer(turn, prompt.id, choice.id)
                return True
    if prompts and turn.is_gm and words in questions.words_for("dismiss"):
        await turn.play(Dismiss(prompts[-1].id))
        return True
    return False
