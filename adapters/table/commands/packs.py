"""A table's own rules: moves written in chat, and rule packs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace

from msgspec import Struct, structs

from adapters import workers
from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.errors import TableProblem
from adapters.campaign.records import LessonsSaved, News, PackPinned
from adapters.campaign.repository import pack_key, pack_note
from adapters.pack_files import MOST_BYTES, open_pack, too_large
from adapters.platform.events import Attachment, Message
from adapters.platform.protocol import PlatformError, TooLarge
from adapters.platform.views import Line
from adapters.render import packs as wording
from adapters.render.examples import fitted
from adapters.render.pack_file import PackFileJob
from adapters.render.voice import yes_no
from adapters.table.commands import handle
from adapters.table.transaction import Transaction
from engine.errors import Refused
from engine.pack import BUNDLED, Pack, bundled_id, bundled_pack
from engine.pack.changing import PackSwap, with_chat_moves
from engine.pack.files import PackFile, flaws_in
from engine.pack.flaws import BadPack
from parser import prose
from parser.commands import CommandProblem, CommandRefused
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


async def _pin(tx: Transaction, pack: Pack) -> str:
    """Store a pack, and blank the oldest in the same commit. A few stay for whoever is reading an older snapshot."""
    digest, note = pack_note(pack)
    stored = await tx.repository.note(tx.campaign.id, _KEPT_NOTE)
    earlier = decode(stored, _KeptPacks).digests if stored else [tx.campaign.pack]
    digests = [*(each for each in earlier if each != digest), digest]
    tx.notes |= {pack_key(each): b"" for each in digests[:-_PACKS_KEPT]}
    tx.notes |= note | {_KEPT_NOTE: encode(_KeptPacks(FORMAT, digests[-_PACKS_KEPT:]))}
    return digest


async def _adopt(tx: Transaction, pack: Pack, news: News, /, **details: str) -> None:
    swap = PackSwap(tx.pack, pack)
    while step := swap.next_step(tx.campaign.game):
        await tx.play(step)
        await asyncio.sleep(0)  # there may be hundreds of steps, and other tables get a turn between them
    if orphans := tuple(each for each in tx.campaign.lessons if each.move and each.move not in pack.declarable):
        tx.add(LessonsSaved(removed=orphans))
    tx.announce(news, PackPinned(await _pin(tx, pack), swap.settles_the_past), **details)
    tx.pack, tx.voice = pack, replace(tx.voice, pack=pack)


def _names(tx: Transaction, pack: Pack, moves: Iterable[str]) -> str:
    return ", ".join(tx.voice.of(pack.moves[key].name) for key in moves)


@handle.register
async def save_move(request: SaveMove, tx: Transaction) -> None:
    tx.require_gm()
    key, move, lines = request.key, request.move, request.lines
    pack = structs.replace(tx.pack, moves=tx.pack.moves | {key: move})
    if flaws := await workers.run(tx.campaign.id, flaws_in, pack):
        path = flaws[0].path  # "moves", the move's key, and then its field
        line = lines.get(str(path[2]) if len(path) > 2 else "name", lines["name"])
        raise CommandRefused(
            CommandProblem.FLAWED_MOVE, line=line, cause={"": wording.cause(tx.voice.catalogue, flaws[0])}
        )
    for phrase in move.examples:
        if not await workers.run(tx.campaign.id, prose.read_lesson, phrase):
            raise CommandRefused(CommandProblem.IN_MOVE, line=lines["examples"], why="wordless_example", word=phrase)
    news = News.MOVE_REWRITTEN if key in tx.pack.moves else News.MOVE_ADDED
    await _adopt(tx, pack, news, name=tx.voice.of(move.name))
    tx.reply(wording.understanding(tx.voice, key))


@handle.register
async def remove_move(request: RemoveMove, tx: Transaction) -> None:
    tx.require_gm()
    old = tx.pack
    if len(old.declarable) == 1:
        raise Refused(TableProblem.LAST_MOVE)
    pack = structs.replace(old, moves={key: move for key, move in old.moves.items() if key != request.key})
    await _adopt(tx, pack, News.MOVE_REMOVED, name=_names(tx, old, [request.key]))


@handle.register
async def show_move(request: ShowMove, tx: Transaction) -> None:
    if request.key:
        tx.reply(wording.understanding(tx.voice, request.key))
        return
    own = _names(tx, tx.pack, (key for key, move in tx.pack.moves.items() if move.from_chat))
    tx.reply([*tx.voice.lines("moves-own", names=own, any=yes_no(own)), *fitted(tx.voice, "usage-move")])


async def use_pack(request: UsePack, tx: Transaction, message: Message, fetch: Fetch) -> None:
    attachment = message.attachment or (message.reply_to.attachment if message.reply_to else None)
    if not (request.name or attachment):
        tx.say("pack-in-use", name=tx.voice.of(tx.pack.name), bundled=", ".join(BUNDLED))
        _send(tx, tx.pack)
        return
    tx.require_gm()
    if bundled := bundled_id(request.name):
        await _load(tx, PackFile(bundled_pack(bundled)))
    elif attachment is None:
        raise Refused(TableProblem.NO_SUCH_PACK, bundled=", ".join(BUNDLED))
    else:
        try:
            file = await workers.run(tx.campaign.id, open_pack, await _fetched(attachment, fetch))
        except BadPack as bad:
            tx.reply(_flaw_lines(tx, bad))
            tx.replies.refused = True
        else:
            await _load(tx, file)


async def _fetched(attachment: Attachment, fetch: Fetch) -> bytes:
    try:
        async with asyncio.timeout(_FETCH_SECONDS):
            return await fetch(attachment, MOST_BYTES)
    except TooLarge as error:
        raise too_large() from error
    except (PlatformError, TimeoutError) as error:
        log.info("a rule pack could not be fetched: %r", error)
        raise Refused(TableProblem.FILE_UNAVAILABLE, name=attachment.name[:80]) from error


def _flaw_lines(tx: Transaction, bad: BadPack) -> list[Line]:
    voice = tx.voice
    lines = voice.lines("pack-flawed", count=len(bad.flaws))
    for flaw in bad.flaws[:_FLAWS_SHOWN]:
        lines += voice.lines("pack-flaw", line=flaw.line, cause=wording.placed_cause(voice.catalogue, flaw))
    return lines + (voice.aside("pack-more-flaws") if len(bad.flaws) > _FLAWS_SHOWN else [])


async def _load(tx: Transaction, file: PackFile) -> None:
    old, pack = tx.pack, file.pack
    if file.extends:
        pack = await workers.run(tx.campaign.id, with_chat_moves, old, pack, bundled_pack(file.extends))
    if pack_note(pack)[0] == pack_note(old)[0]:
        tx.say("pack-unchanged")
        return
    differences = {
        "added": _names(tx, pack, (key for key in pack.moves if key not in old.moves)),
        "changed": _names(tx, pack, (key for key, move in pack.moves.items() if old.moves.get(key, move) != move)),
        "gone": _names(tx, old, PackSwap(old, pack).lost_moves),
    }
    await _adopt(tx, pack, News.PACK, name=tx.voice.of(pack.name))
    told: list[Line] = []
    for kind, names in differences.items():
        if names:
            told += tx.voice.lines(f"pack-{kind}", names=names)
    if told:
        tx.reply(told)
    # A move written in chat is nowhere else.
    if any(move.from_chat and pack.moves.get(key) != move for key, move in old.moves.items()):
        tx.say("pack-old-kept")
        _send(tx, old)


def _send(tx: Transaction, pack: Pack) -> None:
    tx.replies.files.append(PackFileJob(tx.campaign.id, pack))
