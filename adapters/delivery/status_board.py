"""The party's status, pinned in a room and kept current."""

from hashlib import sha256

from msgspec import Struct

from adapters.campaign.codec import FORMAT, decode, encode
from adapters.campaign.repository import Repository
from adapters.delivery.message_writer import MessageWriter, try_call
from adapters.ids import CampaignId, MessageId, RoomId
from adapters.platform.protocol import Envelope, Platform
from adapters.platform.views import View
from adapters.retry import with_retry


class Pinned(Struct, frozen=True):
    format: int
    message: MessageId | None
    """None if the bot may not pin here, or the message was deleted. A `/party` then tries again."""
    digest: str = ""


def _digest(view: View) -> str:
    return sha256(view.text.encode()).hexdigest()[:16]


class StatusBoard:
    def __init__(
        self, repository: Repository, platform: Platform, writer: MessageWriter, campaign: CampaignId, room: RoomId
    ) -> None:
        self._repository, self._platform, self._writer = repository, platform, writer
        self._campaign, self._room = campaign, room
        self._key = f"status:{room}"

    async def _pinned(self) -> Pinned | None:
        data = await self._repository.note(self._campaign, self._key)
        return decode(data, Pinned) if data else None

    async def _save(self, message: MessageId | None, digest: str = "") -> None:
        await self._repository.write_notes(self._campaign, {self._key: encode(Pinned(FORMAT, message, digest))})

    async def _pin(self, message: MessageId | None, digest: str = "") -> bool:
        is_pinned = message is not None and await try_call(with_retry(self._platform.pin, self._room, message))
        await self._save(message if is_pinned else None, digest)
        return is_pinned

    async def adopt(self, message: MessageId) -> None:
        """Pin a message that shows the party, unless one is pinned already."""
        pinned = await self._pinned()
        if pinned is None or pinned.message is None:
            await self._pin(message)

    async def refresh(self, whole: View) -> bool:
        """Returns whether that took any of the room's rate budget."""
        view = whole.pages(self._platform.traits.longest_message)[0]
        pinned, digest = await self._pinned(), _digest(view)
        envelope = Envelope(self._room, f"{self._campaign} status {digest}")
        if pinned is None:
            message = await self._writer.send_view(envelope, view)
            if not await self._pin(message, digest) and message:  # unpinned, it would only go stale
                await try_call(with_retry(self._platform.delete, envelope, message))
        elif pinned.message and pinned.digest != digest:
            is_edited = await try_call(with_retry(self._platform.edit, envelope, pinned.message, view))
            await self._save(pinned.message if is_edited else None, digest)
        else:
            return False
        return True
