"""The journal's notes and the GM's whispers, kept beside the log where edits and redactions can reach them."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from adapters.campaign.codec import decode, encode
from adapters.campaign.repository import Repository
from adapters.ids import AccountId, CampaignId, MessageId, RoomId
from adapters.platform.events import Edit, Retraction, message_key
from parser.recall import read_edited_note
from parser.text import Formatted

SOURCE_PREFIX = "journal:source:"
"""For a message that notes were made of: their numbers in the campaign, and the campaign's id among the values."""
ERASED = b""
"""A commit can write over a piece of data, but not remove it."""
_NOTES_AT_ONCE = 500


class Clipping(Struct, frozen=True, omit_defaults=True):
    """A copy of the message that a note replied to."""

    message: MessageId
    name: str
    """Its author's. Empty for the bot's own."""
    text: str = ""
    formatting: tuple[Formatted, ...] = ()


class NoteFile(Struct, frozen=True):
    name: str
    size: int
    message: MessageId
    """The one that it came with."""


class JournalNote(Struct, frozen=True, omit_defaults=True):
    format: int
    number: int
    position: int
    """That of its `NoteKept` in the log."""
    at: int
    room: RoomId
    message: MessageId
    account: AccountId
    name: str
    text: str = ""
    formatting: tuple[Formatted, ...] = ()
    clipping: Clipping | None = None
    file: NoteFile | None = None
    readers: tuple[AccountId, ...] | None = None
    """For a secret, who may read it besides the GMs."""
    whispered_to: str = ""
    """For a whisper, the name of its reader."""
    relayed: bool = True
    """As for a line of talk."""


def note_key(number: int) -> str:
    return f"journal:{number}"


def file_key(number: int) -> str:
    return f"journal:{number}:file"


def source_key(room: RoomId, message: MessageId) -> str:
    return SOURCE_PREFIX + message_key(room, message)


async def read_notes(repository: Repository, campaign: CampaignId, numbers: Sequence[int]) -> list[JournalNote]:
    """With everyone's secrets among them. Whatever is shown to anyone comes from `Timeline.notes`."""
    notes: list[JournalNote] = []
    for start in range(0, len(numbers), _NOTES_AT_ONCE):
        stored = await repository.notes(campaign, [note_key(each) for each in numbers[start : start + _NOTES_AT_ONCE]])
        notes += (decode(data, JournalNote) for data in stored if data)
    return notes


async def read_file(repository: Repository, campaign: CampaignId, note: JournalNote) -> bytes | None:
    return (await repository.note(campaign, file_key(note.number)) or None) if note.file else None


async def numbers_made_of(repository: Repository, campaign: CampaignId, source: str) -> list[int]:
    listed = await repository.note(campaign, source)
    return msgspec.json.decode(listed, type=list[int]) if listed else []


async def revise(repository: Repository, event: Edit | Retraction) -> None:
    """A note follows both the message that made it and the one that it copied."""
    source = source_key(event.room.id, event.message)
    if (found := await repository.recall(source)) is None:
        return
    campaign = CampaignId(found)
    for note in await read_notes(repository, campaign, await numbers_made_of(repository, campaign, source)):
        revised = _edited(note, event) if isinstance(event, Edit) else _retracted(note, event.message)
        changes = {note_key(note.number): encode(revised) if revised else None}
        if not (revised and revised.file):
            changes[file_key(note.number)] = None
        await repository.write_notes(campaign, changes)


def _edited(note: JournalNote, edit: Edit) -> JournalNote:
    """An edit can make a note secret. It never makes one public, which a slip of the finger could."""
    if note.clipping and note.clipping.message == edit.message:
        return replace(note, clipping=replace(note.clipping, text=edit.text, formatting=edit.formatting))
    if edit.sender.account != note.account:
        return note
    words = read_edited_note(edit.text, edit.formatting, addressee=note.whispered_to)
    readers = (note.account,) if words.is_secret and note.readers is None else note.readers
    return replace(note, text=words.text, formatting=words.formatting, readers=readers)


def _retracted(note: JournalNote, message: MessageId) -> JournalNote | None:
    rest = replace(note, clipping=None, file=None if note.file and note.file.message == message else note.file)
    return rest if message != note.message and (rest.text or rest.file) else None
