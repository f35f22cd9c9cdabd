"""What happened, as outcomes: a log folds to the same game under any rules.

A `Change` alters the game and has an exact inverse. A `Report` only tells. All are stored: a tag or a field is never
renamed.
"""

from enum import StrEnum, auto
from math import ceil
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.assets import Asset, Bonus, Ref
from engine.behaviour import Behaviour
from engine.commands import Attempt
from engine.dice import Die, Formula, Threshold
from engine.game import Clock, Figure, Habits, Npc, Order
from engine.ids import AssetId, FigureId, PlayerId, PromptId
from engine.pack.model import Outcome
from engine.prompts import Prompt
from engine.tags import Tags
from engine.text import Text

Audience = tuple[PlayerId, ...] | None
"""None is everyone. Otherwise it is the GMs and these players."""
GMS: Audience = ()


class BaseEvent(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="event"):
    audience: Audience = None


# Changes

Gauge = Literal[
    "hp", "max_hp", "base_hp", "armor", "xp", "level", "tech_points", "tactical_points", "banked_xp", "banked_level",
    "money",
]  # fmt: skip
Trait = Literal["name", "damage", "status", "range", "career", "looks", "drive", "cyberbody", "portrait"]
Counter = Literal["ammo", "uses", "hold", "count"]


class Entered(BaseEvent, frozen=True, tag="entered"):
    figure: Figure


class Left(BaseEvent, frozen=True, tag="left"):
    figure: Figure


class Adjusted(BaseEvent, frozen=True, tag="adjusted"):
    who: Ref
    gauge: Gauge
    by: int
    now: int


class ScoreChanged(BaseEvent, frozen=True, tag="score"):
    who: Ref
    stat: str
    by: int
    now: int


class Replaced(BaseEvent, frozen=True, tag="replaced"):
    who: Ref
    trait: Trait
    old: str | None
    new: str | None


class HabitsChanged(BaseEvent, frozen=True, tag="habits"):
    who: Ref
    old: Habits
    new: Habits


class Gained(BaseEvent, frozen=True, tag="gained"):
    who: Ref
    asset: Asset
    quietly: bool = False
    """It is only put back in another form."""


class Lost(BaseEvent, frozen=True, tag="lost"):
    who: Ref
    asset: Asset
    quietly: bool = False
    """Another event of the entry already tells of it."""


class Counted(BaseEvent, frozen=True, tag="counted"):
    who: Ref
    asset: AssetId
    name: str
    """The item's name, or the hold's move."""
    counter: Counter
    by: int
    now: int


class ClockChanged(BaseEvent, frozen=True, tag="clock"):
    old: Clock | None
    new: Clock | None


class SceneChanged(BaseEvent, frozen=True, tag="scene"):
    old: str
    new: str


class SessionsCounted(BaseEvent, frozen=True, tag="sessions"):
    by: int


Change = (
    Entered | Left | Adjusted | ScoreChanged | Replaced | HabitsChanged | Gained | Lost | Counted
    | ClockChanged | SceneChanged | SessionsCounted
)  # fmt: skip


# Changes that no undo reaches


class Prepared(BaseEvent, frozen=True, tag="prepared"):
    npc: Npc


class Declined(BaseEvent, frozen=True, tag="declined"):
    subjects: tuple[str, ...]
    """All that stand declined from here on."""


class OrdersChanged(BaseEvent, frozen=True, tag="orders"):
    orders: tuple[Order, ...]
    """All that stand from here on."""


class Asked(BaseEvent, frozen=True, tag="asked"):
    prompt: Prompt


class Picked(BaseEvent, frozen=True, tag="picked"):
    prompt: PromptId
    choice: str


class Ending(StrEnum):
    ANSWERED = auto()
    DISMISSED = auto()
    LAPSED = auto()


class Closed(BaseEvent, frozen=True, tag="closed"):
    prompt: PromptId
    ending: Ending


# Reports


class Basis(StrEnum):
    """Where one part of a sum comes from."""

    ROLL = auto()
    """The dice of a move."""
    BASE = auto()
    STAT = auto()
    DEBILITY = auto()
    BONDS = auto()
    BONUS = auto()
    TYPED = auto()
    AMENDED = auto()
    WEAPON = auto()
    EXTRA = auto()
    LEVEL = auto()
    PERK = auto()


class Part(Struct, frozen=True, omit_defaults=True):
    basis: Basis
    value: int
    dice: tuple[Die, ...] = ()
    minus: bool = False
    """Whether its dice are taken away."""
    name: str | None = None
    """The id of a stat or a standing move, or the name of a weapon."""
    bonus: Bonus | None = None
    formula: Formula | None = None
    """With its sign, if it is more than a number or dice added up. `dice` then has all that it drew, in order."""


def total(parts: tuple[Part, ...]) -> int:
    return sum(part.value for part in parts)


class MoveMade(BaseEvent, frozen=True, tag="move"):
    who: Ref
    attempt: Attempt
    stat: str | None = None
    target: Ref | None = None
    weapon: str | None = None
    parts: tuple[Part, ...] = ()
    outcome: Outcome | None = None
    """None for a move that is not rolled."""
    hint: Tags | None = None
    """On a miss, the weapon's tags."""
    is_best: bool = False
    """Whether the move's `best` result took the place of a strong hit."""
    perks: tuple[tuple[str, int], ...] = ()
    """The perks whose results follow, each as its standing move and its place there."""


class Blow(Struct, frozen=True, omit_defaults=True):
    parts: tuple[Part, ...]
    source: Ref | None = None
    piercing: int = 0
    ignores_armor: bool = False
    halved: bool = False

    @property
    def force(self) -> int:
        """The damage before armour."""
        whole = max(0, total(self.parts))
        return ceil(whole / 2) if self.halved else whole


class Condition(Struct, frozen=True, omit_defaults=True):
    """How a figure stands, as everyone may know it: an NPC has only a bar."""

    bar: int
    hp: int | None = None
    max_hp: int | None = None


class Hit(BaseEvent, frozen=True, tag="hit"):
    blow: Blow
    who: Ref | None = None
    """None if the damage is only shown."""
    armor: int = 0
    """Before piercing."""
    damage: int = 0
    after: Condition | None = None


class Healed(BaseEvent, frozen=True, tag="healed"):
    who: Ref
    parts: tuple[Part, ...]
    regained: int | None
    """None for an NPC, since it would give away its numbers."""
    after: Condition


class Shown(BaseEvent, frozen=True, tag="shown"):
    """How a figure stands after a change that only a GM sees."""

    who: Ref
    condition: Condition
    returned: bool = False
    """Whether it had left the game."""


class DiceRolled(BaseEvent, frozen=True, tag="dice"):
    by: str
    parts: tuple[Part, ...]
    label: str = ""
    goal: Threshold | None = None
    """What the total must meet to succeed."""


class Note(StrEnum):
    """Something to tell that no change shows."""

    APPEARED = auto()
    DEPARTED = auto()
    SECRET_ROLL = auto()
    BEYOND_HEALING = auto()
    ALREADY_DEBILITATED = auto()
    ALREADY_BOOSTED = auto()
    USED = auto()
    GAVE = auto()
    LEVELLED_UP = auto()
    RESOLVED = auto()
    UNCHANGED = auto()
    SET_BY_HAND = auto()
    READY = auto()
    ALREADY_DOWN = auto()
    DESTROYED = auto()
    SECOND_BODY = auto()
    NO_TARGET = auto()


class Noted(BaseEvent, frozen=True, tag="noted"):
    note: Note
    who: str
    details: dict[str, str] = {}


class Chose(BaseEvent, frozen=True, tag="chose"):
    who: str
    name: Text
    text: Text | None = None
    hold: str | None = None
    """The move whose hold bought it."""


class EnemyRecalled(BaseEvent, frozen=True, tag="enemy_recalled"):
    """On a miss, what an enemy might do."""

    name: str
    behaviour: Behaviour


class LevelWithinReach(BaseEvent, frozen=True, tag="level_within_reach"):
    who: Ref


class Tally(Struct, frozen=True):
    who: Ref
    xp_earned: int
    levels_gained: int
    xp: int
    next_level_cost: int
    bonds: int
    debts: tuple[str, ...]


class SessionEnded(BaseEvent, frozen=True, tag="session_ended"):
    number: int
    tallies: tuple[Tally, ...]


Report = MoveMade | Hit | Healed | Shown | DiceRolled | Noted | Chose | EnemyRecalled | LevelWithinReach | SessionEnded
PromptEvent = Asked | Picked | Closed | Declined | OrdersChanged
Event = Change | Prepared | PromptEvent | Report


def subject_of(event: Event) -> FigureId | None:
    """The figure that an event is about, if it is about one."""
    if isinstance(event, Entered | Left):
        return event.figure.id
    who = getattr(event, "who", None)
    return who.id if isinstance(who, Ref) else None


class Rewind(Struct, frozen=True):
    """Events of a result that no longer stand, and the changes that take them back."""

    result: int
    voided: tuple[int, ...]
    """Their places, from 0, among all the events that the result has had, those of prompts aside."""
    changes: tuple[Change, ...]
    shown: tuple[Shown, ...] = ()
    roll: MoveMade | None = None
    """The move that an undo takes back."""


class Entry(Struct, frozen=True, omit_defaults=True):
    """What one command did: one step of the log, and one message in a room."""

    events: tuple[Event, ...] = ()
    number: int | None = None
    """The result that it is, or is a part of."""
    continues: bool = False
    """Whether that result began in an earlier entry."""
    rewind: Rewind | None = None
    """It comes before the events."""

    @property
    def all_events(self) -> tuple[Event, ...]:
        """The rewind's changes and then its own events, which is the order that they happened in."""
        return (*self.rewind.changes, *self.events) if self.rewind else self.events

    def seen_by(self, player: PlayerId | None = None, *, is_gm: bool = False) -> "Entry":
        """The one filter between the log and anyone's eyes. With no arguments, what a whole room may see."""

        def may_see(event: Event) -> bool:
            return event.audience is None or is_gm or player in event.audience

        rewind = self.rewind and replace(self.rewind, changes=tuple(filter(may_see, self.rewind.changes)))
        return replace(self, events=tuple(filter(may_see, self.events)), rewind=rewind)
