"""Who is typing, and at what table."""

from dataclasses import dataclass

from engine.game import Character, Game
from engine.pack import Pack
from parser.commands.words import Spelling


@dataclass(frozen=True, slots=True)
class CommandContext:
    pack: Pack
    game: Game
    speaker: Character | None
    """The sender's character."""
    is_gm: bool
    languages: tuple[str, ...]
    """Those that a room can be set to."""
    replied_to: Character | None = None
    """The character of the player whose message this one answers."""
    command_names: tuple[Spelling, ...] = ()
    """Each way to type a command. `/help` takes them, and none of them is a nickname."""
