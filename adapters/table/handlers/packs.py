"""A table's own rules: moves written in chat, and rule packs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial

from msgspec import Struct, structs

from adapters.table import workers
from adapters.table.committing.turn import Turn
from adapters.table.contract.inbound import Attachment, Message
from adapters.table.contract.platform import PlatformError, TooLarge
from adapters.table.contract.view import File, Line
from adapters.table.handlers import handle
from adapters.table.objections import Objection
from adapters.table.pack_files import MOST_BYTES, open_pack, too_large
from adapters.table.state.archive import pack_key, pack_note
from adapters.table.state.formats import FORMAT, decode, encode
from adapters.table.state.records import LessonsSaved, News, PackPinned
from adapters.table.wording import packs as wording
from adapters.table.wording.examples import fitted
from adapters.table.wording.voice import yes_no
from engine.errors import Refused
from engine.pack import BUNDLED, Pack, bundled_id, bundled_pack
from engine.pack.changing import PackSwap, with_chat_moves
from engine.pack.files import PackFile, flaws_in, write_pack
from engine.pack.flaws import BadPack
from parser import prose
from parser.commands import Mistake, Slip
from parser.commands.requests import RemoveMove, SaveMove, ShowMove, UsePack

log = logging.getLogger(__name__)
Fetch = Callable[[Attachment, int], Awaitable[bytes]]
_FETCH_SECONDS = 60
_FLAWS_SHOWN = 10
_PACKS_KEPT = 10
_KEPT_NOTE = "packs"


class _KeptPacks(Struct, frozen=True):
    format: int
    digests: list[str]
    """The latest last."""


async def _pin(turn: Turn, pack: Pack) -> str:
    """Store a pack, and blank the oldest in the same commit. A few stay for whoever is reading an older snapshot."""
    digest, note = pack_note(pack)
    stored = await turn.archive.note(turn.campaign.id, _KEPT_NOTE)
    earlier = decode(stored, _KeptPacks).digests if stored else [turn.campaign.pack]
    digests = [*(each for each in earlier if each != digest), digest]
    turn.notes |= {pack_key(each): b"" for each in digests[:-_PACKS_KEPT]}
    turn.notes |= note | {_KEPT_NOTE: encode(_KeptPacks(FORMAT, digests[-_PACKS_KEPT:]))}
    return digest


async def _adopt(turn: Turn, pack: Pack, news: News, /, **details: str) -> None:
    swap = PackSwap(turn.pack, pack)
    while step := swap.next_step(turn.campaign.game):
        await turn.play(step)
        await asyncio.sleep(0)  # there may be hundreds of steps, and other tables get a turn between them
    if orphans := tuple(each for each in turn.campaign.lessons if each.move and each.move not in pack.declarable):
        turn.arrange(LessonsSaved(removed=orphans))
    turn.announce(news, PackPinned(await _pin(turn, pack), swap.settles_the_past), **details)
    turn.pack, turn.voice = pack, replace(turn.voice, pack=pack)


def _names(turn: Turn, pack: Pack, moves: Iterable[str]) -> str:
    return ", ".join(turn.voice.of(pack.moves[key].name) for key in moves)


@handle.register
async def save_move(request: SaveMove, turn: Turn) -> None:
    turn.require_gm()
    key, move, lines = request.key, request.move, request.lines
    pack = structs.replace(turn.pack, moves=turn.pack.moves | {key: move})
    if flaws := await workers.run(turn.campaign.id, flaws_in, pack):
        path = flaws[0].path  # "moves", the move's key, and then its field
        line = lines.get(str(path[2]) if len(path) > 2 else "name", lines["name"])
        raise Mistake(Slip.FLAWED_MOVE, line=line, cause={"": wording.cause(turn.voice.catalogue, flaws[0])})
    for phrase in move.examples:
        if not await workers.run(turn.campaign.id, prose.read_lesson, phrase):
            raise Mistake(Slip.IN_MOVE, line=lines["examples"], why="wordless_example", word=phrase)
    news = News.MOVE_REWRITTEN if key in turn.pack.moves else News.MOVE_ADDED
    await _adopt(turn, pack, news, name=turn.voice.of(move.name))
    turn.reply(wording.understanding(turn.voice, key))


@handle.register
async def remove_move(request: RemoveMove, turn: Turn) -> None:
    turn.require_gm()
    old = turn.pack
    if len(old.declarable) == 1:
        raise Refused(Objection.LAST_MOVE)
    pack = structs.replace(old, moves={key: move for key, move in old.moves.items() if key != request.key})
    await _adopt(turn, pack, News.MOVE_REMOVED, name=_names(turn, old, [request.key]))


@handle.register
async def show_move(request: ShowMove, turn: Turn) -> None:
    if request.key:
        turn.reply(wording.understanding(turn.voice, request.key))
        return
    own = _names(turn, turn.pack, (key for key, move in turn.pack.moves.items() if move.from_chat))
    turn.reply([*turn.voice.lines("moves-own", names=own, any=yes_no(own)), *fitted(turn.voice, "usage-move")])


async def use_pack(request: UsePack, turn: Turn, message: Message, fetch: Fetch) -> None:
    attachment = message.attachment or (message.reply_to.attachment if message.reply_to else None)
    if not (request.name or attachment):
        turn.say("pack-in-use", name=turn.voice.of(turn.pack.name), bundled=", ".join(BUNDLED))
        _send(turn, turn.pack)
        return
    turn.require_gm()
    if bundled := bundled_id(request.name):
        await _load(turn, PackFile(bundled_pack(bundled)))
    elif attachment is None:
        raise Refused(Objection.NO_SUCH_PACK, bundled=", ".join(BUNDLED))
    else:
        try:
            file = await workers.run(turn.campaign.id, open_pack, await _fetched(attachment, fetch))
        except BadPack as bad:
            turn.reply(_flaw_lines(turn, bad))
            turn.answers.refused = True
        else:
            await _load(turn, file)


async def _fetched(attachment: Attachment, fetch: Fetch) -> bytes:
    try:
        async with asyncio.timeout(_FETCH_SECONDS):
            return await fetch(attachment, MOST_BYTES)
    except TooLarge as error:
        raise too_large() from error
    except (PlatformError, TimeoutError) as error:
        log.info("a rule pack could not be fetched: %r", error)
        raise Refused(Objection.FILE_UNAVAILABLE, name=attachment.name[:80]) from error


def _flaw_lines(turn: Turn, bad: BadPack) -> list[Line]:
    voice = turn.voice
    lines = voice.lines("pack-flawed", count=len(bad.flaws))
    for flaw in bad.flaws[:_FLAWS_SHOWN]:
        lines += voice.lines("pack-flaw", line=flaw.line, cause=wording.placed_cause(voice.catalogue, flaw))
    return lines + (voice.aside("pack-more-flaws") if len(bad.flaws) > _FLAWS_SHOWN else [])


async def _load(turn: Turn, file: PackFile) -> None:
    old, pack = turn.pack, file.pack
    if file.extends:
        pack = await workers.run(turn.campaign.id, with_chat_moves, old, pack, bundled_pack(file.extends))
    if pack_note(pack)[0] == pack_note(old)[0]:
        turn.say("pack-unchanged")
        return
    differences = {
        "added": _names(turn, pack, (key for key in pack.moves if key not in old.moves)),
        "changed": _names(turn, pack, (key for key, move in pack.moves.items() if old.moves.get(key, move) != move)),
        "gone": _names(turn, old, PackSwap(old, pack).lost_moves),
    }
    await _adopt(turn, pack, News.PACK, name=turn.voice.of(pack.name))
    told: list[Line] = []
    for kind, names in differences.items():
        if names:
            told += turn.voice.lines(f"pack-{kind}", names=names)
    if told:
        turn.reply(told)
    # A move written in chat is nowhere else.
    if any(move.from_chat and pack.moves.get(key) != move for key, move in old.moves.items()):
        turn.say("pack-old-kept")
        _send(turn, old)


def _send(turn: Turn, pack: Pack) -> None:
    def file() -> File:
        return File("rules.yaml", "application/yaml", write_pack(pack).encode())

    turn.answers.files.append(partial(workers.run, turn.campaign.id, file))
