"""Someone's words as the journal quotes them: when and where they were said, and the part that matters."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import quote
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from adapters.campaign.codec import FORMAT
from adapters.campaign.journal_notes import JournalNote
from adapters.campaign.model import Seat
from adapters.campaign.records import Talk
from adapters.ids import MessageId, RoomId
from adapters.platform.views import Line, Span, Style
from adapters.render.news import talk_lines
from adapters.render.voice import Voice
from parser.recall import Query, searchable
from parser.text import MASK, Format, Formatted, pieces

_EXCERPT = 280
_LEAD = 80
"""How much of a long message is shown before the words that were looked for."""
_SUPERGROUP = "telegram:-100"


def message_link(room: RoomId, message: MessageId) -> str | None:
    """Of Telegram's groups, only a supergroup has links. Either kind opens only for the room's members."""
    if room.startswith(_SUPERGROUP) and len(room.partition("#")[0]) >= len(_SUPERGROUP) + 10:
        return f"https://t.me/c/{room.removeprefix(_SUPERGROUP).replace('#', '/')}/{quote(message, safe='')}"
    if room.startswith("matrix:"):
        return f"https://matrix.to/#/{quote(room.removeprefix('matrix:'), safe='!:')}/{quote(message, safe='$:')}"
    return None


@dataclass(frozen=True, slots=True)
class Quoter:
    voice: Voice
    seat: Seat
    """Only this room's messages are linked to."""
    zone: str

    def date(self, at: int) -> str:
        return datetime.fromtimestamp(at, ZoneInfo(self.zone)).date().isoformat()

    def caption(self, title: str, scene: str, at: int, room: RoomId | None, message: MessageId | None) -> Line:
        link = message_link(room, message) if room and message and self.seat.is_of(room) else None
        details = (Span(f" · {scene}" if scene else "", Style.SOFT), Span(" · ", Style.SOFT))
        date = Span(f"{self.date(at)} ↗" if link else self.date(at), Style.SOFT, link=link)
        return (Span(title, Style.STRONG), *(span for span in details if span.text), date)

    def excerpt(self, talk: Talk, query: Query | None = None) -> list[Line]:
        return talk_lines(self.voice, _from_match(talk, query), _EXCERPT)

    def note(
        self, note: JournalNote, scene: str = "", query: Query | None = None, *, whole: bool = False
    ) -> list[Line]:
        kind = "whisper" if note.whispered_to else "public" if note.readers is None else "secret"
        title = self.voice.text("journal-note", kind=kind, number=str(note.number), to=note.whispered_to)
        source = note.clipping.message if note.clipping else note.message
        lines = [self.caption(title, scene, note.at, note.room, source)]
        own = Talk(FORMAT, note.at, note.room, note.account, note.name, note.text, formatting=note.formatting)
        parts = [own]
        if clipping := note.clipping:
            name = clipping.name or self.voice.text("journal-bot")
            parts.insert(0, replace(own, name=name, text=clipping.text, formatting=clipping.formatting))
        for talk in (each for each in parts if each.text.strip()):
            lines += talk_lines(self.voice, talk) if whole else self.excerpt(talk, query)
        if note.file:
            lines += self.voice.lines("journal-file", name=note.file.name, number=str(note.number))
        return lines


def _from_match(talk: Talk, query: Query | None) -> Talk:
    """On one line, from a little before the match. Its formats are settled first, so half a spoiler is still one."""
    text, probe, formatting = "", "", []
    for piece in pieces(talk.text, talk.formatting):
        formatting += [Formatted(len(text), len(text) + len(piece.text), each) for each in piece.formats]
        text += piece.text
        probe += MASK * len(piece.text) if Format.SPOILER in piece.formats else piece.text
    found = query.position_in(searchable(probe)) if query and len(text) > _EXCERPT else 0
    start = probe.find(" ", found - _LEAD, found) + 1 or found - _LEAD if found > _EXCERPT - _LEAD else 0
    opening = "…" if start else ""
    shift = len(opening) - start
    moved = tuple(Formatted(max(first + shift, len(opening)), last + shift, kind) for first, last, kind in formatting)
    return replace(talk, text=opening + text[start:].replace("\n", " "), formatting=moved)
