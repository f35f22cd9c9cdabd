"""The table's memory: finding what was said, notes, and the GM's whispers."""

from adapters.campaign.cards import SECRETS
from adapters.campaign.errors import TableProblem
from adapters.campaign.model import Player
from adapters.campaign.note_keeping import JournalProblem, NoteKeeper
from adapters.campaign.repository import Loaded
from adapters.history.recall import Recall, Recollection
from adapters.history.timeline import Audience, Timeline
from adapters.platform.events import Manner, Message
from adapters.render.voice import yes_no
from adapters.table.commands.declaration import Access, Group, Invocation, Place, command
from adapters.table.transaction import Transaction
from engine.errors import Refused
from parser.commands import Parts
from parser.mode import Mode
from parser.recall import (
    KeepNote,
    RemoveNote,
    ShowNotes,
    read_note_command,
    read_plain_note,
    read_question,
    read_whisper,
)


@command("find", Group.TABLE, places=Place.ROOM_OR_PRIVATE)
async def find(tx: Transaction, invocation: Invocation[Parts]) -> None:
    words = invocation.args.text("TEXT")
    question = read_question(words)
    await carry_out(tx, await _recall(tx, tx.loaded).find(question.topic if question else words))


@command("note", Group.TABLE, places=Place.ROOM_OR_PRIVATE, allows_spoilers=True)
async def note(tx: Transaction, invocation: Invocation[Parts]) -> None:
    message = invocation.message
    has_enclosure = bool(message.reply_to or message.attachment)
    match read_note_command(message.text, message.formatting, has_enclosure=has_enclosure):
        case KeepNote() as words:
            await carry_out(tx, words)
        case ShowNotes(number):
            recall = _recall(tx, tx.loaded)
            await carry_out(tx, await (recall.contents() if number is None else recall.note(number)))
        case RemoveNote(number):
            remover = tx.enrol(tx.sender)
            if not (found := await _timeline_of(tx, remover).notes([number])):
                raise Refused(JournalProblem.NO_SUCH_NOTE, number=str(number))
            _keeper(tx).remove(found[0], remover)
            tx.say("note-removed", number=str(number))


@command("whisper", Group.TABLE, Access.GM, Place.ROOM_OR_PRIVATE, allows_spoilers=True)
async def whisper(tx: Transaction, invocation: Invocation[Parts]) -> None:
    message, character = invocation.message, tx.campaign.game.character(invocation.args.the("CHARACTER"))
    if (addressee := tx.campaign.player(character.player)) is None:
        raise Refused(TableProblem.UNKNOWN_PERSON, name=character.name)
    words = read_whisper(message.text, message.formatting, invocation.args.text("TEXT"))
    kept = await _keeper(tx).keep(message, words, addressee)
    tx.say("whisper-kept", number=str(kept.number), name=character.name, exposed=yes_no(not tx.room.private))


async def read_request(tx: Transaction, message: Message) -> KeepNote | Recollection | None:
    """A note or a question in plain words. Only its being answerable shows that a question was for the bot."""
    is_own = message.manner is Manner.SAID and not message.sender.anonymous
    if tx.is_unbound or not is_own or tx.campaign.options.mode is Mode.OFF:
        return None
    if (question := read_question(message.text, message.formatting)) is None:
        return read_plain_note(message.text, message.formatting, is_reply=message.reply_to is not None)
    loaded = await tx.repository.load(tx.campaign.id)  # a cached snapshot lags behind the talk
    return await _recall(tx, loaded).answer(question, tx.now) if loaded else None


async def carry_out(tx: Transaction, request: KeepNote | Recollection) -> None:
    """A note from a private chat is always secret. A public one reaches the rooms from the log."""
    if isinstance(request, Recollection):
        tx.reply(request.lines)
        tx.replies.whisper = request.secrets
        tx.replies.files += filter(None, [request.file])
        return
    assert isinstance(tx.event, Message)
    kept = await _keeper(tx).keep(tx.event, request._replace(is_secret=request.is_secret or tx.seat is None))
    if kept.readers is not None:
        tx.say("note-kept-secret", number=str(kept.number), exposed=yes_no(not tx.room.private))


async def show_whisper(tx: Transaction, subject: str, position: int) -> bool:
    """Whether a secret's button is that of a whisper for the sender, who has been shown it."""
    tx.replies.whisper = await _recall(tx, tx.loaded).whisper_at(position) if subject == SECRETS else []
    return bool(tx.replies.whisper)


def _recall(tx: Transaction, loaded: Loaded) -> Recall:
    return Recall(tx.repository, loaded, tx.viewpoint, tx.player, tx.voice, is_private=tx.room.private)


def _timeline_of(tx: Transaction, reader: Player) -> Timeline:
    return Timeline(tx.repository, tx.loaded, Audience(tx.viewpoint).in_private(reader))


def _keeper(tx: Transaction) -> NoteKeeper:
    return NoteKeeper(tx.repository, tx.services.platform, tx)
