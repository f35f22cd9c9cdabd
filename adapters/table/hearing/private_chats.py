"""A person's private chat with the bot: which campaign it is about, and whether they may still see that one."""

import re

from msgspec.structs import replace

from adapters.ids import AccountId, RoomId, platform_of
from adapters.table.committing.turn import Answers
from adapters.table.contract.inbound import Message
from adapters.table.contract.platform import Platform, TryLater
from adapters.table.contract.view import Line
from adapters.table.delivery.responder import Responder
from adapters.table.hearing.homes import Home, Homes
from adapters.table.hearing.lobby import language_of
from adapters.table.state.archive import Archive
from adapters.table.state.cards import card
from adapters.table.wording import entries
from adapters.table.wording.voice import Voice
from engine.events import Entry
from engine.text import folded
from parser.commands import COMMANDS

_RESULT_NUMBER = re.compile(r"\s*[#\uff03] ?([0-9]{1,9})\s*")
_PAGE = 200


class MembershipUnknown(Exception):
    """The platform is away. Nothing is shown on trust, and no chat waits for it to come back."""


def result_asked_for(message: Message) -> int | None:
    """A result's number on its own, such as `#12`, asks for the secrets in it."""
    found = _RESULT_NUMBER.fullmatch(message.text) if message.room.private else None
    return int(found[1]) if found else None


class PrivateChats:
    def __init__(self, archive: Archive, homes: Homes, platform: Platform, responder: Responder) -> None:
        self._archive, self._homes = archive, homes
        self._platform, self._responder = platform, responder

    async def is_in(self, room: RoomId, account: AccountId) -> bool:
        try:
            return platform_of(room) == platform_of(account) and await self._platform.has_member(room, account)
        except TryLater as away:
            raise MembershipUnknown from away

    async def choices(self, account: AccountId) -> list[Home]:
        """The campaigns that someone plays in and is still in a room of, the latest first."""
        return await self._attended(account, [home for home in await self._homes.all(account) if home.is_played])

    async def choose(self, homes: list[Home], message: Message, command: str | None) -> Home:
        """The one that the message names, which then stays chosen. Else the latest in which its command is allowed."""
        if command:
            return next((home for home in homes if home.player.is_gm or not COMMANDS[command].gm_only), homes[0])
        for number, home in _numbered(homes):
            if folded(message.text) in (str(number), folded(home.seat.title)):
                await self._homes.note(message.sender.account, home.loaded.campaign, home.seat)
                return home
        return homes[0]

    async def secrets(self, message: Message, result: int) -> Answers:
        """A result's secrets in full, from every campaign in which it holds some for the sender."""
        homes = await self._attended(message.sender.account, await self._homes.all(message.sender.account))
        voice = self._responder.voice(homes[0].seat.language if homes else language_of("", message.sender.language))
        answers = Answers(voice)
        for home in homes:
            own = self._responder.voice(home.seat.language, home.loaded.pack)
            parts = await self._entries_of(home, result)
            if lines := [line for entry in parts for line in entries.secret_lines(own, entry, home.player)]:
                heading = own.aside("private-campaign", title=_title(own, home)) if len(homes) > 1 else []
                answers.cards.append(card([*heading, *lines]))
        if not answers.cards:
            return Answers(voice, [card(voice.lines("no-such-secret", number=str(result)))], refused=True)
        return answers

    async def _attended(self, account: AccountId, homes: list[Home]) -> list[Home]:
        """Each as it is seen from a room that they are in: if it can be, the one where they last spoke."""
        attended = []
        for home in homes:
            for seat in dict.fromkeys((home.seat, *home.loaded.campaign.seats)):
                if await self.is_in(seat.room, account):
                    attended.append(home._replace(seat=seat))
                    break
        return attended

    async def _entries_of(self, home: Home, result: int) -> list[Entry]:
        campaign, end = home.loaded.campaign, home.loaded.position
        found: list[Entry] = []
        while end and 0 < result <= campaign.game.results and (not found or found[0].continues):
            start = max(0, end - _PAGE)
            records = await self._archive.records(campaign.id, start, end - start)
            found[:0] = [each.entry for each in records if each.entry and each.entry.number == result]
            end = start
        return found


def name_the_campaign(answers: Answers, home: Home, homes: list[Home]) -> None:
    """Where there is a choice, an answer begins with the campaign that it is about, and how to pick another."""
    if len(homes) > 1 and answers.cards:
        first = answers.cards[0]
        answers.cards[0] = replace(first, lines=(*_heading(answers.voice, home, homes), *first.lines))


def _heading(voice: Voice, home: Home, homes: list[Home]) -> list[Line]:
    others = ", ".join(f"{number} ({_title(voice, each)})" for number, each in _numbered(homes) if each is not home)
    return [
        *voice.heading("private-campaign", title=_title(voice, home)),
        *voice.aside("private-others", others=others),
    ]


def _numbered(homes: list[Home]) -> list[tuple[int, Home]]:
    """In an order that choosing one of them does not change."""
    return list(enumerate(sorted(homes, key=lambda home: home.loaded.campaign.id), 1))


def _title(voice: Voice, home: Home) -> str:
    gms = ", ".join(gm.name for gm in home.loaded.campaign.gms)
    return home.seat.title or voice.text("private-untitled", gms=gms)
