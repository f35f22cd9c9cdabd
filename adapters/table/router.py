"""Which campaign an event is for, and from which of its rooms the sender sees it."""

from dataclasses import dataclass

from adapters.campaign.cards import Card
from adapters.campaign.founding import draft
from adapters.campaign.model import Seat
from adapters.campaign.repository import Loaded
from adapters.delivery.unbound_rooms import guess_language
from adapters.ids import RoomId
from adapters.platform.events import Message, Press
from adapters.table.commands import ChatCommand
from adapters.table.environment import Services
from adapters.table.private_chats import CampaignChoice, PrivateChats
from adapters.table.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Route:
    loaded: Loaded
    """In an unbound room, the draft of the campaign that the message would found."""
    language: str
    seat: Seat | None = None
    """The room's own or, from a private chat, that of the room where the sender plays. None in an unbound room."""
    choice: CampaignChoice | None = None
    """How a private chat came by this campaign."""


class Router:
    def __init__(self, services: Services, private_chats: PrivateChats) -> None:
        self._repository, self._dispatcher = services.repository, services.dispatcher
        self._default_pack = services.default_pack
        self._private_chats = private_chats

    async def of_room(self, room: RoomId, *, cached: bool = False) -> Route | None:
        """The campaign that is played in a room."""
        if (seated := await self._repository.playing_in(room, cached=cached)) is None:
            return None
        loaded, seat = seated
        self._dispatcher.note_served(room, loaded.campaign.id)  # it may have been imported since the last sweep
        return Route(loaded, seat.language, seat)

    async def of_message(self, message: Message, command: ChatCommand | None) -> Route:
        own = await self.of_room(message.room.id, cached=command is None)
        if choice := await self._private_chats.choose(message, command, own.loaded.campaign.id if own else None):
            return Route(choice.chosen.loaded, choice.chosen.seat.language, choice.chosen.seat, choice)
        return own or Route(draft(message, self._default_pack), guess_language(message.text, message.sender.language))

    async def card_replied_to(self, message: Message, route: Route) -> Card | None:
        """The bot's own message that this one answers: the one quoted, else the head of its thread."""
        quoted = message.reply_to
        ours = message.thread if quoted is None else quoted.id if quoted.author is None else None
        if not (ours and route.seat):
            return None
        return await self._dispatcher.card_of(route.loaded.campaign.id, message.room.id, ours)

    async def remember(self, tx: Transaction, route: Route) -> None:
        """Note where the sender took part, so that their private chat leads there."""
        seat = route.seat or tx.seat
        if seat and tx.has_campaign and route.choice is None and isinstance(tx.event, Message | Press):
            await self._private_chats.memberships.note(tx.sender.account, tx.campaign, seat)
