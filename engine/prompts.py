"""A question that waits for an answer, for as long as it takes."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.commands import Command
from engine.dice import Die
from engine.ids import FigureId, PlayerId, PromptId
from engine.text import Text


class Topic(StrEnum):
    DOUBT = auto()
    WHICH_MOVE = auto()
    CALL = auto()
    STAT = auto()
    TARGET = auto()
    ALLY = auto()
    VICTIM = auto()
    FRIENDLY_FIRE = auto()
    OPTION = auto()
    OFFER = auto()
    CLAIM = auto()
    INTERCEPT = auto()
    SPEND = auto()
    DEBILITY = auto()
    CURE = auto()
    UNDO = auto()
    AMEND = auto()
    CLASS = auto()
    SCORES = auto()
    ASSIGN = auto()
    KIT = auto()
    BOND_WITH = auto()
    BOND_TEXT = auto()
    WHICH_BOND = auto()
    RESOLVE = auto()
    LEVEL_UP = auto()
    QUESTIONS = auto()
    PETITION = auto()
    PROPOSAL = auto()
    TAKE_BACK = auto()
    APPROVAL = auto()
    LEARN = auto()


BEFORE_THE_SHEET = (Topic.CLASS, Topic.SCORES, Topic.ASSIGN)
"""The steps of making a character that come before it is in the game."""


class Choice(Struct, frozen=True, omit_defaults=True):
    id: str
    command: Command | None = None
    """A choice with no command and no name declines: it closes the prompt however many picks are left."""
    name: Text | None = None
    """With none, the catalogues have a word for the id."""
    aliases: tuple[str, ...] = ()
    text: Text | None = None
    """What is said when it is picked."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    id: PromptId
    topic: Topic
    choices: tuple[Choice, ...]
    player: PlayerId | None = None
    """Who is to answer. With none, a GM."""
    who: str = ""
    """The name of the character that it is for, or about."""
    about: FigureId | None = None
    details: dict[str, str] = {}
    picks: int = 1
    picked: tuple[str, ...] = ()
    optional: bool = False
    """Nobody waits for it."""
    result: int | None = None
    """The result that opened it, and whose undoing closes it."""
    kept_dice: tuple[tuple[str, Die], ...] = ()
    """If that result was amended, the dice that it had rolled, for the answer to use again."""
    author: PlayerId | None = None
    """For a question to the GM about a player's words, that player."""
    is_ruling: bool = False
    """Whether it asks if a move triggers, and not only what its author meant."""

    def may_be_answered_by(self, player: PlayerId, *, is_gm: bool = False, is_trusted: bool = False) -> bool:
        """A GM may answer for anyone in the game, but cannot consent for them outside it."""
        if self.player is not None:
            return player == self.player or (is_gm and self.topic is not Topic.PETITION)
        return is_gm or (player == self.author and (is_trusted or not self.is_ruling))

    @property
    def open_choices(self) -> tuple[Choice, ...]:
        return tuple(choice for choice in self.choices if choice.id not in self.picked)
