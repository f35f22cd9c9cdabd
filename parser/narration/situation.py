"""A post together with all that it is read against."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.game import Character, Game
from engine.ids import FigureId
from engine.pack import Pack
from parser.context import Context, Remark
from parser.narration.marks import marks_in
from parser.narration.post import Post
from parser.narration.scorer import Scorer
from parser.narration.tokens import Token, load_tokeniser
from parser.syntax.languages import language_of
from parser.text.normalising import normalise

_REMARK_READ = 300
"""Of a longer remark, only the end is read."""


@dataclass(eq=False)
class Situation:
    post: Post
    pack: Pack
    game: Game
    context: Context
    scorer: Scorer
    _tokens: dict[Remark, list[Token]] = field(default_factory=dict)

    def character(self, name: str | None) -> Character | None:
        figure = self.game.named(name) if name else None
        return figure if isinstance(figure, Character) else None

    @cached_property
    def everyone(self) -> tuple[FigureId, ...]:
        return tuple(character.id for character in self.game.living)

    @cached_property
    def last_gm_marks(self) -> list[Token]:
        """What the table knows of the words in the GM's message before this one."""
        remark = self.context.last_gm_remark
        return marks_in(normalise(remark.text[-_REMARK_READ:]), self.pack, self.game) if remark else []

    @cached_property
    def addressed(self) -> list[FigureId]:
        """The characters whom that message named, in order."""
        return [each for mark in self.last_gm_marks for each in mark.values.get("CHARACTER", ())]

    @cached_property
    def lately_said(self) -> str:
        return " ".join(remark.text[-_REMARK_READ:] for remark in self.context.remarks).lower()

    @cached_property
    def last_target(self) -> FigureId | None:
        """The NPC whom a player has just gone for."""
        actor = next((self.character(each.speaker) for each in reversed(self.context.answers) if each.moves), None)
        target = actor.habits.target if actor else None
        return target if any(npc.id == target for npc in self.game.npcs) else None

    def has_just_attacked(self, remark: Remark) -> bool:
        move = self.pack.moves.get(remark.moves[0]) if remark.moves and remark.outcome else None
        return bool(move and move.attack)

    def tokens_of(self, remark: Remark) -> list[Token]:
        if remark not in self._tokens:
            text = normalise(remark.text[-_REMARK_READ:])
            tokeniser = load_tokeniser(language_of(text))
            self._tokens[remark] = (
                tokeniser.tokens(text, 0, marks_in(text, self.pack, self.game)) if text.strip() else []
            )
        return self._tokens[remark]
