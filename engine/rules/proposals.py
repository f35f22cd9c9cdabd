"""What the GM's words probably mean, offered for one press."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine import events as ev
from engine.commands import GRADES, AddNpc, Command, Decline, EndSession, Proposal, Propose, StartScene, Together
from engine.draft import Draft
from engine.ids import FigureId
from engine.prompts import Choice, Prompt, Topic
from engine.rules import run
from engine.rules.choices import NONE, YES
from engine.text import folded

APART, INSTEAD = "apart", "instead"
_DECLINED_KEPT = 40
_RESULTS_OPEN = 8
"""So many results after a proposal, play has passed it by."""


def _subject(command: Command) -> str | None:
    """What would be the same proposal again. Each blow and each call is a new one."""
    if isinstance(command, AddNpc):
        return f"npc {folded(command.name)}"
    if isinstance(command, StartScene) and command.title:
        return f"scene {folded(command.title)}"
    return "end" if isinstance(command, EndSession) else None


def commands_in(choice: Choice) -> tuple[Command, ...]:
    assert choice.command is not None
    return choice.command.commands if isinstance(choice.command, Together) else (choice.command,)


def name_key(figure: FigureId) -> str:
    """Where a proposal's details keep the name of someone whom it concerns."""
    return f"name-{figure}"


def _figures(command: Command) -> Iterator[FigureId]:
    for each in command.commands if isinstance(command, Together) else (command,):
        who = getattr(each, "who", ())
        yield from who if isinstance(who, tuple) else (who,)
        yield from filter(None, [getattr(each, "source", None)])


def _alternatives(proposal: Proposal) -> Iterator[Choice]:
    command = proposal.command
    if isinstance(command, AddNpc) and command.like in GRADES and command.hp is None:
        yield from (Choice(grade, replace(command, like=grade)) for grade in GRADES if grade != command.like)
    yield from (Choice(f"{INSTEAD}{place}", each) for place, each in enumerate(proposal.alternatives, 1))


def _ask(draft: Draft, proposals: tuple[Proposal, ...]) -> None:
    commands = tuple(each.command for each in proposals)
    subjects = tuple(filter(None, map(_subject, commands)))
    if len(proposals) == 1:
        choices = [Choice(YES, commands[0]), *_alternatives(proposals[0])]
    else:
        choices = [Choice(YES, Together(commands)), Choice(APART, Propose(proposals, apart=True))]
    choices.append(Choice(NONE, Decline(subjects) if subjects else None))
    meant = {figure for each in proposals for one in (each.command, *each.alternatives) for figure in _figures(one)}
    names = {name_key(figure.id): figure.name for figure in draft.game.figures if figure.id in meant}
    draft.ask(Topic.PROPOSAL, choices, details={"after": str(draft.game.results), **names}, optional=True)


@run.register
def propose(command: Propose, draft: Draft) -> None:
    is_open = (prompt for prompt in draft.game.prompts if prompt.topic is Topic.PROPOSAL)
    settled = {*draft.game.declined, *(_subject(each) for prompt in is_open for each in commands_in(prompt.choices[0]))}
    fresh = tuple(each for each in command.proposals if _subject(each.command) not in settled - {None})
    for proposals in [(each,) for each in fresh] if command.apart else filter(None, [fresh]):
        _ask(draft, proposals)


@run.register
def decline(command: Decline, draft: Draft) -> None:
    draft.emit(ev.Declined((*draft.game.declined, *command.subjects)[-_DECLINED_KEPT:]))


def lapse_passed(draft: Draft) -> None:
    def is_passed(prompt: Prompt) -> bool:
        return prompt.topic is Topic.PROPOSAL and draft.game.results - int(prompt.details["after"]) >= _RESULTS_OPEN

    draft.close_prompts(is_passed)
