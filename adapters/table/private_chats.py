"""A person's private chat with the bot: which campaign it is about, and whether they may still see that one."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from adapters.campaign.cards import card
from adapters.campaign.home_campaigns import Home, HomeCampaigns
from adapters.campaign.model import Seat
from adapters.campaign.repository import Loaded, Repository
from adapters.delivery.replier import Replier
from adapters.delivery.replies import Replies
from adapters.ids import AccountId, CampaignId, RoomId, platform_of
from adapters.platform.events import Message
from adapters.platform.protocol import Platform, TryLater
from adapters.render import entries
from adapters.render.voice import Voice
from adapters.table.command_runner import FOR_PRIVATE_CHATS
from adapters.table.unbound_rooms import language_of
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


@dataclass(frozen=True, slots=True)
class Choice:
    home: Home
    among: list[Home]

    @property
    def place(self) -> tuple[Loaded, Seat]:
        return self.home.loaded, self.home.seat

    def announce(self, replies: Replies) -> None:
        """If there were several, begin an answer with the campaign that it is about, and how to pick another."""
        voice, chosen = replies.voice, self.home.loaded.campaign.id
        others = [
            f"{number} ({_title(voice, home)})"
            for number, home in _numbered(self.among)
            if home.loaded.campaign.id != chosen
        ]
        if others:
            first, *rest = replies.cards or [card([])]
            heading = voice.heading("private-campaign", title=_title(voice, self.home))
            heading += voice.aside("private-others", others=", ".join(others))
            replies.cards = [replace(first, lines=(*heading, *first.lines)), *rest]


class PrivateChats:
    def __init__(self, repository: Repository, homes: HomeCampaigns, platform: Platform, replier: Replier) -> None:
        self._repository, self._homes = repository, homes
        self._platform, self._replier = platform, replier

    async def is_in(self, room: RoomId, account: AccountId) -> bool:
        try:
            return platform_of(room) == platform_of(account) and await self._platform.has_member(room, account)
        except TryLater as away:
            raise MembershipUnknown from away

    async def choose(self, message: Message, command: str | None, own: CampaignId | None) -> Choice | None:
        """The campaign that a message names, which then stays chosen. Else the latest in which its command is allowed.

        `own` is a campaign that is played in this very chat. None is given if the message can only be for that one.
        """
        if not (message.room.private and _is_for_any_campaign(message, command, has_own=own is not None)):
            return None
        account = message.sender.account
        if own:
            await self._homes.add(account, own)
        homes = await self._attended(account, [home for home in await self._homes.all(account) if home.is_played])
        if all(home.loaded.campaign.id == own for home in homes):
            return None
        if command:
            allowed = (home for home in homes if home.player.is_gm or not COMMANDS[command].gm_only)
            home = next(allowed, homes[0])
        elif named := _named(homes, message.text):
            home = named
            await self._homes.note(account, home.loaded.campaign, home.seat)
        else:
            home = homes[0]
        return Choice(home._replace(seat=home.loaded.campaign.seat(message.room.id) or home.seat), homes)

    async def secrets(self, message: Message, result: int) -> Replies:
        """A result's secrets in full, from every campaign in which it holds some for the sender."""
        homes = await self._attended(message.sender.account, await self._homes.all(message.sender.account))
        voice = self._replier.voice(homes[0].seat.language if homes else language_of("", message.sender.language))
        replies = Replies(voice)
        for home in homes:
            own = self._replier.voice(home.seat.language, home.loaded.pack)
            parts = await self._entries_of(home, result)
            if lines := [line for entry in parts for line in entries.secret_lines(own, entry, home.player)]:
                heading = own.aside("private-campaign", title=_title(own, home)) if len(homes) > 1 else []
                replies.cards.append(card([*heading, *lines]))
        if not replies.cards:
            return Replies(voice, [card(voice.lines("no-such-secret", number=str(result)))], refused=True)
        return replies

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
            records = await self._repository.records(campaign.id, start, end - start)
            found[:0] = [each.entry for each in records if each.entry and each.entry.number == result]
            end = start
        return found


def _is_for_any_campaign(message: Message, command: str | None, *, has_own: bool) -> bool:
    if not has_own:
        return command != "start"
    return command in FOR_PRIVATE_CHATS or (message.text.strip().isdecimal() and message.reply_to is None)


def _named(homes: list[Home], text: str) -> Home | None:
    spelt = ((home, (str(number), folded(home.seat.title))) for number, home in _numbered(homes))
    return next((home for home, spellings in spelt if folded(text) in filter(None, spellings)), None)


def _numbered(homes: list[Home]) -> list[tuple[int, Home]]:
    """In an order that choosing one of them does not change."""
    return list(enumerate(sorted(homes, key=lambda home: home.loaded.campaign.id), 1))


def _title(voice: Voice, home: Home) -> str:
    gms = ", ".join(gm.name for gm in home.loaded.campaign.gms)
    return home.seat.title or voice.text("private-untitled", gms=gms)
