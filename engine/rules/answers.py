"""Answering and dismissing prompts."""

from engine import events as ev
from engine.commands import Answer, Dismiss, OfferMoves, Petition
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.ids import PromptId
from engine.prompts import Prompt, Topic
from engine.rules import run
from engine.rules.choices import yes_or_no

_PART_OF_THEIR_RESULT = (Topic.OPTION, Topic.TARGET, Topic.VICTIM, Topic.FRIENDLY_FIRE, Topic.DEBILITY, Topic.CURE)


def _open_prompt(draft: Draft, prompt: PromptId) -> Prompt:
    if (found := draft.game.prompt(prompt)) is None:
        raise Refused(RuleProblem.PROMPT_CLOSED)
    return found


def _require_addressee(draft: Draft, prompt: Prompt) -> None:
    actor = draft.actor
    if prompt.player is None:
        if not actor.is_gm:
            raise Refused(RuleProblem.GM_ANSWERS)
    # A GM may answer for anyone in the game, but cannot consent for them outside it.
    elif prompt.player != actor.player and (not actor.is_gm or prompt.topic is Topic.PETITION):
        raise Refused(RuleProblem.NOT_YOUR_PROMPT, name=prompt.who)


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
        run(choice.command, draft)


@run.register
def dismiss(command: Dismiss, draft: Draft) -> None:
    draft.emit(ev.Closed(_open_prompt(draft, command.prompt).id, ev.Ending.DISMISSED))


@run.register
def petition(command: Petition, draft: Draft) -> None:
    details = command.details | {"subject": command.subject}
    draft.ask(Topic.PETITION, yes_or_no(None), player=command.player, who=details.get("who", ""), details=details)
