"""A platform with one room and no network: what is sent is only collected."""

import asyncio
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from adapters.ids import AccountId, BotId, MessageId, RoomId
from adapters.platform.events import Attachment
from adapters.platform.protocol import Envelope, Inbox, Memory, Pace, Rejected, TooLarge, Traits
from adapters.platform.views import File, Line, Span, Style, View
from parser.text import MASK


@dataclass(frozen=True, slots=True)
class Sent:
    id: MessageId
    view: View
    whispered_to: AccountId | None = None
    file: Path | None = None


def masked(line: Line) -> Line:
    """A terminal cannot hide a spoiler until it is asked for."""
    return tuple(replace(span, text=MASK * 3) if span.style is Style.SPOILER else span for span in line)


def _save(file: File) -> Path:
    path = Path(mkdtemp(prefix="ghostdice-")) / file.name
    path.write_bytes(file.data)
    return path


def _read(path: Path, most_bytes: int) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, RuntimeError) as error:
        raise Rejected(str(error)) from error
    if len(data) > most_bytes:
        raise TooLarge(path.name)
    return data


class ConsolePlatform:
    bot = BotId("console:ghostdice")
    traits = Traits(longest_message=100_000)

    def __init__(self) -> None:
        self.sent: list[Sent] = []
        self._ids = (MessageId(f"bot {number}") for number in count(1))

    def pace(self, room: RoomId) -> Pace:
        return Pace()

    async def connect(self, memory: Memory) -> None:
        pass

    async def listen(self, inbox: Inbox) -> None:
        """The console hands its lines to the table itself."""
        await asyncio.Future()

    async def close(self) -> None:
        pass

    async def send(self, envelope: Envelope, view: View) -> MessageId:
        self.sent.append(Sent(next(self._ids), view))
        return self.sent[-1].id

    async def whisper(self, account: AccountId, key: str, view: View) -> None:
        self.sent.append(Sent(next(self._ids), view, account))

    async def send_file(self, envelope: Envelope, file: File) -> None:
        path = await asyncio.to_thread(_save, file)
        self.sent.append(Sent(next(self._ids), View(((Span(f"📎 {path}"),),)), file=path))

    async def fetch(self, attachment: Attachment, most_bytes: int) -> bytes:
        return await asyncio.to_thread(_read, Path(attachment.handle), most_bytes)

    # A terminal cannot take back what it has printed, and needs no ready-made answers.

    async def offer(self, envelope: Envelope, message: MessageId, view: View) -> None:
        pass

    async def edit(self, envelope: Envelope, message: MessageId, view: View) -> None:
        pass

    async def delete(self, envelope: Envelope, message: MessageId) -> None:
        pass

    async def pin(self, room: RoomId, message: MessageId) -> None:
        pass

    async def hears_talk(self, room: RoomId) -> bool:
        return True

    async def has_member(self, room: RoomId, account: AccountId) -> bool:
        return True

    async def has_admin(self, room: RoomId, account: AccountId) -> bool:
        return False
