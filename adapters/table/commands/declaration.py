"""How a command is declared: its name, its group, who may use it, where, and what carries it out."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, Flag, StrEnum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from adapters.campaign.cards import Card
from adapters.platform.events import Message
from adapters.table.transaction import Transaction
from engine.commands import Command
from engine.game import Character
from engine.ids import PlayerId
from parser.commands import Parts

if TYPE_CHECKING:
    from adapters.table.commands.command_set import CommandSet

_Arguments_co = TypeVar("_Arguments_co", covariant=True)


class Group(StrEnum):
    """The headings of `/help`, in order."""

    CHARACTER = auto()
    GEAR = auto()
    ROLLING = auto()
    HARM = auto()
    BONUSES = auto()
    SCENE = auto()
    TABLE = auto()
    ROOMS = auto()


class Access(Enum):
    PUBLIC = auto()
    """Even an anonymous sender."""
    ANYONE = auto()
    GM_FOR_OTHERS = auto()
    """Anyone for themselves, and a GM for someone else."""
    GM_TO_CHANGE = auto()
    """Anyone may see the setting, and only a GM may change it."""
    HOST_TO_CHANGE = auto()
    """The same, but whoever brought the room in may change it too."""
    GM = auto()


class Place(Flag):
    ROOM = auto()
    """One of the campaign's own."""
    PRIVATE_CHAT = auto()
    UNBOUND_ROOM = auto()
    ROOM_OR_PRIVATE = ROOM | PRIVATE_CHAT
    ANYWHERE = ROOM | PRIVATE_CHAT | UNBOUND_ROOM


@dataclass(frozen=True, slots=True)
class Invocation(Generic[_Arguments_co]):
    """One use of a command, read and ready for its handler."""

    command: ChatCommand
    args: _Arguments_co
    """What the command's builder made of its arguments. With no builder, their `Parts`."""
    message: Message
    card: Card | None
    """The bot's own message that it replies to."""
    acting_for: Character | None
    """The character named after `/as`."""
    commands: CommandSet

    @property
    def on_behalf_of(self) -> PlayerId | None:
        return self.acting_for.player if self.acting_for else None


Handler = Callable[[Transaction, Invocation[Any]], Awaitable[None]]


def _has_arguments(tx: Transaction, invocation: Invocation[Any]) -> bool:
    return not isinstance(invocation.args, Parts) or bool(invocation.args.words)


@dataclass(frozen=True, slots=True)
class ChatCommand:
    name: str
    """Also its rule in `commands.lark` and its help key, as in `names-roll` and `usage-roll` in each `help.ftl`."""
    group: Group
    handler: Handler
    access: Access = Access.ANYONE
    places: Place = Place.ROOM
    build: Callable[[Parts], Any] = lambda parts: parts
    """A pure function that makes the handler's `args`."""
    is_restricted: Callable[[Transaction, Invocation[Any]], bool] = _has_arguments
    """Where `access` leaves some uses open to anyone, whether this use is one of the others."""
    allows_spoilers: bool = False
    names_accounts: bool = False
    """Whether a mention in it means the person, and not their character."""

    @property
    def is_for_gms(self) -> bool:
        """Help lists such a command for GMs alone."""
        return self.access in (Access.GM_TO_CHANGE, Access.HOST_TO_CHANGE, Access.GM)


@dataclass(frozen=True, slots=True)
class PetitionKind:
    """A yes-or-no question that a command asks, and what a yes does."""

    subject: str
    """It is stored in open prompts, so it is never renamed."""
    handler: Callable[[Transaction, dict[str, str]], Awaitable[None]]
    access: Access
    """Who may say yes, beyond being the one who is asked."""


def command(
    name: str, group: Group, access: Access = Access.ANYONE, places: Place = Place.ROOM, **options: Any
) -> Callable[[Handler], ChatCommand]:
    """Declare the command that a function handles. `options` are the other fields of `ChatCommand`."""
    return lambda handler: ChatCommand(name, group, handler, access, places, **options)


def engine_command(
    name: str, group: Group, build: Callable[[Parts], Command], access: Access = Access.ANYONE
) -> ChatCommand:
    """Declare a command that the engine carries out just as it is built."""
    return ChatCommand(name, group, play_as_built, access, build=build)


def petition(
    subject: str, access: Access = Access.ANYONE
) -> Callable[[Callable[[Transaction, dict[str, str]], Awaitable[None]]], PetitionKind]:
    """Declare what a yes does. The function is given the details that `Transaction.petition` was given."""
    return lambda handler: PetitionKind(subject, handler, access)


async def play_as_built(tx: Transaction, invocation: Invocation[Command]) -> None:
    await tx.play(invocation.args, on_behalf_of=invocation.on_behalf_of)
