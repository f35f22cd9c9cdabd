"""What stands between a game under way and other rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import auto

import msgspec
from msgspec.structs import replace

from engine.assets import Bonus, Hold, LearnedMove
from engine.commands import Command, Dismiss, EndBonus, ForgetMove
from engine.errors import Problem, Refused
from engine.game import Game
from engine.pack.misfits import untouched_moves, without_misfits
from engine.pack.model import Move, Pack
from engine.prompts import BEFORE_THE_SHEET, Prompt


class PackSwapProblem(Problem):
    OTHER_STATS = auto()
    SCORE_OUTSIDE = auto()
    TECH_NEEDS_MOVE = auto()
    QUESTION_OPEN = auto()
    MOVE_NEEDED = auto()


def with_chat_moves(old: Pack, new: Pack, base: Pack) -> Pack:
    """Carry the moves written in chat over to a pack that extends `base`, unless it has its own in their place."""
    waiting = [key for key, move in old.moves.items() if move.from_chat and new.moves.get(key) == base.moves.get(key)]
    while True:  # one may need another that was written after it
        for key in waiting:
            both = replace(new, moves=new.moves | {key: old.moves[key]})
            both, flaws = without_misfits(both, untouched_moves(both, base))
            new = new if flaws else both
        left = [key for key in waiting if new.moves.get(key) != old.moves[key]]
        if left == waiting:
            return new
        waiting = left


def is_same_game(old: Pack, new: Pack) -> bool:
    """Whether one is another edition of the other, or extends it."""
    return old.name == new.name or old.credit == new.credit


def with_move(pack: Pack, key: str, move: Move) -> Pack:
    """Class moves that it would clash with give way to it."""
    both = replace(pack, moves=pack.moves | {key: move})
    return without_misfits(both, [key for key, each in both.moves.items() if not each.from_chat])[0]


def without_move(pack: Pack, removed: str) -> Pack:
    """Class moves that build on it go with it. Raises `Refused` if one written in chat does."""
    rest = replace(pack, moves={key: move for key, move in pack.moves.items() if key != removed})
    rest, flaws = without_misfits(rest, [key for key, move in rest.moves.items() if not move.from_chat])
    if needy := next((str(each.path[1]) for each in flaws if each.path[0] == "moves" and each.path[1:]), None):
        raise Refused(PackSwapProblem.MOVE_NEEDED, move=rest.moves[needy].name)
    return rest


@dataclass(frozen=True, slots=True)
class PackSwap:
    old: Pack
    new: Pack

    @property
    def lost_moves(self) -> list[str]:
        return [key for key in self.old.moves if key not in self.new.moves]

    @property
    def settles_the_past(self) -> bool:
        """Whether undoing or amending an earlier result could bring back what the new rules lack."""
        return bool(self.lost_moves) or self._alters_sheets or self.old.rolling != self.new.rolling

    @property
    def _alters_sheets(self) -> bool:
        old, new = self.old, self.new
        return (list(old.stats), old.scores, old.body) != (list(new.stats), new.scores, new.body)

    def next_step(self, game: Game) -> Command | None:
        """What is still to be done first, under the old rules. Raises `Refused` where it takes a GM to decide."""
        self._require_same_sheets(game)
        steps: list[Command] = [*self._dismissals(game), *self._endings(game), *self._forgettings(game)]
        return steps[0] if steps else None

    def _require_same_sheets(self, game: Game) -> None:
        scores = self.new.scores
        for character in game.characters:
            if character.scores.keys() != self.new.stats.keys() or self.old.body.hp_stat != self.new.body.hp_stat:
                raise Refused(PackSwapProblem.OTHER_STATS, name=character.name)
            if bool(scores.modifiers) != bool(self.old.scores.modifiers):
                raise Refused(PackSwapProblem.OTHER_STATS, name=character.name)
            if not all(scores.least <= score <= scores.most for score in character.scores.values()):
                raise Refused(PackSwapProblem.SCORE_OUTSIDE, name=character.name, least=scores.least, most=scores.most)

    def _dismissals(self, game: Game) -> Iterator[Dismiss]:
        stale = self._stale_ids()
        for prompt in game.prompts:
            if _mentions(prompt) & stale or (self._alters_sheets and prompt.topic in BEFORE_THE_SHEET):
                if not prompt.optional:
                    raise Refused(PackSwapProblem.QUESTION_OPEN, name=prompt.who or "–")
                yield Dismiss(prompt.id)

    def _stale_ids(self) -> set[str]:
        """Of what is gone, and of the moves and classes that are no longer the same."""
        old, new = self.old, self.new
        altered = {key for key, move in old.moves.items() if new.moves.get(key) != move}
        altered |= {key for key, trade in old.classes.items() if new.classes.get(key) != trade}
        death_moves = {old.rolling.death_move} ^ {new.rolling.death_move}
        return altered | death_moves | (old.items.keys() - new.items.keys()) | (old.stats.keys() - new.stats.keys())

    def _endings(self, game: Game) -> Iterator[EndBonus]:
        for figure in game.figures:
            held = {hold.move for hold in figure.all(Hold)}
            for bonus in figure.all(Bonus):
                if bonus.tech and bonus.boost.move and bonus.boost.move in self.lost_moves:
                    move = self.old.moves[bonus.boost.move].name
                    raise Refused(PackSwapProblem.TECH_NEEDS_MOVE, name=figure.name, tech=bonus.tech, move=move)
                held.update(filter(None, (bonus.boost.move, bonus.source, bonus.until.stops if bonus.until else None)))
            yield from (EndBonus((figure.id,), move) for move in self.lost_moves if move in held)

    def _forgettings(self, game: Game) -> Iterator[ForgetMove]:
        for character in game.characters:
            lost = (each.move for each in character.all(LearnedMove) if each.move not in self.new.moves)
            yield from (ForgetMove(character.id, move) for move in lost)


def _mentions(prompt: Prompt) -> set[str]:
    """Every word that its details and its waiting commands hold, which include all the ids that they rely on."""

    def words(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list | tuple):
            for each in value.values() if isinstance(value, dict) else value:
                yield from words(each)

    return set(words(msgspec.to_builtins([prompt.details, [choice.command for choice in prompt.choices]])))
