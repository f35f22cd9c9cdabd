"""Picking, buying and being given moves."""

from engine import events as ev
from engine.assets import LearnedMove
from engine.commands import ForgetMove, LearnMove
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.game import Character
from engine.pack.model import Move, Pack
from engine.prompts import Choice, Topic
from engine.rules import run
from engine.rules.repertoire import has_had, not_their_move, obstacle_to_learning

_MOST_OFFERED = 20


def _prices(move: Move) -> dict[ev.Gauge, int]:
    return {"tech_points": move.tech_points, "tactical_points": move.tactical_points}


def learnable(pack: Pack, character: Character) -> list[str]:
    return [
        key
        for key, move in pack.moves.items()
        if move.must_be_learned
        and not (has_had(pack, character, key) or obstacle_to_learning(pack, character, key))
        and all(getattr(character, gauge) >= price for gauge, price in _prices(move).items())
    ]


def offer_moves_to_learn(draft: Draft, character: Character, keys: list[str]) -> None:
    """Nobody waits for the answer: a pick keeps until it is used."""
    draft.close_prompts(lambda prompt: prompt.topic is Topic.LEARN and prompt.about == character.id)
    moves = draft.pack.moves
    choices = [Choice(key, LearnMove(character.id, key), moves[key].name, moves[key].aliases) for key in keys]
    if choices:
        draft.ask_player(character.id, Topic.LEARN, choices[:_MOST_OFFERED], optional=True)


@run.register
def learn_move(command: LearnMove, draft: Draft) -> None:
    character, pack, key = draft.game.character(command.who), draft.pack, command.move
    if key is None:
        if not (keys := learnable(pack, character)):
            raise Refused(RuleProblem.NOTHING_TO_LEARN, name=character.name)
        offer_moves_to_learn(draft, character, keys)
        return
    move, is_gift = pack.moves[key], command.as_gift and draft.actor.is_gm
    if has_had(pack, character, key):
        raise Refused(RuleProblem.ALREADY_LEARNED, name=character.name, move=move.name)
    if not is_gift and (why := obstacle_to_learning(pack, character, key)):
        raise not_their_move(pack, character, key, why)
    draft.begin_result()
    draft.gain(character, LearnedMove(draft.asset_id(), key, picked=not (is_gift or move.is_for_sale)))
    for gauge, price in _prices(move).items():
        if (points := getattr(character, gauge)) < price:
            raise Refused(RuleProblem.NOT_ENOUGH_POINTS, name=character.name, points=points, cost=price)
        draft.adjust(character, gauge, -price)


@run.register
def forget_move(command: ForgetMove, draft: Draft) -> None:
    character = draft.game.character(command.who)
    if not (learned := [each for each in character.all(LearnedMove) if each.move == command.move]):
        raise Refused(RuleProblem.NOT_LEARNED, name=character.name, move=draft.pack.moves[command.move].name)
    draft.begin_result()
    draft.lose(character, learned)
