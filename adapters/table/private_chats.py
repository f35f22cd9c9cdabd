"""A person's private chat with the bot: which campaign it is about, and whether they may still see that one."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from adapters.campaign.cards import card
from adapters.campaign.memberships import Membership, Memberships
from adapters.delivery.replies import Replies
from adapters.delivery.unbound_rooms import guess_language
from adapters.history.results import entries_of_result
from adapters.ids import AccountId, CampaignId, RoomId, platform_of
from adapters.platform.events import Message
from adapters.platform.protocol import TryLater
from adapters.render import entries
from adapters.render.voice import Voice
from adapters.table.commands import ChatCommand, Place
from adapters.table.commands.start import start
from adapters.table.environment import Services
from engine.text import folded

_RESULT_NUMBER = re.compile(r"\s*[#\uff03] ?([0-9]{1,9})\s*")


class MembershipUnknown(Exception):
    """The platform is away. Nothing is shown on trust, and no chat waits for it to come back."""


def result_asked_for(message: Message) -> int | None:
    """A result's number on its own, such as `#12`, asks for the secrets in it."""
    found = _RESULT_NUMBER.fullmatch(message.text) if message.room.private else None
    return int(found[1]) if found else None


@dataclass(frozen=True, slots=True)
class CampaignChoice:
    chosen: Membership
    among: list[Membership]

    def announce(self, replies: Replies) -> None:
        """If there were several, begin an answer with the campaign that it is about, and how to pick another."""
        voice, chosen = replies.voice, self.chosen.loaded.campaign.id
        others = [
            f"{number} ({_title(voice, membership)})"
            for number, membership in _numbered(self.among)
            if membership.loaded.campaign.id != chosen
        ]
        if others:
            first, *rest = replies.cards or [card([])]
            heading = voice.heading("private-campaign", title=_title(voice, self.chosen))
            heading += voice.aside("private-others", others=", ".join(others))
            replies.cards = [replace(first, lines=(*heading, *first.lines)), *rest]


class PrivateChats:
    def __init__(self, services: Services) -> None:
        self.memberships = Memberships(services.repository)
        self._repository, self._platform, self._replier = services.repository, services.platform, services.replier

    async def is_in(self, room: RoomId, account: AccountId) -> bool:
        try:
            return platform_of(room) == platform_of(account) and await self._platform.has_member(room, account)
        except TryLater as away:
            raise MembershipUnknown from away

    async def choose(
        self, message: Message, command: ChatCommand | None, own: CampaignId | None
    ) -> CampaignChoice | None:
        """The campaign that a message names, which then stays chosen. Else the latest in which its command is allowed.

        `own` is a campaign that is played in this very chat. None is given if the message can only be for that one.
        """
        if not (message.room.private and _is_for_any_campaign(message, command, has_own=own is not None)):
            return None
        account = message.sender.account
        if own:
            await self.memberships.add(account, own)
        played = await self._attended(account, [each for each in await self.memberships.all(account) if each.is_played])
        if all(each.loaded.campaign.id == own for each in played):
            return None
        if command:
            chosen = next((each for each in played if each.player.is_gm or not command.is_for_gms), played[0])
        elif named := _named(played, message.text):
            chosen = named
            await self.memberships.note(account, chosen.loaded.campaign, chosen.seat)
        else:
            chosen = played[0]
        return CampaignChoice(chosen._replace(seat=chosen.loaded.campaign.seat(message.room.id) or chosen.seat), played)

    async def secrets(self, message: Message, result: int) -> Replies:
        """A result's secrets in full, from every campaign in which it holds some for the sender."""
        memberships = await self._attended(message.sender.account, await self.memberships.all(message.sender.account))
        voice = self._replier.voice(
            memberships[0].seat.language if memberships else guess_language("", message.sender.language)
        )
        replies = Replies(voice)
        for membership in memberships:
            own = self._replier.voice(membership.seat.language, membership.loaded.pack)
            parts = await entries_of_result(self._repository, membership.loaded, result)
            if lines := [line for entry in parts for line in entries.secret_lines(own, entry, membership.player)]:
                heading = own.aside("private-campaign", title=_title(own, membership)) if len(memberships) > 1 else []
                replies.cards.append(card([*heading, *lines]))
        if not replies.cards:
            return Replies(voice, [card(voice.lines("no-such-secret", number=str(result)))], refused=True)
        return replies

    async def _attended(self, account: AccountId, memberships: list[Membership]) -> list[Membership]:
        """Each as it is seen from a room that they are in: if it can be, the one where they last spoke."""
        attended = []
        for membership in memberships:
            for seat in dict.fromkeys((membership.seat, *membership.loaded.campaign.seats)):
                if await self.is_in(seat.room, account):
                    attended.append(membership._replace(seat=seat))
                    break
        return attended


def _is_for_any_campaign(message: Message, command: ChatCommand | None, *, has_own: bool) -> bool:
    if not has_own:
        return command is not start
    if command:
        return Place.PRIVATE_CHAT in command.places
    return message.text.strip().isdecimal() and message.reply_to is None


def _named(memberships: list[Membership], text: str) -> Membership | None:
    spelt = ((each, (str(number), folded(each.seat.title))) for number, each in _numbered(memberships))
    return next((each for each, spellings in spelt if folded(text) in filter(None, spellings)), None)


def _numbered(memberships: list[Membership]) -> list[tuple[int, Membership]]:
    """In an order that choosing one of them does not change."""
    return list(enumerate(sorted(memberships, key=lambda membership: membership.loaded.campaign.id), 1))


def _title(voice: Voice, membership: Membership) -> str:
    gms = ", ".join(gm.name for gm in membership.loaded.campaign.gms)
    return membership.seat.title or voice.text("private-untitled", gms=gms)
