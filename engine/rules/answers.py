"""Answering and dismissing prompts."""

from msgspec.structs import replace

from engine import events as ev
from engine.commands import Answer, Command, Declare, Dismiss, OfferMoves, Perform, Petition, Undo
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.ids import PromptId
from engine.prompts import Choice, Prompt, Topic
from engine.rules import run
from engine.rules.choices import yes_or_no
from engine.rules.triggers import needs_ruling

UNDO = "undo"
_PART_OF_THEIR_RESULT = (Topic.OPTION, Topic.TARGET, Topic.VICTIM, Topic.FRIENDLY_FIRE, Topic.DEBILITY, Topic.CURE)


def _open_prompt(draft: Draft, prompt: PromptId) -> Prompt:
    if (found := draft.game.prompt(prompt)) is None:
        raise Refused(RuleProblem.PROMPT_CLOSED)
    return found


def _require_addressee(draft: Draft, prompt: Prompt) -> None:
    actor = draft.actor
    if prompt.may_be_answered_by(actor.player, is_gm=actor.is_gm, is_trusted=actor.is_trusted):
        return
    if prompt.player is None:
        raise Refused(RuleProblem.GM_ANSWERS)
    raise Refused(RuleProblem.NOT_YOUR_PROMPT, name=prompt.who)


def _as_its_author_may(draft: Draft, prompt: Prompt, command: Perform) -> Perform | Declare:
    """A ruling is taken on trust, or else passed on to the GM."""
    if not (prompt.is_ruling or needs_ruling(draft, command)):
        return command
    if draft.actor.is_trusted:
        return replace(command, attempt=replace(command.attempt, on_trust=True))
    return Declare(command.who, (command.attempt,), quote=prompt.details.get("quote", "…"))


def _carry_out(draft: Draft, prompt: Prompt, command: Command) -> None:
    is_players = not draft.actor.is_gm
    if is_players and prompt.player is None and isinstance(command, Perform):
        command = _as_its_author_may(draft, prompt, command)
    run(command, draft)
    # A move that still lacks its stat has no result yet. It comes by here again with that answer.
    if is_players and isinstance(command, Perform) and command.attempt.on_trust and draft.number:
        draft.ask_gm(command.who, Topic.TAKE_BACK, [Choice(UNDO, Undo(draft.number))], optional=True)


@run.register
def answer(command: Answer, draft: Draft) -> None:
    prompt = _open_prompt(draft, command.prompt)
    _require_addressee(draft, prompt)
    choice = next((each for each in prompt.open_choices if each.id == command.choice), None)
    if choice is None:
        raise Refused(RuleProblem.NO_SUCH_CHOICE)
    draft.emit(ev.Picked(prompt.id, choice.id))
    declines = choice.command is None and choice.name is None
    if declines or len(prompt.picked) + 1 >= prompt.picks or isinstance(choice.command, OfferMoves):
        draft.emit(ev.Closed(prompt.id, ev.Ending.ANSWERED))
    if prompt.result and prompt.topic in _PART_OF_THEIR_RESULT:
        draft.continue_result(prompt.result)
        draft.kept_dice = list(prompt.kept_dice)
    if choice.name and prompt.topic in (Topic.OPTION, Topic.OFFER):
        if prompt.topic is Topic.OFFER:
            draft.begin_result()
        draft.emit(ev.Chose(prompt.who, choice.name, choice.text))
    if choice.command:
        _carry_out(draft, prompt, choice.command)


@run.register
def dismiss(command: Dismiss, draft: Draft) -> None:
    draft.emit(ev.Closed(_open_prompt(draft, command.prompt).id, ev.Ending.DISMISSED))


@run.register
def petition(command: Petition, draft: Draft) -> None:
    details = command.details | {"subject": command.subject}
    who, optional = details.get("who", ""), command.optional
    draft.ask(Topic.PETITION, yes_or_no(None), player=command.player, who=who, details=details, optional=optional)
