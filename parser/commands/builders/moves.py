"""A move that a GM writes after `/move`."""

from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.moves import WrittenMove, read_move
from parser.commands.parts import Parts


def written_move(parts: Parts) -> WrittenMove:
    typed, (written,) = parts.scanner.typed, parts.all("TEXT")
    start = typed.origin(written.start)
    text, removal = typed.original[start:].strip(), parts.scanner.known("REMOVE", written.start)
    if removal and not {"\n", "|"} & set(text):  # `/move remove`, and then no move's name
        name = typed.kept[removal[0].end :].strip()
        raise CommandRefused(
            CommandProblem.UNKNOWN if name else CommandProblem.MISSING, removal[0].end, word=name, what="move"
        )
    return read_move(text, parts.context, first_line=typed.original.count("\n", 0, start) + 1)
