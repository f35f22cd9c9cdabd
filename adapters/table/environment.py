"""What a table is given to work with."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from adapters.campaign.repository import Repository
from adapters.delivery.dispatcher import Dispatcher
from adapters.delivery.replier import Replier
from adapters.platform.protocol import Platform
from engine.dice import Dice
from engine.pack import Pack
from parser.prose.scorers.encoder import Encoders, no_encoders


@dataclass(frozen=True, slots=True)
class Environment:
    """Time, chance, models and limits. The console and the tests bring their own."""

    clock: Callable[[], float] = time.time
    dice: Callable[[Dice], Dice] = lambda seeded: seeded
    encoders: Encoders = no_encoders
    status_pause: float = 15
    """The least time between two edits of a pinned status, which share the room's rate budget."""
    messages_a_minute: int = 0
    """The most that one person may send in one chat. 0 is no limit."""


@dataclass(frozen=True, slots=True)
class Services:
    """What all the rooms of one bot account share."""

    repository: Repository
    platform: Platform
    dispatcher: Dispatcher
    replier: Replier
    default_pack: Pack
    environment: Environment
