"""Runs the parser on talk. Whatever may take long is read off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from adapters import workers
from adapters.table.transaction import Transaction
from engine.commands import Command
from engine.game import Character
from engine.pack import Pack
from parser import prose
from parser.commands import CommandContext, read_gm_sentences
from parser.commands.message_text import MessageText
from parser.engine_commands import declaration_of
from parser.prose import lessons
from parser.reading import Reading
from parser.scene import scene_of
from parser.terms import vocabulary_of
from parser.vocabulary import Scene, Vocabulary

_LONGEST_ENTRY, _LONGEST_LINE, _LONGEST_POST = 200, 1_000, 5_000
# A text waits only behind others of its own order of length. More threads would be no faster, and each costs Kiwi
# memory.
_LINE_THREAD, _POST_THREAD, _ESSAY_THREAD = (
    ThreadPoolExecutor(1, f"{each} reader") for each in ("line", "post", "essay")
)
# A player calls the same few moves by name all evening.
_read_named = lru_cache(maxsize=64)(prose.read_named)


async def read_action(
    tx: Transaction, text: MessageText, character: Character, context: CommandContext, *, emote: bool = False
) -> Reading:
    """What a character does."""
    vocabulary = vocabulary_of(tx.pack, tx.campaign.lessons)
    if lessons.needs_study(vocabulary):  # by a worker, or the threads that every campaign needs would have to
        await workers.run(tx.campaign.id, lessons.study, vocabulary)
    return await read_prose(text, vocabulary, scene_of(character, context, text.plain), emote=emote)


async def read_prose(text: MessageText, vocabulary: Vocabulary, scene: Scene, *, emote: bool = False) -> Reading:
    if len(text.plain) <= _LONGEST_LINE and (named := _read_named(text.plain, vocabulary, scene, text.formatting)):
        return named
    return await asyncio.get_running_loop().run_in_executor(_thread_for(text), _prose, text, vocabulary, scene, emote)


async def read_bookkeeping(text: MessageText, context: CommandContext) -> list[Command]:
    """All of the GM's entries, before any is carried out."""
    if len(text.plain) <= _LONGEST_ENTRY:
        return _bookkeeping(text, context)
    return await asyncio.get_running_loop().run_in_executor(_thread_for(text), _bookkeeping, text, context)


def read_named_move(text: MessageText, context: CommandContext) -> list[Command]:
    """The speaker's move, if the text is a move's name and little else."""
    if (character := context.speaker) is None:
        return []
    scene = scene_of(character, context, text.plain)
    reading = prose.read_named(text.plain, vocabulary_of(context.pack), scene, text.formatting)
    return [declaration] if reading and (declaration := declaration_of(reading, character, context)) else []


def names_a_move(text: MessageText, pack: Pack) -> bool:
    return prose.read_named(text.plain, vocabulary_of(pack), Scene(), text.formatting) is not None


@lru_cache(maxsize=16)
def _prose(text: MessageText, vocabulary: Vocabulary, scene: Scene, emote: bool) -> Reading:
    """A message that is decided again after a conflict is not read again, or a long post could lose for ever."""
    return prose.read(text.plain, vocabulary, scene, emote=emote, formatting=text.formatting)


def _bookkeeping(text: MessageText, context: CommandContext) -> list[Command]:
    return list(read_gm_sentences(text.plain, context, text.formatting))


def _thread_for(text: MessageText) -> ThreadPoolExecutor:
    if len(text.plain) <= _LONGEST_LINE:
        return _LINE_THREAD
    return _POST_THREAD if len(text.plain) <= _LONGEST_POST else _ESSAY_THREAD
