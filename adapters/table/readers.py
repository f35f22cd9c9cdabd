"""Gives the parser a line of talk with what came before it. Whatever may take long is read off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

from adapters import workers
from adapters.campaign.cards import Card
from adapters.history.context import LOOK_BACK, fresh_prompts, latest_result, remarks_in
from adapters.history.timeline import Audience, Timeline
from adapters.table.transaction import Transaction
from engine.commands import Command
from engine.pack import Pack
from parser import prose, requests, talk
from parser.commands import CommandContext
from parser.commands.message_text import MessageText
from parser.context import Context
from parser.prose import lessons
from parser.reading import Reading
from parser.requests import Request, Situation
from parser.terms import vocabulary_of
from parser.text import segment
from parser.tuning import shifts_of
from parser.vocabulary import Scene, Vocabulary

_Result = TypeVar("_Result")
_LONGEST_LINE, _LONGEST_POST = 1_000, 5_000
# A text waits only behind others of its own order of length. More threads would be no faster, and each costs Kiwi
# memory.
_LINE_THREAD, _POST_THREAD, _ESSAY_THREAD = (
    ThreadPoolExecutor(1, f"{each} reader") for each in ("line", "post", "essay")
)


def read_reply(tx: Transaction, text: MessageText, table: CommandContext, card: Card) -> Request | None:
    """The answer to one of the prompts on a card that the text replies to."""
    firsts = {each.prompt: min(button.number or 1 for button in each.buttons.values()) for each in card.questions}
    situation = Situation(table, tx.player.id if tx.player else None, fresh=firsts, is_reply=True)
    return requests.read_reply(segment(*text), situation) if firsts and len(text.plain) <= _LONGEST_LINE else None


async def read_talk(tx: Transaction, text: MessageText, table: CommandContext, *, emote: bool) -> Request:
    vocabulary, mode = await _vocabulary(tx), tx.campaign.options.mode
    if len(text.plain) <= _LONGEST_LINE and (named := talk.read_named_move(text, table, vocabulary, mode)):
        return Request((named,))
    campaign, player, encoders = tx.campaign, tx.player, tx.services.environment.encoders
    if player is None:
        return Request()
    moments = await Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint)).recent(LOOK_BACK)

    def read() -> Request:
        replied_to = table.replied_to.name if table.replied_to else None
        context = Context(remarks_in(moments, campaign), replied_to, shifts_of(campaign.leanings))
        fresh, latest = fresh_prompts(moments, campaign, player, tx.now), latest_result(moments, campaign, player)
        situation = Situation(table, player.id, mode, context, fresh, latest, encoders, campaign.leanings)
        return talk.read_talk(text, situation, vocabulary, emote=emote)

    return await _off_the_loop(text, read)


async def read_as(tx: Transaction, text: MessageText, table: CommandContext) -> list[Command]:
    """What a GM has a character do."""
    situation = Situation(replace(table, is_gm=False), None)
    return await _off_the_loop(text, partial(talk.read_action, text, situation, await _vocabulary(tx)))


async def read_alone(text: MessageText, pack: Pack) -> Reading:
    """What a text would declare, whoever said it and wherever."""
    read = partial(prose.read, text.plain, vocabulary_of(pack), Scene(), formatting=text.formatting)
    return await _off_the_loop(text, read)


def names_a_move(text: MessageText, pack: Pack) -> bool:
    return prose.read_named(text.plain, vocabulary_of(pack), Scene(), text.formatting) is not None


async def _vocabulary(tx: Transaction) -> Vocabulary:
    vocabulary = vocabulary_of(tx.pack, tx.campaign.lessons)
    if lessons.needs_study(vocabulary):  # by a worker, or the threads that every campaign needs would have to
        await workers.run(tx.campaign.id, lessons.study, vocabulary)
    return vocabulary


async def _off_the_loop(text: MessageText, read: Callable[[], _Result]) -> _Result:
    length = len(text.plain)
    thread = _LINE_THREAD if length <= _LONGEST_LINE else _POST_THREAD if length <= _LONGEST_POST else _ESSAY_THREAD
    return await asyncio.get_running_loop().run_in_executor(thread, read)
