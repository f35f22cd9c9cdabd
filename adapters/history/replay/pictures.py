"""Pictures that a replay's page carries within itself."""

import re
from base64 import b64encode
from collections.abc import Iterable
from typing import NamedTuple

from adapters.campaign.journal_notes import JournalNote
from adapters.history.timeline import Timeline

_MOST_BYTES = 12_000_000
"""Of all the pictures, so that the page stays small enough for a platform to take."""
# By how a file begins, since its name is whatever its sender chose. SVG is left out, because it can hold a script.
_SIGNATURE = re.compile(rb"(?P<png>\x89PNG\r\n)|(?P<jpeg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF(?s:.{4})WEBP)")


class Picture(NamedTuple):
    kind: str
    data: bytes

    @property
    def address(self) -> str:
        return f"data:image/{self.kind};base64,{b64encode(self.data).decode()}"


async def pictures_of(timeline: Timeline, notes: Iterable[JournalNote]) -> dict[int, Picture]:
    """By the number of their note, for as many as fit."""
    pictures, room = dict[int, Picture](), _MOST_BYTES
    for note in notes:
        data = await timeline.file_of(note) if note.file and note.file.size <= room else None
        if data and (found := _SIGNATURE.match(data)):
            pictures[note.number] = Picture(str(found.lastgroup), data)
            room -= len(data)
    return pictures
