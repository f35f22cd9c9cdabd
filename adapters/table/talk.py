"""From what a player says to what the engine is asked."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from textwrap import shorten

from adapters.table.words import Words
from engine.assets import Hold, Item
from engine.commands import Attempt, Command, Declare, Spend, Stop
from engine.game import Character, Figure, Game, Npc
from engine.limits import NAME_LENGTH
from engine.pack import Pack
from engine.rules.weapons import serves
from engine.text import folded
from parser import prose
from parser.commands import CommandContext, is_plain_word, nicknames, read_gm_sentences
from parser.commands.requests import Mode
from parser.reading import Action, Candidate, Reading
from parser.vocabulary import Gear, Scene, Vocabulary

CONFIRM = "confirm"
_QUOTE_LENGTH = 160
_LONGEST_ENTRY = 200
_LONGEST_LINE = 1_000
# A text waits only behind others of its own order of length. More threads would only take turns, and each costs Kiwi
# memory.
_LONGEST_POST = 5_000
_LINE_READER, _POST_READER, _ESSAY_READER = (
    ThreadPoolExecutor(1, f"{each} reader") for each in ("line", "post", "essay")
)


def _names(pack: Pack, game: Game) -> dict[str, Figure]:
    return {figure.name: figure for figure in game.figures} | nicknames(pack, game)


def scene_of(pack: Pack, game: Game, character: Character, text: str) -> Scene:
    attacks = {key: move.attack for key, move in pack.moves.items() if move.attack}
    last_target, recent = game.find(character.habits.target), character.habits.weapons
    names = [
        (name, each)
        for name, each in _names(pack, game).items()
        if name in text or not is_plain_word(name.lower(), each)
    ]
    return Scene(
        speaker=tuple(name for name, each in names if each.id == character.id),
        allies=tuple(name for name, each in names if isinstance(each, Character) and each.id != character.id),
        npcs=tuple(name for name, each in names if isinstance(each, Npc)),
        gear=tuple(
            Gear(item.name, tuple(key for key, attack in attacks.items() if serves(item, attack)), item.tags.covers)
            for item in sorted(character.all(Item), key=lambda each: (*recent, each.id).index(each.id))
        ),
        hold=tuple(hold.move for hold in character.all(Hold) if hold.amount),
        nicknames=tuple((name, each.name) for name, each in names if name != each.name),
        last_move=character.habits.move,
        last_target=last_target.name if last_target and last_target.hp else None,
    )


# A player calls the same few moves by name all evening.
_read_named = lru_cache(maxsize=64)(prose.read_named)


@lru_cache(maxsize=16)
def _read_prose(words: Words, vocabulary: Vocabulary, scene: Scene, emote: bool) -> Reading:
    """A message that is decided again after a conflict is not read again, or a long post could lose for ever."""
    return prose.read(words.text, vocabulary, scene, emote=emote, formatting=words.formatting)


def _reader_of(words: Words) -> ThreadPoolExecutor:
    if len(words.text) <= _LONGEST_LINE:
        return _LINE_READER
    return _POST_READER if len(words.text) <= _LONGEST_POST else _ESSAY_READER


async def read(words: Words, vocabulary: Vocabulary, scene: Scene, *, emote: bool = False) -> Reading:
    """A bare named move is read at once. Prose can be long, so it is read off the event loop."""
    if len(words.text) <= _LONGEST_LINE and (named := _read_named(words.text, vocabulary, scene, words.formatting)):
        return named
    return await asyncio.get_running_loop().run_in_executor(
        _reader_of(words), _read_prose, words, vocabulary, scene, emote
    )


async def read_bookkeeping(words: Words, context: CommandContext) -> list[Command]:
    """All of the GM's entries, before any is carried out. Only a short line is read on the event loop."""

    def entries() -> list[Command]:
        return list(read_gm_sentences(words.text, context, words.formatting))

    if len(words.text) <= _LONGEST_ENTRY:
        return entries()
    return await asyncio.get_running_loop().run_in_executor(_reader_of(words), entries)


def _attempt(pack: Pack, game: Game, character: Character, candidate: Candidate) -> Attempt:
    gear = {folded(item.name): item.id for item in character.all(Item)}
    figures = {folded(name): each.id for name, each in _names(pack, game).items()}
    among = None if candidate.among is None else tuple(figures[folded(name)] for name in candidate.among)
    return Attempt(
        candidate.move,
        stat=candidate.stat,
        approach=candidate.approach,
        modifiers=candidate.modifiers,
        target=figures.get(folded(candidate.target or "")),
        weapon=gear.get(folded(candidate.weapon or "")),
        bare_handed=candidate.bare_handed,
        covered_by=gear.get(folded(candidate.covered_by or "")),
        days=candidate.count,
        among=among,
        aimed_at=shorten(candidate.aimed_at, NAME_LENGTH, placeholder="…"),
        other_weapon=candidate.other_weapon[:NAME_LENGTH],
    )


def declaration_of(
    pack: Pack, game: Game, character: Character, reading: Reading, mode: Mode = Mode.NATURAL
) -> Declare | None:
    candidates = [each for each in reading.candidates if each.named or mode is not Mode.EXPLICIT]
    if reading.action is Action.QUIET or not candidates:
        return None
    doubt = reading.reason.value if reading.reason and reading.action is Action.ASK else None
    quote = " ".join(reading.quote.split())
    return Declare(
        who=character.id,
        attempts=tuple(_attempt(pack, game, character, candidate) for candidate in candidates),
        doubt=CONFIRM if mode is Mode.CONFIRM else doubt,
        quote=quote if len(quote) <= _QUOTE_LENGTH else f"…{quote[-_QUOTE_LENGTH:]}",
        acts=reading.acts,
        wording=reading.wording[:_QUOTE_LENGTH],
    )


def commands_of(pack: Pack, game: Game, character: Character, reading: Reading, mode: Mode) -> list[Command]:
    if spending := reading.spending:
        target = _names(pack, game).get(spending.target or "")
        return [Spend(character.id, spending.move, spending.option, target.id if target else None)]
    declaration = declaration_of(pack, game, character, reading, mode)
    return [*(Stop(character.id, move) for move in reading.stops), *filter(None, [declaration])]
