"""Making a note or a whisper of a message, and removing one."""

import asyncio
import logging
from enum import auto
from pathlib import PurePosixPath

from msgspec.structs import replace

from adapters.campaign.changes import Changes
from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.journal_notes import (
    ERASED,
    Clipping,
    JournalNote,
    NoteFile,
    file_key,
    note_key,
    numbers_made_of,
    read_notes,
    source_key,
)
from adapters.campaign.model import Player
from adapters.campaign.records import NoteKept, NoteRemoved, Talk
from adapters.campaign.repository import Repository
from adapters.ids import MessageId
from adapters.platform.events import Attachment, Message, message_key
from adapters.platform.protocol import Platform, PlatformError, TooLarge
from adapters.retry import with_retry
from engine.errors import Problem, Refused, require_short
from parser.recall import KeepNote

log = logging.getLogger(__name__)
MOST_NOTES = 3_000
LONGEST_NOTE = 4_000
MOST_FILE_MEGABYTES, MOST_MEGABYTES_IN_ALL = 5, 100
_MEGABYTE = 1_000_000
_FETCH_SECONDS = 60
_LONGEST_FILE_NAME = 80


class JournalProblem(Problem):
    UNSEARCHABLE = auto()
    NOTHING_TO_NOTE = auto()
    NO_SUCH_NOTE = auto()
    NOT_YOUR_NOTE = auto()
    JOURNAL_FULL = auto()
    NOTE_FILE_TOO_LARGE = auto()
    NOTE_FILES_FULL = auto()
    NOTE_FILE_UNAVAILABLE = auto()


class NoteKeeper:
    def __init__(self, repository: Repository, platform: Platform, changes: Changes) -> None:
        self._repository, self._platform, self._changes = repository, platform, changes
        self._campaign = changes.campaign

    async def keep(self, message: Message, words: KeepNote, addressee: Player | None = None) -> JournalNote:
        """Keep these words with the message that they reply to, and the file of either. A whisper has an addressee."""
        changes, campaign = self._changes, self._campaign
        writer, clipping = changes.enrol(message.sender), await self._clipping(message)
        attachment, came_with = _enclosed(message)
        if not (words.text or attachment or (clipping and clipping.text.strip())):
            raise Refused(JournalProblem.NOTHING_TO_NOTE)
        require_short(words.text + (clipping.text if clipping else ""), LONGEST_NOTE)
        others = await read_notes(self._repository, campaign.id, range(1, campaign.last_note + 1))
        if len(others) >= MOST_NOTES:
            raise Refused(JournalProblem.JOURNAL_FULL, most=MOST_NOTES)
        character = campaign.game.played_by(writer.id) if not writer.is_gm else None
        readers = (*writer.accounts, *(addressee.accounts if addressee else ()))
        note = JournalNote(
            format=FORMAT,
            number=campaign.last_note + 1,
            position=changes.loaded.position + len(changes.records) + 1,
            at=changes.now,
            room=message.room.id,
            message=message.id,
            account=message.sender.account,
            name=character.name if character else writer.name,
            text=words.text,
            formatting=words.formatting,
            clipping=clipping,
            readers=readers if words.is_secret or addressee else None,
            whispered_to=(campaign.game.played_by(addressee.id) or addressee).name if addressee else "",
            relayed=campaign.options.relay,
        )
        if attachment:
            data = await self._fetch(attachment, used=sum(each.file.size for each in others if each.file))
            note = replace(note, file=NoteFile(_file_name(attachment), len(data), came_with))
            changes.notes[file_key(note.number)] = data
        changes.notes[note_key(note.number)] = encode(note)
        changes.record(writer.id, None, NoteKept(note.number, addressee.id if addressee else None))
        await self._note_sources(note)
        return note

    def remove(self, note: JournalNote, remover: Player) -> None:
        if not (remover.is_gm or note.account in remover.accounts):
            raise Refused(JournalProblem.NOT_YOUR_NOTE)
        self._changes.notes |= dict.fromkeys(
            [note_key(note.number), *([file_key(note.number)] if note.file else [])], ERASED
        )
        self._changes.record(remover.id, None, NoteRemoved(note.number))

    async def _clipping(self, message: Message) -> Clipping | None:
        """From the talk if it is there, since that has every edit."""
        if (quoted := message.reply_to) is None:
            return None
        key = message_key(message.room.id, quoted.id)
        if line := await with_retry(self._repository.store.find_talk, self._campaign.id, key):
            talk = decode(line.data, Talk)
            return Clipping(quoted.id, talk.character or talk.name, talk.text, talk.formatting)
        name = quoted.author.name if quoted.author else ""
        return Clipping(quoted.id, name, quoted.text, quoted.formatting) if quoted.text or quoted.attachment else None

    async def _fetch(self, attachment: Attachment, used: int) -> bytes:
        try:
            async with asyncio.timeout(_FETCH_SECONDS):
                data = await self._platform.fetch(attachment, MOST_FILE_MEGABYTES * _MEGABYTE)
        except TooLarge as error:
            raise Refused(JournalProblem.NOTE_FILE_TOO_LARGE, most=MOST_FILE_MEGABYTES) from error
        except (PlatformError, TimeoutError) as error:
            log.info("a note's file could not be fetched: %r", error)
            raise Refused(JournalProblem.NOTE_FILE_UNAVAILABLE) from error
        if not data:
            raise Refused(JournalProblem.NOTE_FILE_UNAVAILABLE)
        if used + len(data) > MOST_MEGABYTES_IN_ALL * _MEGABYTE:
            raise Refused(JournalProblem.NOTE_FILES_FULL, most=MOST_MEGABYTES_IN_ALL)
        return data

    async def _note_sources(self, note: JournalNote) -> None:
        """An edit names only its message and its room, which may be a private chat with no campaign bound to it."""
        for message in (note.message, *([note.clipping.message] if note.clipping else [])):
            key = source_key(note.room, message)
            numbers = await numbers_made_of(self._repository, self._campaign.id, key)
            self._changes.notes[key] = encode([*numbers, note.number])
            await self._repository.remember(key, self._campaign.id)


def _enclosed(message: Message) -> tuple[Attachment | None, MessageId]:
    """The message's own file, else that of the one that it replies to, and which of the two has it."""
    quoted = message.reply_to
    return (quoted.attachment, quoted.id) if quoted and not message.attachment else (message.attachment, message.id)


def _file_name(attachment: Attachment) -> str:
    """The sender chose it, so it is made one plain name."""
    name = PurePosixPath(" ".join(attachment.name.replace("\\", "/").split())).name
    return "".join(filter(str.isprintable, name))[-_LONGEST_FILE_NAME:].lstrip(".") or "file"
