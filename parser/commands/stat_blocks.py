"""Reads a monster as a rulebook prints it: a name, tags, an attack, figures in any order, an instinct and moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.behaviour import Behaviour
from engine.commands import AddNpc
from engine.dice.reading import read_number
from engine.errors import require_short
from engine.tags import Tags
from parser.commands.context import CommandContext
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.moves.excerpts import Excerpt, end_of, lines_of
from parser.commands.moves.outline import bullet_end

_LONGEST = 4_000
_FIGURES = ("HP", "ARMOR", "PIERCING", "IGNORES_ARMOR", "AMOUNT", "DICE", "COUNT")
_SENTENCE = re.compile(r"[^\W\d][.!?…][\"”’)]?( |$)")
_BETWEEN_TAGS = re.compile(r"[,;:()·/]")
_MOST_WORDS_IN_A_TAG = 5


@dataclass(slots=True)
class _Block:
    name: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    description: list[str] = field(default_factory=list)
    instinct: str = ""
    qualities: str = ""
    moves: list[str] = field(default_factory=list)


def read_stat_block(text: str, context: CommandContext) -> AddNpc:
    require_short(text, _LONGEST)
    block, lists_moves = _Block(), False
    for _, line in lines_of(text.replace("\t", ", "), context):
        excerpt = Excerpt(line, context)
        for heading, words in _headed(excerpt, bullet := bullet_end(excerpt)):
            if heading == "INSTINCT":
                block.instinct, *moves = (each.strip() for each in words.split("•"))
                block.moves += moves
                lists_moves = True
            elif heading == "QUALITIES":
                block.qualities = words
            elif heading == "MONSTER_MOVES":
                block.moves += filter(
                    None, map(str.strip, re.split("[;•]" if re.search("[;•]", words) else ",", words))
                )
                lists_moves = True
            elif (bullet or lists_moves) and block.name and not _is_only_figures(Excerpt(words, context)):
                block.moves.append(words)
            else:
                _read_line(block, Excerpt(words, context))
    if not block.name:
        raise CommandRefused(CommandProblem.MISSING, what="name")
    return _command(block, context)


def _headed(line: Excerpt, start: int) -> Iterator[tuple[str, str]]:
    """The stretches of a line, each with the heading that it follows, if any."""
    heading = ""
    for at in line.word_starts():
        for terminal in ("INSTINCT", "QUALITIES", "MONSTER_MOVES"):
            for word in line.scanner.known(terminal, at):
                if at >= start and line.scanner.known("COLON", word.end):
                    if (words := line.kept[start:at].strip(" ,")) or heading:
                        yield heading, words
                    heading, start = terminal, word.end + 1
    if (words := line.kept[start:].strip(" ,")) or heading:
        yield heading, words


def _figures(line: Excerpt) -> Iterator[tuple[int, int, str, str]]:
    """Where each starts and ends, which it is, and its value."""
    done = 0
    for at in line.word_starts():
        if at >= done and (figure := line.read(["figure"], at)):
            done, kind = end_of(figure), next(each for each in _FIGURES if figure.has(each))
            yield at, done, kind.replace("DICE", "AMOUNT"), figure.text("NUMBER", "AMOUNT", "DICE", "COUNT")


def _is_only_figures(line: Excerpt) -> bool:
    """A move may speak of damage, as in "Explode for d6 damage"."""
    found = list(_figures(line))
    covered = sum(end - start for start, end, _, _ in found)
    return bool(found) and 2 * covered > len(line.kept) and (found[0][0] == 0 or "(" in line.kept)


def _read_line(block: _Block, line: Excerpt) -> None:
    figures = list(_figures(line))
    if block.name and (block.description or _SENTENCE.search(line.kept)) and not _is_only_figures(line):
        block.description.append(line.kept)
        return
    done = 0 if block.name else _name_end(line, figures[0][0] if figures else len(line.kept))
    block.name = block.name or line.kept[:done].strip(' ,:("#')
    between = []
    for start, end, kind, value in figures:
        if kind not in block.figures:  # A second attack stays among the tags, for the GM to read.
            block.figures[kind] = value
            between.append(line.kept[done:start])
            done = end
    rest = line.kept[done:]
    if _SENTENCE.search(rest) and len(rest.split()) > _MOST_WORDS_IN_A_TAG:
        block.description.append(rest.strip(" ,)"))
    else:
        between.append(rest)
    block.tags += (tag for words in between for each in _BETWEEN_TAGS.split(words) if (tag := each.strip(" .")))


def _name_end(line: Excerpt, limit: int) -> int:
    """A chat app may have turned the tabs and line breaks after the name into spaces."""
    mark = re.search(r"[,:(]", line.folded[:limit])
    end = mark.start() if mark else limit
    last = len(line.kept[:end].rstrip())
    for at in (each for each in line.word_starts() if 0 < each < end and line.kept[each - 1] == " "):
        if any(word.end == last for word in line.scanner.known("MONSTER_ATTACK", at)) and line.kept[end:].startswith(
            "("
        ):
            return at
        tags = [word.end for word in line.scanner.known("MONSTER_TAG", at) if not line.scanner.splits_word(word.end)]
        # "Rat Horde, Horde, Small" has its own tag after the name.
        if tags and not line.folded.startswith(f", {line.folded[at : tags[0]]}", tags[0]):
            return at
    return end


def _command(block: _Block, context: CommandContext) -> AddNpc:
    def number(kind: str) -> int | None:
        return read_number(block.figures[kind]) if kind in block.figures else None

    known: dict[str, list[str]] = {"RANGE": [], "MARK": [], "PREPARE": []}
    notes = []
    for tag in dict.fromkeys(block.tags):
        scanner = Excerpt(tag, context).scanner
        if term := next((each for kind in known for each in scanner.known(kind, 0) if each.end == len(tag)), None):
            known[term.terminal].append(term.value)
        else:
            notes.append(tag)
    tags = Tags(
        ranges=tuple(dict.fromkeys(known["RANGE"])),
        piercing=number("PIERCING") or 0,
        ignores_armor="IGNORES_ARMOR" in block.figures,
        marks=tuple(dict.fromkeys(known["MARK"])),
        notes=tuple(notes),
    )
    behaviour = Behaviour(block.instinct, tuple(block.moves), block.qualities, " ".join(block.description))
    count = number("COUNT")
    return AddNpc(
        name=block.name,
        hp=number("HP"),
        armor=number("ARMOR"),
        damage=block.figures.get("AMOUNT"),
        tags=None if tags == Tags() else tags,
        count=1 if count is None else count,
        prepare=bool(known["PREPARE"]),
        behaviour=None if behaviour == Behaviour() else behaviour,
    )
