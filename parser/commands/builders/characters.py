"""Making a character, growing one, and bonds."""

import unicodedata
from typing import cast

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.commands import Aspect, Describe, ForgetMove, Join, LearnMove, LevelUp, ProposeResolving, Retire, WriteBond
from engine.dice.reading import read_number
from engine.ids import FigureId
from engine.text import folded
from parser.commands.diagnosis import nearest
from parser.commands.glossary import spellings
from parser.commands.mistakes import CommandProblem, CommandRefused
from parser.commands.parts import Parts
from parser.commands.scanner import Match

_LETTERS_A_SLIP = 8


def join(parts: Parts) -> Join:
    last = parts.words[-1]
    if last.terminal == "MORE" and (meant := _mistyped_class(last.value, parts)):
        raise CommandRefused(CommandProblem.UNKNOWN, last.start, meant, word=last.value, what="class")
    in_order, stats = parts.all("NUMBER", "SIGNED"), parts.context.pack.stats
    if len(in_order) not in (0, len(stats)):
        raise CommandRefused(CommandProblem.SCORE_COUNT, in_order[0].start, given=len(in_order), wanted=len(stats))
    scores = {stat: read_number(match.value) for stat, match in zip(stats, in_order, strict=False)}
    for score in parts.rules("score"):
        if score.text("STAT") in scores:
            raise parts.repeated(score.words[0])
        scores[score.text("STAT")] = score.number() or 0
    return Join(
        name=parts.new_name(parts.name()),
        scores=scores,
        character_class=parts.value("CLASS"),
        base_hp=parts.rule("base").number(),
        damage=parts.value("DICE"),
        armor=parts.rule("own_armor").number() or 0,
        may_be_second=parts.context.speaker is not None,
    )


def _mistyped_class(word: str, parts: Parts) -> str | None:
    """The class that is a slip of the finger away. Any other last word is the rest of the name, as Walker is."""
    classes = [spelling for spelling, _ in spellings("CLASS", parts.context)]
    slips = 1 + len(word) // _LETTERS_A_SLIP
    found = process.extractOne(word, classes, scorer=OSA.distance, processor=_keystrokes, score_cutoff=slips)
    return found[0] if found else None


def _keystrokes(word: str) -> str:
    return unicodedata.normalize("NFD", folded(word))


def describe(parts: Parts) -> Describe | None:
    """None if a sheet is only asked for."""
    if (aspect := parts.value("ASPECT")) is None:
        return None
    who = parts.figure("FIGURE") or parts.owner()
    return Describe(who, cast(Aspect, aspect), parts.text("TEXT"))


def levelup(parts: Parts) -> LevelUp:
    return LevelUp(parts.owner(), parts.value("STAT"))


def learn(parts: Parts) -> LearnMove | ForgetMove:
    """A GM who names the character is giving the move. For their own, they pick as anyone does."""
    if parts.has("REMOVE"):
        return ForgetMove(parts.owner(), parts.text("ANY_MOVE"))
    return LearnMove(parts.owner(), parts.value("ANY_MOVE"), as_gift=parts.context.is_gm and parts.has("OWNER"))


def bond(parts: Parts) -> WriteBond:
    (sentence,) = parts.all("TEXT")
    who, other, speaker = parts.owner(), parts.figure("PARTNER"), parts.context.speaker
    if speaker and speaker.id != who and other in (None, who):
        # A GM who also plays has named only the other character.
        words = parts.all("PARTNER", "TEXT")
        return WriteBond(speaker.id, who, parts.as_typed(words[0], words[-1]))
    if other is None:
        other = _mentioned(parts, sentence, who)
    return WriteBond(who, other, sentence.value)


def _mentioned(parts: Parts, sentence: Match, writer: FigureId) -> FigureId:
    """The one other character in a sentence that does not begin with a bare name."""
    scanner = parts.scanner
    starts = (start for start in range(sentence.start, sentence.end) if not scanner.splits_word(start))
    names = [max(found, key=lambda match: match.end) for at in starts if (found := scanner.known("CHARACTER", at))]
    if names and (names[0].start, names[0].end) == (sentence.start, sentence.end):
        raise CommandRefused(CommandProblem.MISSING, sentence.end, what="text")
    others = {FigureId(int(name.value)) for name in names} - {writer}
    if len(others) == 1:
        return others.pop()
    first = sentence.value.split()[0]
    if close := nearest(first, (each.name for each in parts.context.game.characters if each.id != writer)):
        raise CommandRefused(CommandProblem.UNKNOWN, sentence.start, close, word=first, what="character")
    raise CommandRefused(CommandProblem.MISSING, sentence.start, what="character")


def resolve(parts: Parts) -> ProposeResolving:
    return ProposeResolving(parts.owner(), parts.the("CHARACTER"), parts.number())


def retire(parts: Parts) -> Retire:
    return Retire(parts.figure("CHARACTER") or parts.owner(), returns=parts.value("SWITCH") == "off")
