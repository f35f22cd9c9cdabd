"""A decision in the making: a copy of the game, and the events that have changed it so far."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import Asset, Bonus, Debility, Hold, Item
from engine.commands import Actor
from engine.dice import Dice, Die, Formula, check
from engine.dice.reading import parse
from engine.dice.throwing import Throw
from engine.dice.tree import Sum, is_plain
from engine.dice.writing import write
from engine.errors import require_room
from engine.folding import apply, count_of
from engine.game import Character, Figure, Game, Npc
from engine.history import History
from engine.ids import AssetId, FigureId, PromptId
from engine.pack import Pack
from engine.prompts import Choice, Prompt, Topic


class Draft:
    def __init__(self, pack: Pack, game: Game, actor: Actor, dice: Dice, history: History) -> None:
        self.pack = pack
        self.game = game.copy()
        self.actor = actor
        self.history = history
        self.number: int | None = None
        self.rewind: ev.Rewind | None = None
        self.kept_dice: list[tuple[str, Die]] = []
        """Dice of the result being settled again. They are used before any new one is drawn."""
        self._dice = dice
        self._continues = False
        self._events: list[ev.Event] = []
        self._serial = game.serial

    def entry(self) -> ev.Entry | None:
        if not self._events and self.rewind is None:
            return None
        return ev.Entry(tuple(self._events), self.number, self._continues, self.rewind)

    def begin_result(self) -> None:
        """Give the entry a number, unless it is part of a result already."""
        if self.number is None:
            self.game.results += 1
            self.number = self.game.results

    def continue_result(self, number: int) -> None:
        self.number = number
        self._continues = True

    def emit(self, event: ev.Event) -> None:
        apply(self.game, event)
        self._events.append(event)

    def note(self, note: ev.Note, who: str, /, **details: str) -> None:
        self.emit(ev.Noted(note, who, details))

    def _next_serial(self) -> int:
        self._serial += 1
        return self._serial

    def figure_id(self) -> FigureId:
        return FigureId(self._next_serial())

    def asset_id(self) -> AssetId:
        return AssetId(self._next_serial())

    def prompt_id(self) -> PromptId:
        return PromptId(self._next_serial())

    # Dice

    def roll(self, formula: Formula, basis: ev.Basis, *, secret: bool = False, **source: Any) -> tuple[ev.Part, ...]:
        """One part for each term of the formula."""
        check(formula)
        drawn: list[Die] = []

        def draw(sides: int) -> int:
            drawn.append(self._draw(sides, basis, secret))
            return drawn[-1].face

        throw, parts = Throw(draw), []
        for term in parse(formula).addends:
            value = term.sign * throw.value(term.node)
            written = None if is_plain(term.node) else write(Sum((term,), is_signed=True))
            if written:
                check(written)  # It is read again to be shown and proved, and may be longer than it was typed.
            minus = term.sign < 0 and bool(drawn)
            parts.append(ev.Part(basis, value, tuple(drawn), minus=minus, formula=written, **source))
            drawn.clear()
        return tuple(parts)

    def _draw(self, sides: int, basis: ev.Basis, secret: bool) -> Die:
        for place, (kept_for, die) in enumerate(self.kept_dice):
            if (kept_for, die.sides) == (basis, sides):
                return self.kept_dice.pop(place)[1]
        return self._dice.draw(sides, secret=secret)

    # Sheets

    def adjust(self, figure: Figure, gauge: ev.Gauge, by: int) -> None:
        if by:
            audience = ev.GMS if isinstance(figure, Npc) else None
            self.emit(ev.Adjusted(figure.ref, gauge, by, getattr(figure, gauge) + by, audience=audience))

    def replace(self, figure: Figure, trait: ev.Trait, new: str) -> None:
        if (old := getattr(figure, trait)) != new:
            audience = ev.GMS if isinstance(figure, Npc) and trait == "damage" else None
            self.emit(ev.Replaced(figure.ref, trait, old, new, audience=audience))

    def remember(self, character: Character, **habits: Any) -> None:
        if (new := replace(character.habits, **habits)) != character.habits:
            self.emit(ev.HabitsChanged(character.ref, character.habits, new))

    def gain(self, figure: Figure, asset: Asset) -> None:
        """What a move gives is one of a kind, and is never refused: that would throw the roll away."""
        if not (isinstance(asset, Hold | Debility) or (isinstance(asset, Bonus) and asset.source)):
            require_room(len(figure.assets) + 1, limits.ASSETS, "assets")
        self.emit(ev.Gained(figure.ref, asset))

    def lose(self, figure: Figure, assets: Iterable[Asset], *, quietly: bool = False) -> None:
        for asset in list(assets):
            self.emit(ev.Lost(figure.ref, asset, quietly))

    def count_down(self, figure: Figure, asset: Item | Hold, counter: ev.Counter) -> None:
        if count_of(asset, counter):
            self.count(figure, asset, counter, -1)

    def count(self, figure: Figure, asset: Item | Hold, counter: ev.Counter, by: int) -> None:
        name = asset.name if isinstance(asset, Item) else asset.move
        self.emit(ev.Counted(figure.ref, asset.id, name, counter, by, (count_of(asset, counter) or 0) + by))

    # Prompts

    def ask(self, topic: Topic, choices: Iterable[Choice], **fields: Any) -> None:
        fields |= {"result": self.number, "kept_dice": tuple(self.kept_dice)}
        prompt = Prompt(self.prompt_id(), topic, tuple(choices), **fields)
        alike = [each for each in self.game.prompts if each.optional == prompt.optional]
        if not prompt.optional and self.number is None:
            require_room(len(alike) + 1, limits.PROMPTS, "prompts")
        elif len(alike) >= (limits.OFFERS if prompt.optional else limits.PROMPTS):  # a roll is never refused for room
            self.emit(ev.Closed(alike[0].id, ev.Ending.LAPSED))
        self.emit(ev.Asked(prompt))

    def ask_player(self, figure: FigureId, topic: Topic, choices: Iterable[Choice], **fields: Any) -> None:
        character = self.game.character(figure)
        self.ask(topic, choices, player=character.player, who=character.name, about=figure, **fields)

    def ask_gm(self, figure: FigureId, topic: Topic, choices: Iterable[Choice], **fields: Any) -> None:
        self.ask(topic, choices, who=self.game.figure(figure).name, about=figure, **fields)

    def close_prompts(self, stale: Callable[[Prompt], bool], ending: ev.Ending = ev.Ending.LAPSED) -> None:
        for prompt in list(filter(stale, self.game.prompts)):
            self.emit(ev.Closed(prompt.id, ending))
