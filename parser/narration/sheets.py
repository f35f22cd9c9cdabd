"""Bonuses, XP, debilities and loot. The grammar alone finds these."""

from collections.abc import Callable, Iterator

from engine import limits
from engine.assets import Boost, Until
from engine.commands import AwardXp, Command, Cure, Debilitate, GrantBonus, Together
from engine.dice import constant, has_dice, with_sign
from parser.commands import CommandProblem, CommandRefused
from parser.items import taking
from parser.narration.grammar import Phrase
from parser.narration.people import Group, People, concerned, named_in
from parser.narration.policy import Finding, is_now
from parser.narration.post import Clause
from parser.narration.situation import Situation
from parser.text import MASK


def _boost(frame: Phrase) -> Boost:
    formula = frame.value("SIGNED", "AMOUNT", within="bonus")
    until = frame.part("until")
    own = Phrase("", tuple(token for token in frame.tokens if not until or token not in until.tokens))
    if own.has("DAMAGE"):
        return Boost(damage=with_sign(formula), move=own.value("MOVE"))
    if has_dice(formula):
        raise CommandRefused(CommandProblem.DICE_ON_ROLL, frame.start, word=formula)
    return Boost(constant(formula), move=own.value("MOVE"))


def _forward(frame: Phrase, who: Group, _: Situation) -> Command:
    return GrantBonus(who, _boost(frame))


def _ongoing(frame: Phrase, who: Group, situation: Situation) -> Command:
    if label := frame.part("label"):
        return GrantBonus(who, _boost(frame), Until(label=situation.post.shown(label.start, label.end)))
    return GrantBonus(who, _boost(frame), Until(frame.part("hurt") is not None, frame.value("MOVE", within="until")))


def _xp(frame: Phrase, who: Group, _: Situation) -> Command:
    change = frame.value("SIGNED")
    if change and has_dice(change):
        raise CommandRefused(CommandProblem.UNEXPECTED, frame.start, word=change)
    count = frame.value("NUMBER", within="count")
    amount = constant(change) if change else 1 if count is None else count
    return AwardXp(who, -amount if frame.has("LOSE") else amount)


def _debility(frame: Phrase, who: Group, _: Situation) -> Command:
    return Debilitate(who, _ailment(frame))


def _cure(frame: Phrase, who: Group, _: Situation) -> Command:
    return Cure(who, _ailment(frame))


def _ailment(frame: Phrase) -> str:
    """The last, since a character may have a debility's name."""
    return str([token.values["DEBILITY"] for token in frame.tokens if token.is_a("DEBILITY")][-1])


def _loot(frame: Phrase, who: Group, situation: Situation) -> Command:
    item = next(frame.all("item"))
    name = situation.post.shown(item.start, item.end)[: limits.NAME_LENGTH]
    takings = tuple(taking(name, 1, situation.game.character(each), situation.pack) for each in who)
    return takings[0] if len(takings) == 1 else Together(takings)


_BUILDERS: dict[str, Callable[[Phrase, Group, Situation], Command]] = {
    "forward": _forward,
    "ongoing": _ongoing,
    "xp": _xp,
    "debility": _debility,
    "cure": _cure,
    "loot": _loot,
}


def findings(situation: Situation) -> Iterator[Finding]:
    for clause, frame in situation.post.phrases(*_BUILDERS):
        if not is_now(clause.moods) or _is_booked_already(frame, clause, situation):
            continue
        if frame.name == "loot" and MASK in situation.post.text[frame.start : frame.end]:
            continue
        if people := _people(frame, clause, situation):
            commands = [_BUILDERS[frame.name](frame, who, situation) for who in (people.best, *people.others)]
            is_named = named_in(frame.part("who"), situation) is not None or situation.context.replied_to is not None
            is_stated = frame.name == "xp" and "COPULA" in clause.terminals  # 경험치 5예요 may be a total
            is_plain = is_named and people.is_clear and clause.is_closed_by(frame)
            is_plain &= frame.name != "loot" and not is_stated
            yield Finding(clause, commands[0], tuple(commands[1:]), is_plain)


def _people(frame: Phrase, clause: Clause, situation: Situation) -> People | None:
    who = frame.part("who")
    if who and who.has("NPC") and not who.has("CHARACTER"):
        return None
    if frame.name in ("debility", "cure") and not who and not clause.is_opened_by(frame):
        return None  # the crowd is now confused
    is_for_all = clause.terminals & {"EACH", "ALL", "EVERYONE"} or "SESSION_END" in situation.post.terminals
    if frame.name == "xp" and is_for_all and "CHARACTER" not in clause.sentence.terminals and situation.everyone:
        return People(situation.everyone, is_clear=True)
    return concerned(frame, clause, frame.name, situation)


def _is_booked_already(frame: Phrase, clause: Clause, situation: Situation) -> bool:
    """A miss earns its XP by itself, and a GM who says to mark it gives no more."""
    if frame.name != "xp" or frame.has("MORE", "EVERYONE") or frame.value("NUMBER", within="count") not in (None, 1):
        return False
    people = _people(frame, clause, situation)
    missed = {each.id for each in situation.game.characters if each.name in situation.context.lately_missed}
    return people is not None and set(people.best) <= missed
