"""Questions about an enemy whom someone else has brought down in the meantime."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import events as ev
from engine.commands import Attempt, Continue, LandBlow, Perform
from engine.draft import Draft
from engine.game import Character, Game, Npc
from engine.ids import FigureId, PlayerId
from engine.prompts import Choice, Prompt, Topic

_PICKS_A_FOE = (Topic.TARGET, Topic.VICTIM)
_HAS_A_FOE = (Topic.DOUBT, Topic.WHICH_MOVE, Topic.CALL, Topic.STAT, Topic.OPTION)


def fallen_target(draft: Draft, attempt: Attempt) -> Npc | None:
    """The enemy whom an attack names, if they are down."""
    target = draft.game.find(attempt.target)
    return target if draft.pack.moves[attempt.move].attack and isinstance(target, Npc) and not target.hp else None


def call_off(draft: Draft, attacker: Character, target: str) -> None:
    draft.note(ev.Note.ALREADY_DOWN, attacker.name, target=target, player=str(attacker.player))


def called_off(events: Iterable[ev.Event]) -> set[PlayerId]:
    """The players who have yet to say what they do instead."""
    notes = (event for event in events if isinstance(event, ev.Noted) and event.note is ev.Note.ALREADY_DOWN)
    return {PlayerId(int(note.details["player"])) for note in notes}


def revise_questions(draft: Draft, before: Game) -> None:
    """Take those who have just fallen or left out of the questions that were open before."""
    standing = {npc.id for npc in draft.game.npcs if npc.hp}
    fallen = {npc.id: npc.name for npc in before.npcs if npc.hp and npc.id not in standing}
    if not fallen:
        return
    for prompt in list(draft.game.prompts):
        is_this_result = prompt.result is not None and prompt.result == draft.number
        if prompt.id > before.serial or is_this_result:
            continue
        if prompt.topic in _PICKS_A_FOE:
            _narrow(draft, prompt, fallen)
        elif prompt.topic in _HAS_A_FOE:
            foes = _foes_attacked(draft, before, prompt)
            if foes and all(foe in fallen for foe in foes):
                _lapse(draft, prompt, [fallen[foe] for foe in foes])


def _foe_picked(choice: Choice) -> FigureId | None:
    match choice.command:
        case LandBlow(who=who):
            return who
        case Continue(attempt=attempt):
            return attempt.target
    return None


def _narrow(draft: Draft, prompt: Prompt, fallen: dict[FigureId, str]) -> None:
    """A card's numbers never shift, so the choices that are left go on a new one."""
    gone = [fallen[foe] for choice in prompt.choices if (foe := _foe_picked(choice)) and foe in fallen]
    left = tuple(choice for choice in prompt.choices if _foe_picked(choice) not in fallen)
    if gone and any(map(_foe_picked, left)):
        draft.emit(ev.Closed(prompt.id, ev.Ending.LAPSED))
        draft.emit(ev.Asked(replace(prompt, id=draft.prompt_id(), choices=left)))
    elif gone:
        _lapse(draft, prompt, gone)


def _foes_attacked(draft: Draft, before: Game, prompt: Prompt) -> list[FigureId]:
    """Whom the prompt's first way of going on could strike."""
    commands = (choice.command for choice in prompt.choices)
    attempt = next((each.attempt for each in commands if isinstance(each, Perform | Continue)), None)
    move = draft.pack.moves.get(attempt.move) if attempt else None
    if attempt is None or move is None or move.attack is None:
        return []
    if attempt.target is not None:
        return [attempt.target]
    return [npc.id for npc in before.npcs if npc.hp and attempt.may_mean(npc.id)]


def _lapse(draft: Draft, prompt: Prompt, foes: list[str]) -> None:
    draft.emit(ev.Closed(prompt.id, ev.Ending.LAPSED))
    if not prompt.optional and isinstance(attacker := draft.game.find(prompt.about), Character):
        call_off(draft, attacker, ", ".join(foes))
