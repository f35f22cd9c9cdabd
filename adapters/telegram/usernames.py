"""Whom an `@username` names. Telegram gives no id with one, so the bot notes those of the people it sees."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from cachetools import TTLCache

from adapters.platform.events import Mention, Message
from adapters.platform.protocol import PlatformError
from adapters.telegram import wire
from adapters.telegram.addresses import Address
from adapters.telegram.client import Client
from adapters.telegram.events import sender_of
from adapters.telegram.notes import DAY, TelegramNotes
from parser.text.formatting import Format

# Wider than Telegram's own `mention` entity, which is not made when a Korean particle follows the name.
_USERNAME = re.compile(r"(?<![\w@/])@([A-Za-z0-9_]{1,32})(?![A-Za-z0-9_])")
_KEPT_SECONDS = 180 * DAY
_TRUSTED_SECONDS = 3600
_ASKING_SECONDS = 2
_MOST_NAMES = 50


def _key(username: str) -> str:
    """The store holds no name, so that none outlasts a deleted campaign."""
    return f"username/{sha256(username.lower().encode(errors='replace')).hexdigest()[:24]}"


class Usernames:
    def __init__(self, client: Client, notes: TelegramNotes) -> None:
        self._client = client
        self._notes = notes
        self._recent: TTLCache[int, wire.User] = TTLCache(10_000, _TRUSTED_SECONDS)

    async def note(self, people: Iterable[wire.User]) -> None:
        for user in people:
            self._recent[user.id] = user
            if user.username:
                await self._notes.write(_key(user.username), str(user.id), _KEPT_SECONDS)

    async def resolve(self, message: Message) -> Message:
        """Add the people whom the text names by username to its mentions."""
        if "@" not in message.text:
            return message
        taken = [(start, end) for start, end, kind in message.formatting if kind is Format.CODE]
        taken += [(each.start, each.end) for each in message.mention_spans]
        covered = {index for start, end in taken for index in range(start, end)}
        matches = [match for match in _USERNAME.finditer(message.text) if match.start() not in covered]
        names = list(dict.fromkeys(match[1].lower() for match in matches))[:_MOST_NAMES]
        chat = Address.of(message.room.id).chat
        people = {name: sender_of(user) for name in names if (user := await self._holder(name, chat))}
        spans = [
            Mention(*match.span(), people[name].account) for match in matches if (name := match[1].lower()) in people
        ]
        return replace(
            message,
            mentions=tuple(dict.fromkeys([*message.mentions, *people.values()])),
            mention_spans=tuple(sorted([*message.mention_spans, *spans], key=lambda each: each.start)),
        )

    async def _holder(self, username: str, chat: int) -> wire.User | None:
        """A username can change hands, so Telegram is asked about anyone who has not been seen lately."""
        if not (noted := await self._notes.read(_key(username))):
            return None
        user = self._recent.get(int(noted)) or await self._ask(chat, int(noted))
        if user is None:
            return wire.User(int(noted), first_name=username)
        return user if user.username.lower() == username else None

    async def _ask(self, chat: int, user: int) -> wire.User | None:
        with suppress(PlatformError, TimeoutError):
            async with asyncio.timeout(_ASKING_SECONDS):
                if found := (await self._client.member(chat, user)).user:
                    self._recent[user] = found
        return self._recent.get(user)
