"""Answering one person's request to the table's memory."""

import mimetypes
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import structs

from adapters import workers
from adapters.campaign.codec import UnreadableData
from adapters.campaign.journal_notes import JournalNote
from adapters.campaign.model import Player, Seat
from adapters.campaign.note_keeping import JournalProblem
from adapters.campaign.records import NoteKept
from adapters.campaign.repository import Loaded, Repository
from adapters.history import search_lines
from adapters.history.search import Search, SearchResult, matching_notes
from adapters.history.timeline import Audience, RecordMoment, Timeline
from adapters.platform.views import File, Line
from adapters.render.quotations import Quoter
from adapters.render.secrets import cut_for_aside, fits_aside
from adapters.render.voice import Voice, yes_no
from engine.errors import Refused, require_short
from parser.recall import Query, RecallQuestion, read_query
from parser.recall.query import MOST_WORDS

_LONGEST_QUERY = 120
_FRESH_LINES, _FRESH_SECONDS = 30, 3600
"""For so long after a name is first said in a scene, asking who that is is a question for the GM."""


@dataclass(frozen=True, slots=True)
class NoteFileJob:
    timeline: Timeline
    note: JournalNote

    async def make(self) -> File:
        if not (self.note.file and (data := await self.timeline.file_of(self.note))):
            raise UnreadableData(f"note {self.note.number} has lost its file")
        name = self.note.file.name
        return File(name, mimetypes.guess_type(name)[0] or "application/octet-stream", data)


class Recollection(NamedTuple):
    lines: list[Line]
    secrets: list[Line]
    """For the asker alone. The `lines` are the same whether or not there are any."""
    file: NoteFileJob | None = None


class Recall:
    def __init__(
        self,
        repository: Repository,
        loaded: Loaded,
        seat: Seat,
        asker: Player | None,
        voice: Voice,
        *,
        is_private: bool,
    ) -> None:
        audience = Audience(seat).in_private(asker) if is_private and asker else Audience(seat)
        self._search = Search(repository, loaded, audience)
        self._quoter = Quoter(voice, seat, loaded.campaign.options.reminders.zone)
        self._loaded, self._asker, self._voice, self._is_private = loaded, asker, voice, is_private

    async def find(self, words: str) -> Recollection:
        require_short(words, _LONGEST_QUERY)
        query = await workers.run(self._loaded.campaign.id, read_query, words)
        if not 0 < len(query.words) <= MOST_WORDS:
            raise Refused(JournalProblem.UNSEARCHABLE, most=MOST_WORDS)
        if result := await self._search.find(query):
            lines = await search_lines.result_lines(self._search, self._quoter, result)
        else:
            keeping, is_linked = self._loaded.campaign.options.keeping, self._search.timeline.audience.start.position
            limit = "linked" if is_linked else keeping.value
            lines = self._voice.lines("find-nothing", limit=limit, private=yes_no(self._is_private))
        return Recollection(lines, await self._secrets_about(query))

    async def answer(self, question: RecallQuestion, now: int) -> Recollection | None:
        """None if the question may not have been for the bot at all."""
        is_for_bot = question.is_reminder or self._is_private
        if not is_for_bot and self._asker and self._asker.is_gm:  # a GM also speaks for NPCs
            return None
        query = await workers.run(self._loaded.campaign.id, read_query, question.topic)
        result = await self._search.find(query) if len(query.words) <= MOST_WORDS else None
        if not (result and result.is_phrase and (is_for_bot or await self._is_old_news(result, now))):
            return None
        lines = await search_lines.result_lines(self._search, self._quoter, result)
        return Recollection(lines, await self._secrets_about(query))

    async def contents(self) -> Recollection:
        return Recollection(await search_lines.contents_lines(self._search, self._quoter), [])

    async def note(self, number: int) -> Recollection:
        timeline = self._search.timeline
        if not (notes := await timeline.notes([number])):
            raise Refused(JournalProblem.NO_SUCH_NOTE, number=str(number))
        [note] = notes
        lines = self._quoter.note(
            structs.replace(note, file=None), await self._search.scene_at(note.position), whole=True
        )
        return Recollection(lines, [], NoteFileJob(timeline, note) if note.file else None)

    async def whisper_at(self, position: int) -> list[Line]:
        """As the answer to the asker's press, if the record at this position is a whisper that they may read."""
        timeline = self._search.timeline
        records = (each.record for each in await timeline.records_at([position]) if isinstance(each, RecordMoment))
        kept = [each.number for record in records for each in record.campaign_events if isinstance(each, NoteKept)]
        if not (self._asker and (notes := await timeline.in_private(self._asker).notes(kept))):
            return []
        lines = self._quoter.note(notes[0], whole=True)[1:]
        notice = self._voice.lines("whisper-read", number=str(notes[0].number))
        return lines if fits_aside(self._voice, lines) else cut_for_aside(self._voice, lines, notice)

    async def _is_old_news(self, result: SearchResult, now: int) -> bool:
        """Whether the GM or a note has told of it, and not just now."""
        told = [mention.line for mention in result.mentions if mention.line.talk.is_gm]
        if not told:
            return bool(result.notes)
        first = told[0]
        is_fresh = self._loaded.last_talk - first.sequence < _FRESH_LINES and now - first.talk.at < _FRESH_SECONDS
        return not is_fresh or await self._search.has_new_scene_since(first.position)

    async def _secrets_about(self, query: Query) -> list[Line]:
        """A platform with buttons has no direct messages, and a button would tell the room that there is a secret."""
        if self._is_private or self._asker is None or self._voice.traits.has_buttons:
            return []
        timeline = self._search.timeline
        own = [note for note in await timeline.in_private(self._asker).notes() if note.readers is not None]
        found = await workers.run(self._loaded.campaign.id, matching_notes, query, own)
        return await search_lines.note_lines(self._search, self._quoter, found, query)
