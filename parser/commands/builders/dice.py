"""Rolls that are no move."""

from msgspec.structs import replace

from engine.commands import RollDice
from parser.commands import glossary
from parser.commands.diagnosis import nearest
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.rolls import RollReader
from parser.commands.scanner import Match, Scanner


def roll(parts: Parts) -> RollDice:
    scanner, dice = parts.scanner, parts.context.pack.rolling.dice
    if (rolls := parts.one("ROLLS")) is None:
        return RollDice(dice)

    def stat_at(position: int) -> tuple[str, int] | None:
        stat = _whole_word(scanner, "STAT", position)
        return (stat.value, stat.end) if stat else None

    move, stat = _whole_word(scanner, "MOVE", rolls.start), _whole_word(scanner, "STAT", rolls.start)
    if move and not (stat and stat.end >= move.end):
        raise CommandRefused(CommandProblem.MOVE_AS_DICE, move.start, word=parts.as_typed(move, rolls))
    try:
        return RollReader(scanner.typed, dice, stat_at).read(rolls.start)
    except CommandRefused as mistake:
        if mistake.problem is CommandProblem.UNKNOWN:
            raise _unknown(scanner, mistake) from None
        raise


def secret(parts: Parts) -> RollDice:
    return replace(roll(parts), secret=True)


def _whole_word(scanner: Scanner, terminal: str, position: int) -> Match | None:
    """The longest. A particle may follow it, and is taken with it."""
    found = scanner.known(terminal, position)
    found = [*found, *(each._replace(end=end.end) for each in found for end in scanner.known("PARTICLE", each.end))]
    return max((each for each in found if not scanner.splits_word(each.end)), key=lambda each: each.end, default=None)


def _unknown(scanner: Scanner, mistake: CommandRefused) -> CommandRefused:
    """What is no dice may be a misspelt stat."""
    word = str(mistake.details["word"])
    close = nearest(word.lstrip("+"), (name for name, _ in glossary.spellings("STAT", scanner.context)))
    if close or (word[:1] == "+" and word[1:].isalpha()):
        return CommandRefused(CommandProblem.UNKNOWN, mistake.position, close, word=word.lstrip("+"), what="stat")
    return mistake
