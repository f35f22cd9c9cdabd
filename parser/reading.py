"""What the parser makes of a player's words."""

from dataclasses import dataclass
from enum import StrEnum

from engine.commands import Modifier


class Action(StrEnum):
    ROLL = "roll"
    ASK = "ask"
    QUIET = "quiet"


class Reason(StrEnum):
    """Why the GM is asked. Each has a sentence in the reply catalogues."""

    WHICH_ATTACK = "which_attack"
    """Surely an attack, and only the weapon is unknown. The engine settles it where the sheet's gear can."""
    WHICH_MOVE = "which_move"
    SEVERAL_ACTS = "several_acts"
    UNCLEAR_TRIGGER = "unclear_trigger"
    """The character acts, but whether there is danger, an enemy or leverage is the GM's to say."""
    UNCLEAR_ACT = "unclear_act"
    """The words fit a move, but may not be the character acting now."""
    PERMISSION = "permission"
    WRONG_STAT = "wrong_stat"
    FOLLOW_UP = "follow_up"
    PARAPHRASE = "paraphrase"
    """Only the scorer sees a move in it."""


@dataclass(frozen=True, slots=True)
class Candidate:
    move: str
    stat: str | None = None
    """The stat that the text names."""
    approach: str | None = None
    """The stat that the way of acting implies, for a move that can take any."""
    bonus: int = 0
    """The sum of the plain numbers that the player typed as bonuses to the roll."""
    target: str | None = None
    """An NPC or an ally, spelt as the scene spells it."""
    weapon: str | None = None
    """A piece of the speaker's gear, spelt as the scene spells it."""
    bare_handed: bool = False
    covered_by: str | None = None
    """A piece of the speaker's gear that covers the danger described."""
    named: bool = False
    """Whether the move was called by its name rather than described."""
    count: int | None = None
    """How many days, for a rest that says so."""
    among: tuple[str, ...] | None = None
    """With no `target`, the figures that the words may mean. None is anyone, and empty is nobody in the scene."""
    aimed_at: str = ""
    """The words for a target that the scene does not have."""
    other_weapon: str = ""
    """The words for a weapon that the speaker does not carry."""
    modifiers: tuple[Modifier, ...] = ()
    """Each that the player typed, those that make up `bonus` too."""


@dataclass(frozen=True, slots=True)
class Step:
    """One line of the explanation that `ghostdice parse` prints: a clause, a frame, a veto."""

    stage: str
    detail: str


@dataclass(frozen=True, slots=True)
class Reading:
    action: Action
    candidates: tuple[Candidate, ...] = ()
    """Best first, one for each move."""
    reason: Reason | None = None
    quote: str = ""
    """The words that the candidates came from, as typed."""
    acts: int = 1
    """How many separate moves the message holds, so how many the GM may press."""
    wording: str = ""
    """The deciding verb or phrase in its dictionary form: what a lesson would have to say to settle this line."""
    out_of_character: bool = False
    """Whether the whole message is marked as out of character."""
    stops: tuple[str, ...] = ()
    """The moves that the speaker says they stop, such as a hack whose hold is then lost."""
    steps: tuple[Step, ...] = ()
    chance: float | None = None
    """How likely the first candidate is in its conversation. None if the words alone decided."""
