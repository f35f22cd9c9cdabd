"""Who gets through to a private bot.

A group that is not on the list has a sponsor that is: the user who brought the bot in, or the group's id before it
became a supergroup. It stays open for as long as a sponsor stays on the list.
"""

from cachetools import TTLCache

from adapters.platform.events import Arrival, Inbound, Manner, Message, Migration
from adapters.platform.protocol import TryLater
from adapters.table.commands import COMMANDS
from adapters.telegram.addresses import Address, is_group
from adapters.telegram.client import Client
from adapters.telegram.notes import DAY, TelegramNotes

_PLAYER_SECONDS = 365 * DAY
_GROUPS_A_PLAYER = 10
_STRANGER_SECONDS = 60


class AccessPolicy:
    def __init__(self, allowed: frozenset[int], client: Client, notes: TelegramNotes) -> None:
        self._allowed = allowed
        self._client = client
        self._notes = notes
        self._strangers: TTLCache[int, bool] = TTLCache(10_000, _STRANGER_SECONDS)

    async def admits(self, event: Inbound, user: int | None) -> bool:
        """`user` is the one who caused the event. Nothing is stored about anyone who is turned away."""
        if not self._allowed:
            return True
        chat = Address.of(event.room.id).chat
        if isinstance(event, Migration):
            # A campaign follows its group even while that is shut out, or it could never be let in again.
            await self._sponsor(Address.of(event.successor.id).chat, await self._sponsors(chat))
            return True
        if not is_group(chat):
            return chat in self._allowed or await self._is_player(chat)
        if user in self._allowed and _invites(event):
            await self._sponsor(chat, {user})
        if not await self.is_open(chat):
            return user in self._allowed
        if user and user not in self._allowed:
            groups = dict.fromkeys([chat, *await self._ids(f"player/{user}")])
            await self._keep(f"player/{user}", list(groups)[:_GROUPS_A_PLAYER], _PLAYER_SECONDS)
        return True

    async def is_open(self, chat: int) -> bool:
        return not self._allowed or chat in self._allowed or bool(await self._sponsors(chat))

    async def _sponsors(self, chat: int) -> set[int]:
        return {chat, *await self._ids(f"sponsors/{chat}")} & self._allowed

    async def _sponsor(self, chat: int, sponsors: set[int]) -> None:
        if sponsors:
            await self._keep(f"sponsors/{chat}", sorted({*sponsors, *await self._ids(f"sponsors/{chat}")}))

    async def _is_player(self, user: int) -> bool:
        """Whether they are in an open group: one where they have been heard, or one on the list."""
        for chat in await self._ids(f"player/{user}"):
            if await self.is_open(chat) and await self._is_in(chat, user, in_doubt=True):
                return True
        if user not in self._strangers:
            for chat in filter(is_group, self._allowed):
                if await self._is_in(chat, user, in_doubt=False):
                    await self._keep(f"player/{user}", [chat], _PLAYER_SECONDS)
                    return True
            self._strangers[user] = True
        return False

    async def _is_in(self, chat: int, user: int, *, in_doubt: bool) -> bool:
        try:
            return await self._client.has_member(chat, user)
        except TryLater:
            return in_doubt

    async def _ids(self, key: str) -> list[int]:
        return [int(each) for each in (await self._notes.read(key)).split()]

    async def _keep(self, key: str, ids: list[int], seconds: float | None = None) -> None:
        await self._notes.write(key, " ".join(map(str, ids)), seconds)


def _invites(event: Inbound) -> bool:
    """Anyone can add a person to a group, so being there or chatting there is no consent."""
    if isinstance(event, Message):
        return event.manner is Manner.SAID and COMMANDS.named_in(event.text) is not None
    return isinstance(event, Arrival)
