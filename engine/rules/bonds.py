"""Bonds, and the end of a game session."""

from engine import events as ev
from engine.assets import Bond, ChanceToResolve, Debt
from engine.commands import AwardXp, EndSession, ProposeResolving, ResolveBond, WriteBond
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Character
from engine.limits import SENTENCE_LENGTH
from engine.prompts import Choice, Topic
from engine.rules import run
from engine.rules.choices import yes_or_no
from engine.rules.growth import earn_xp, level_cost, lifetime_xp
from engine.rules.lapsing import end_situation
from engine.text import verbatim

DONE = "done"


@run.register
def write_bond(command: WriteBond, draft: Draft) -> None:
    character, other = draft.game.character(command.who), draft.game.character(command.other)
    require_short(command.text, SENTENCE_LENGTH)
    if character is other:
        raise Refused(RuleProblem.NOT_ON_SELF)
    if len(character.all(Bond)) >= draft.pack.growth.bond_slots:
        raise Refused(RuleProblem.BONDS_FULL, most=draft.pack.growth.bond_slots)
    draft.gain(character, Bond(draft.asset_id(), other.ref, command.text))
    draft.close_prompts(
        lambda prompt: prompt.topic in (Topic.BOND_WITH, Topic.BOND_TEXT) and prompt.about == character.id
    )


def _require_chance(character: Character) -> None:
    if not character.all(ChanceToResolve):
        raise Refused(RuleProblem.CANNOT_RESOLVE_NOW)


@run.register
def propose_resolving(command: ProposeResolving, draft: Draft) -> None:
    character, other = draft.game.character(command.who), draft.game.character(command.other)
    _require_chance(character)
    bonds = [bond for bond in character.all(Bond) if bond.other.id == other.id]
    if not bonds:
        raise Refused(RuleProblem.NO_SUCH_BOND, name=other.name)
    draft.close_prompts(lambda prompt: prompt.details.get("proposer") == str(character.id))
    details = {"proposer": str(character.id), "name": character.name}
    if command.place is None and len(bonds) > 1:
        choices = (
            Choice(str(place), ProposeResolving(character.id, other.id, place), verbatim(bond.text))
            for place, bond in enumerate(bonds, 1)
        )
        draft.ask_player(character.id, Topic.WHICH_BOND, choices, details=details)
        return
    place = 1 if command.place is None else command.place
    require_between(place, 1, len(bonds))
    bond = bonds[place - 1]
    choices_of_other = yes_or_no(ResolveBond(character.id, bond.id))
    draft.ask_player(other.id, Topic.RESOLVE, choices_of_other, details=details | {"text": bond.text})


@run.register
def resolve_bond(command: ResolveBond, draft: Draft) -> None:
    character = draft.game.character(command.who)
    _require_chance(character)
    if (bond := character.find(Bond, command.bond)) is None:
        raise Refused(RuleProblem.GONE)
    draft.begin_result()
    draft.note(ev.Note.RESOLVED, character.name, text=bond.text, target=bond.other.name)
    draft.lose(character, [bond, *character.all(ChanceToResolve)], quietly=True)
    earn_xp(draft, character, draft.pack.growth.bond_xp)


def _tally(draft: Draft, character: Character) -> ev.Tally:
    return ev.Tally(
        character.ref,
        xp_earned=lifetime_xp(draft.pack, character) - character.banked_xp,
        levels_gained=character.level - character.banked_level,
        xp=character.xp,
        next_level_cost=level_cost(draft.pack, character.level),
        bonds=len(character.all(Bond)),
        debts=tuple(debt.text for debt in character.all(Debt)),
    )


@run.register
def end_session(command: EndSession, draft: Draft) -> None:
    characters, growth = draft.game.living, draft.pack.growth
    draft.begin_result()
    draft.emit(ev.SessionsCounted(1))
    tallies = tuple(_tally(draft, character) for character in characters)
    draft.emit(ev.SessionEnded(draft.game.sessions, tallies))
    for character, tally in zip(characters, tallies, strict=True):
        draft.adjust(character, "banked_xp", tally.xp_earned)
        draft.adjust(character, "banked_level", tally.levels_gained)
        if not character.all(ChanceToResolve):
            draft.gain(character, ChanceToResolve(draft.asset_id()))
    end_situation(draft)
    draft.close_prompts(lambda prompt: prompt.topic is Topic.QUESTIONS)
    if characters and growth.questions:
        award = AwardXp(tuple(character.id for character in characters), growth.question_xp)
        questions = [Choice(key, award, text) for key, text in growth.questions.items()]
        draft.ask(Topic.QUESTIONS, [*questions, Choice(DONE)], picks=len(questions), optional=True)
