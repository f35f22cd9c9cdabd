"""All that can be asked of the engine.

A prompt's choice is a command that waits, so these are stored too: a tag or a field is never renamed.
"""

from typing import Literal

from msgspec import Struct

from engine.assets import Boost, Item, Until
from engine.behaviour import Behaviour
from engine.dice import Edge, Formula, Threshold
from engine.ids import AssetId, FigureId, PlayerId, PromptId
from engine.pack.effects import Effects, Status
from engine.tags import Tags

Aspect = Literal["looks", "drive", "cyberbody", "portrait"]

GRADES = ("weak", "ordinary", "tough")
"""What an enemy may be who is like none of the pack's."""


class Actor(Struct, frozen=True):
    player: PlayerId
    name: str
    is_gm: bool = False
    language: str = "en"
    """The one in which the pack's gear, clocks and bonds are written onto a sheet."""
    is_trusted: bool = False
    """Whether they may say that their own move triggers."""
    absent: frozenset[PlayerId] = frozenset()
    """The players who are away, and whom a call to the party passes over."""
    needs_approval: bool = False
    """Whether the GM is asked before a player gains gear or money."""


class Modifier(Struct, frozen=True, omit_defaults=True):
    """An amount or an edge that someone typed beside a move."""

    amount: Formula | None = None
    edge: Edge | None = None
    label: str = ""
    on_damage: bool = False

    @property
    def number(self) -> int:
        """The amount, if it has no dice."""
        return int(self.amount) if self.amount and self.amount[1:].isdecimal() else 0


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One way of making a move."""

    move: str
    stat: str | None = None
    """The stat that was named."""
    approach: str | None = None
    """The stat that the way of acting implies."""
    bonus: int = 0
    target: FigureId | None = None
    weapon: AssetId | None = None
    bare_handed: bool = False
    covered_by: AssetId | None = None
    days: int | None = None
    ally: FigureId | None = None
    """Whom its help falls on, which need not be its target."""
    among: tuple[FigureId, ...] | None = None
    """With no target, those whom the words may mean. None is anyone, and empty is nobody in the game."""
    aimed_at: str = ""
    """The words for a target that is not in the game."""
    other_weapon: str = ""
    """The words for a weapon that is not on the sheet."""
    modifiers: tuple[Modifier, ...] = ()
    """Besides `bonus`."""
    on_trust: bool = False
    """Whether it was its author who said that it triggers."""
    at_all: bool = False
    """With no target, whether its damage falls on everyone whom the words may mean."""
    is_thrown: bool = False
    """Whether its weapon is gone afterwards, whatever its tags say."""
    spent: Item | None = None
    """The weapon as it was, if the roll has used it up."""

    def may_mean(self, figure: FigureId) -> bool:
        return self.among is None or figure in self.among


class _Command(Struct, frozen=True, omit_defaults=True, tag_field="command"):
    pass


class OpenCommand(_Command, frozen=True):
    """Anyone may give it."""


class OwnCommand(_Command, frozen=True):
    """For the character's own player, or a GM."""

    who: FigureId


class GmCommand(_Command, frozen=True):
    pass


# Making moves


class Declare(OwnCommand, frozen=True, tag="declare"):
    """What a player said, as read. With a `doubt`, or if gear raises one, the GM is asked."""

    attempts: tuple[Attempt, ...]
    doubt: str | None = None
    quote: str = ""
    acts: int = 1
    wording: str = ""


class Ready(OwnCommand, frozen=True, tag="ready"):
    """A standing order. `cues` name the kinds of event that it waits for."""

    attempts: tuple[Attempt, ...]
    cues: tuple[str, ...]


class OfferOrder(GmCommand, frozen=True, tag="offer_order"):
    """A GM's words have met the character's standing order."""

    who: FigureId


class Stop(OwnCommand, frozen=True, tag="stop"):
    move: str


class StandDown(OwnCommand, frozen=True, tag="stand_down"):
    """The character's player is away, so they guard nobody."""


class Retire(OwnCommand, frozen=True, tag="retire"):
    """The character leaves the party and keeps their sheet."""

    returns: bool = False


class Spend(OwnCommand, frozen=True, tag="spend"):
    """With no option, the options are offered."""

    move: str | None = None
    option: str | None = None
    target: FigureId | None = None
    debility: str | None = None
    blow: int | None = None
    """The number of the damage result to halve or redirect, if not the latest."""


class Call(GmCommand, frozen=True, tag="call"):
    who: tuple[FigureId, ...]
    attempt: Attempt


class RollDice(OpenCommand, frozen=True, tag="roll"):
    formula: Formula
    label: str = ""
    stat: str | None = None
    secret: bool = False
    goal: Threshold | None = None
    """What the total must meet to succeed."""
    others: tuple["RollDice", ...] = ()
    """More rolls for the same result. They are secret if this one is."""


class Answer(OpenCommand, frozen=True, tag="answer"):
    prompt: PromptId
    choice: str


class Dismiss(GmCommand, frozen=True, tag="dismiss"):
    prompt: PromptId


class Undo(OpenCommand, frozen=True, tag="undo"):
    """From a player, a request to the GM. So is `Amend`."""

    result: int | None = None


class Amend(OpenCommand, frozen=True, tag="amend"):
    result: int | None = None
    bonus: int = 0
    move: str | None = None
    stat: str | None = None
    target: FigureId | None = None
    weapon: str | None = None
    """By name, since only the result says whose it is."""


class Rebook(GmCommand, frozen=True, tag="rebook"):
    """A result's damage, healing, debility or XP was meant for others, or in another amount."""

    result: int
    who: tuple[FigureId, ...] = ()
    amount: Formula | None = None


# A character's own affairs


class Join(OpenCommand, frozen=True, tag="join"):
    """With no scores, prompts lead through the rest."""

    name: str
    scores: dict[str, int] = {}
    character_class: str | None = None
    base_hp: int | None = None
    damage: Formula | None = None
    armor: int = 0
    may_be_second: bool = False
    """Whether a player who has a character gets another. A button that is pressed twice makes none."""


class Describe(OwnCommand, frozen=True, tag="describe"):
    """With no text, it is taken off the sheet."""

    aspect: Aspect
    text: str = ""


class AddItem(OwnCommand, frozen=True, tag="gear"):
    """It replaces an item of the same name."""

    name: str
    tags: Tags = Tags()


class TakeItem(OwnCommand, frozen=True, tag="take"):
    """Found or bought. It adds to an item of the same name."""

    name: str
    tags: Tags = Tags()
    count: int = 1
    price: int = 0
    """Of them all."""
    is_guess: bool = False
    """Whether the words may be only colour, so that it is offered to the GM."""


class DrawWeapon(OwnCommand, frozen=True, tag="draw"):
    item: AssetId


class ChangeMoney(OwnCommand, frozen=True, tag="money"):
    by: int


class Pay(OwnCommand, frozen=True, tag="pay"):
    to: FigureId
    amount: int


class DropItem(OwnCommand, frozen=True, tag="drop"):
    item: AssetId
    count: int = 1


class GiveItem(OwnCommand, frozen=True, tag="give"):
    item: AssetId
    to: FigureId
    count: int = 1


class UseItem(OwnCommand, frozen=True, tag="use"):
    item: AssetId
    on: FigureId | None = None


class Reload(OwnCommand, frozen=True, tag="reload"):
    """With no weapon, the one last used that is short of ammo."""

    weapon: AssetId | None = None


class WriteBond(OwnCommand, frozen=True, tag="bond"):
    other: FigureId
    text: str


class ProposeResolving(OwnCommand, frozen=True, tag="resolve"):
    other: FigureId
    place: int | None = None
    """Which of several bonds with them, from 1."""


class LevelUp(OwnCommand, frozen=True, tag="levelup"):
    stat: str | None = None


class LearnMove(OwnCommand, frozen=True, tag="learn"):
    """With no move, those that the character could pick or buy are offered."""

    move: str | None = None
    as_gift: bool = False
    """From a GM, it needs no class, level or pick. A price is still paid."""


# The GM's books


class ForgetMove(GmCommand, frozen=True, tag="forget_move"):
    who: FigureId
    move: str


class AddNpc(GmCommand, frozen=True, tag="npc"):
    """What is left out comes from the prepared or stock enemy of that name."""

    name: str
    hp: int | None = None
    armor: int | None = None
    damage: Formula | None = None
    tags: Tags | None = None
    count: int = 1
    prepare: bool = False
    """Keep it off stage, for a later `AddNpc` of its name."""
    like: str | None = None
    """For a name that the pack lacks, the stock enemy that it is like, or one of `GRADES`."""
    looks: tuple[str, ...] = ()
    """The words that describe each of them, in order. A single one describes them all."""
    behaviour: Behaviour | None = None


class SetRange(GmCommand, frozen=True, tag="range"):
    who: tuple[FigureId, ...]
    range: str


class Remove(GmCommand, frozen=True, tag="remove"):
    who: tuple[FigureId, ...]


class Damage(GmCommand, frozen=True, tag="damage"):
    """An amount, the damage of an NPC or a character, or the second plus the first."""

    who: tuple[FigureId, ...]
    amount: Formula | None = None
    source: FigureId | None = None
    piercing: int = 0
    ignores_armor: bool = False
    edge: Edge | None = None
    """On the damage of the `source`."""


class Heal(GmCommand, frozen=True, tag="heal"):
    who: tuple[FigureId, ...]
    amount: Formula


class Debilitate(GmCommand, frozen=True, tag="debility"):
    who: tuple[FigureId, ...]
    stat: str


class Cure(GmCommand, frozen=True, tag="cure"):
    """With no stat, every debility."""

    who: tuple[FigureId, ...]
    stat: str | None = None


class Revive(GmCommand, frozen=True, tag="revive"):
    who: FigureId
    price: str = ""


class PayDebt(GmCommand, frozen=True, tag="paid"):
    who: FigureId
    place: int = 1


class GrantBonus(GmCommand, frozen=True, tag="bonus"):
    """A forward, or with `until` an ongoing."""

    who: tuple[FigureId, ...]
    boost: Boost
    until: Until | None = None


class EndBonus(GmCommand, frozen=True, tag="end"):
    """Ends the bonuses and hold that go by this label, tech name or move. With no label, every plain bonus."""

    who: tuple[FigureId, ...]
    label: str = ""


class GrantTech(GmCommand, frozen=True, tag="tech"):
    who: FigureId
    name: str
    boost: Boost
    cost: int = 1
    tactical: bool = False


class AwardXp(GmCommand, frozen=True, tag="xp"):
    who: tuple[FigureId, ...]
    amount: int


class SetScore(GmCommand, frozen=True, tag="set_score"):
    who: FigureId
    stat: str
    value: int
    is_change: bool = False


class SetNumber(GmCommand, frozen=True, tag="set_number"):
    who: FigureId
    field: Literal["hp", "xp", "level", "armor", "base_hp", "tech_points", "tactical_points"]
    value: int
    is_change: bool = False


class SetDamage(GmCommand, frozen=True, tag="set_damage"):
    who: FigureId
    damage: Formula


class Rename(GmCommand, frozen=True, tag="set_name"):
    who: FigureId
    name: str


class ForceStatus(GmCommand, frozen=True, tag="set_status"):
    who: FigureId
    status: Status


Setting = SetScore | SetNumber | SetDamage | ForceStatus


class Together(GmCommand, frozen=True, tag="together"):
    """Several commands as one result: one for each sheet, or all that a GM's post books."""

    commands: tuple["Command", ...]


class Proposal(Struct, frozen=True, omit_defaults=True):
    """What a GM's words probably mean, and what else they might."""

    command: "Command"
    alternatives: tuple["Command", ...] = ()


class Propose(GmCommand, frozen=True, tag="propose"):
    """Ask the GM whether to do these, with one press for them all or, if `apart`, one for each."""

    proposals: tuple[Proposal, ...]
    apart: bool = False


class Decline(GmCommand, frozen=True, tag="decline"):
    """What the GM turns down is not proposed again in this scene."""

    subjects: tuple[str, ...]


class StartScene(GmCommand, frozen=True, tag="scene"):
    title: str = ""


class SetClock(GmCommand, frozen=True, tag="clock"):
    """A size makes or resizes the clock, and a size of 0 removes it. `ticks` fills or empties segments."""

    name: str
    size: int | None = None
    ticks: int = 0


class EndSession(GmCommand, frozen=True, tag="endsession"):
    pass


# What only a prompt's choice, or the table, asks for


class Perform(GmCommand, frozen=True, tag="perform"):
    """Make the move, with no more questions about its trigger."""

    who: FigureId
    attempt: Attempt


class OfferMoves(GmCommand, frozen=True, tag="offer_moves"):
    declaration: Declare


class Continue(GmCommand, frozen=True, tag="continue"):
    """The rest of a move's effects, after a choice."""

    who: FigureId
    attempt: Attempt
    effects: Effects


class LandBlow(GmCommand, frozen=True, tag="land_blow"):
    """Apply the damage that a result only showed."""

    result: int
    who: FigureId


class Claim(GmCommand, frozen=True, tag="claim"):
    result: int
    bonus: AssetId


class Build(GmCommand, frozen=True, tag="build"):
    """A step of making a character: `draft` is what has been picked so far."""

    player: PlayerId
    draft: Join
    step: Literal["scores", "assign", "finish"]


class TakeKit(GmCommand, frozen=True, tag="kit"):
    who: FigureId
    items: tuple[str, ...]


class OfferBonds(GmCommand, frozen=True, tag="offer_bonds"):
    who: FigureId
    other: FigureId


class ResolveBond(GmCommand, frozen=True, tag="resolve_bond"):
    who: FigureId
    bond: AssetId


class Petition(GmCommand, frozen=True, tag="petition"):
    """A yes or no that the table needs for its own affairs. The engine only keeps the prompt."""

    subject: str
    details: dict[str, str]
    player: PlayerId | None = None
    """The only one who may answer. With none, a GM."""
    optional: bool = False


Command = (
    Declare | Stop | StandDown | Retire | Spend | Call | RollDice | Answer | Dismiss | Undo | Amend
    | Join | AddItem | DropItem | GiveItem | UseItem | WriteBond | ProposeResolving | LevelUp
    | AddNpc | SetRange | Remove | Damage | Heal | Debilitate | Cure | Revive | PayDebt
    | GrantBonus | EndBonus | GrantTech | AwardXp
    | SetScore | SetNumber | SetDamage | Rename | ForceStatus | Together | StartScene | SetClock | EndSession
    | Perform | OfferMoves | Continue | LandBlow | Claim | Build | TakeKit | OfferBonds | ResolveBond | Petition
    | Propose | Decline | Rebook | Reload | LearnMove | ForgetMove
    | TakeItem | DrawWeapon | ChangeMoney | Pay | Describe | Ready | OfferOrder
)  # fmt: skip
