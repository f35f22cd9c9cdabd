"""A table's own rules: moves written in chat, and rule packs."""

import asyncio
from dataclasses import replace

from adapters import workers
from adapters.campaign.errors import TableProblem
from adapters.campaign.pinned_packs import store_pack
from adapters.campaign.records import LessonsSaved, News, PackPinned
from adapters.campaign.repository import pack_note
from adapters.campaign.uploads import fetch_pack
from adapters.pack_files import open_pack
from adapters.platform.events import Attachment, Message
from adapters.render import packs as wording
from adapters.render.examples import fitted
from adapters.render.pack_file import PackFileJob
from adapters.render.voice import yes_no
from adapters.table.commands.declaration import Access, Group, Invocation, command
from adapters.table.transaction import Transaction
from engine.commands import LearnMove
from engine.errors import Refused
from engine.pack import BUNDLED, Pack, bundled_id, bundled_pack
from engine.pack.changing import PackSwap, is_same_game, with_chat_moves, with_move, without_move
from engine.pack.files import PackFile, flaws_in
from engine.pack.flaws import BadPack
from engine.rules.repertoire import has_had
from parser import prose
from parser.commands import CommandProblem, CommandRefused, Parts
from parser.commands.builders.moves import written_move
from parser.commands.moves import WrittenMove


def _changes_move(tx: Transaction, invocation: Invocation[Parts]) -> bool:
    return invocation.args.has("TEXT", "REMOVE")


@command("move", Group.TABLE, Access.GM_TO_CHANGE, is_restricted=_changes_move)
async def write_move(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """Save, remove or show a move. With no argument, list those that were written in chat."""
    if invocation.args.has("TEXT"):
        await _save_move(tx, written_move(invocation.args))
    elif invocation.args.has("REMOVE"):
        await _remove_move(tx, invocation.args.text("ANY_MOVE"))
    elif key := invocation.args.value("ANY_MOVE"):
        tx.reply(wording.understanding(tx.voice, key))
    else:
        own = ", ".join(tx.voice.of(move.name) for move in tx.pack.moves.values() if move.from_chat)
        tx.reply([*tx.voice.lines("moves-own", names=own, any=yes_no(own)), *fitted(tx.voice, "usage-move")])


async def _save_move(tx: Transaction, written: WrittenMove) -> None:
    key, move, lines = written.key, written.move, written.lines
    pack = await workers.run(tx.campaign.id, with_move, tx.pack, key, move)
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
    for owner in written.owners:
        if not has_had(pack, tx.campaign.game.character(owner), key):
            await tx.play(LearnMove(owner, key, as_gift=True))


async def _remove_move(tx: Transaction, removed: str) -> None:
    old = tx.pack
    if list(old.basic_moves) == [removed]:
        raise Refused(TableProblem.LAST_MOVE)
    pack = await workers.run(tx.campaign.id, without_move, old, removed)
    await _adopt(tx, pack, News.MOVE_REMOVED, name=tx.voice.move(removed))
    if len(old.moves) - len(pack.moves) > 1:
        tx.reply(wording.differences(tx.voice, old, pack))


def _attachment(message: Message) -> Attachment | None:
    return message.attachment or (message.reply_to.attachment if message.reply_to else None)


def _offers_pack(tx: Transaction, invocation: Invocation[Parts]) -> bool:
    return bool(invocation.args.text("TEXT") or _attachment(invocation.message))


@command("pack", Group.TABLE, Access.GM_TO_CHANGE, is_restricted=_offers_pack)
async def use_pack(tx: Transaction, invocation: Invocation[Parts]) -> None:
    """Load a bundled pack by name, else the file that came with the message. With neither, send the pack in use."""
    if not _offers_pack(tx, invocation):
        tx.say("pack-in-use", name=tx.voice.of(tx.pack.name), bundled=", ".join(BUNDLED))
        tx.replies.files.append(PackFileJob(tx.campaign.id, tx.pack))
    elif bundled := bundled_id(invocation.args.text("TEXT")):
        pack = bundled_pack(bundled)
        await _load(tx, PackFile(pack, extends=bundled if is_same_game(tx.pack, pack) else None))
    elif (attachment := _attachment(invocation.message)) is None:
        raise Refused(TableProblem.NO_SUCH_PACK, bundled=", ".join(BUNDLED))
    else:
        try:
            file = await workers.run(tx.campaign.id, open_pack, await fetch_pack(tx.services.platform, attachment))
        except BadPack as bad:
            tx.reply(wording.flaw_lines(tx.voice, bad))
            tx.replies.refused = True
        else:
            await _load(tx, file)


async def _load(tx: Transaction, file: PackFile) -> None:
    old, pack = tx.pack, file.pack
    if file.extends:
        pack = await workers.run(tx.campaign.id, with_chat_moves, old, pack, bundled_pack(file.extends))
    if pack_note(pack)[0] == pack_note(old)[0]:
        tx.say("pack-unchanged")
        return
    await _adopt(tx, pack, News.PACK, name=tx.voice.of(pack.name))
    if differences := wording.differences(tx.voice, old, pack):
        tx.reply(differences)
    # A move written in chat is nowhere else.
    if any(move.from_chat and pack.moves.get(key) != move for key, move in old.moves.items()):
        tx.say("pack-old-kept")
        tx.replies.files.append(PackFileJob(tx.campaign.id, old))


async def _adopt(tx: Transaction, pack: Pack, news: News, /, **details: str) -> None:
    swap = PackSwap(tx.pack, pack)
    while step := swap.next_step(tx.campaign.game):
        await tx.play(step)
        await asyncio.sleep(0)  # there may be hundreds of steps, and other campaigns play on between them
    if orphans := tuple(each for each in tx.campaign.lessons if each.move and each.move not in pack.declarable):
        tx.add(LessonsSaved(removed=orphans))
    tx.announce(news, PackPinned(await store_pack(tx.repository, tx, pack), swap.settles_the_past), **details)
    tx.pack, tx.voice = pack, replace(tx.voice, pack=pack)
