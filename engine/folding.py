"""How each event changes a game. No rule is consulted here."""

from bisect import insort
from collections.abc import Iterable

from msgspec.structs import replace

from engine import events as ev
from engine.assets import Asset, Hold, Item
from engine.game import Game, copy_figure
from engine.pack.effects import Status
from engine.text import folded


def fold(entries: Iterable[ev.Entry], game: Game | None = None) -> Game:
    game = game.copy() if game else Game()
    for entry in entries:
        for event in entry.all_events:
            apply(game, event)
        game.results = max(game.results, entry.number or 0)
    return game


def apply(game: Game, event: ev.Event) -> None:
    match event:
        case ev.Adjusted() | ev.ScoreChanged() | ev.Replaced() | ev.HabitsChanged():
            _apply_to_sheet(game, event)
        case ev.Gained() | ev.Lost() | ev.Counted():
            _apply_to_assets(game, event)
        case ev.Asked() | ev.Picked() | ev.Closed() | ev.Declined() | ev.OrdersChanged():
            _apply_to_prompts(game, event)
        case ev.Entered(figure):
            insort(game.figures, copy_figure(figure), key=lambda each: each.id)
            game.serial = max(game.serial, figure.id)
        case ev.Left(figure):
            game.figures = [each for each in game.figures if each.id != figure.id]
        case ev.Prepared(npc):
            game.prepared = [*(each for each in game.prepared if folded(each.name) != folded(npc.name)), npc]
        case ev.ClockChanged(old, new):
            others = [clock for clock in game.clocks if clock != old]
            game.clocks = sorted([*others, new] if new else others, key=lambda clock: clock.name)
        case ev.SceneChanged(_, new_scene):
            game.scene = new_scene
        case ev.SessionsCounted(by):
            game.sessions += by


def _apply_to_sheet(game: Game, event: ev.Adjusted | ev.ScoreChanged | ev.Replaced | ev.HabitsChanged) -> None:
    match event:
        case ev.Adjusted(who, gauge, _, now):
            setattr(game.figure(who.id), gauge, now)
        case ev.ScoreChanged(who, stat, _, now):
            character = game.character(who.id)
            character.scores = character.scores | {stat: now}
        case ev.Replaced(who, trait, _, new):
            setattr(game.figure(who.id), trait, Status(str(new)) if trait == "status" else new)
        case ev.HabitsChanged(who, _, habits):
            game.character(who.id).habits = habits


def _apply_to_assets(game: Game, event: ev.Gained | ev.Lost | ev.Counted) -> None:
    figure = game.figure(event.who.id)
    match event:
        case ev.Gained(_, asset):
            insort(figure.assets, asset, key=lambda each: each.id)
            game.serial = max(game.serial, asset.id)
        case ev.Lost(_, asset):
            figure.assets = [each for each in figure.assets if each.id != asset.id]
        case ev.Counted():
            figure.assets = [_recounted(each, event) if each.id == event.asset else each for each in figure.assets]


def _recounted(asset: Asset, event: ev.Counted) -> Asset:
    if isinstance(asset, Item) and event.counter == "count":
        return replace(asset, count=event.now)
    if isinstance(asset, Item):
        return replace(asset, tags=replace(asset.tags, **{event.counter: event.now}))
    return replace(asset, amount=event.now)


def count_of(asset: Item | Hold, counter: ev.Counter) -> int | None:
    if isinstance(asset, Hold):
        return asset.amount
    return asset.count if counter == "count" else getattr(asset.tags, counter)


def _apply_to_prompts(game: Game, event: ev.PromptEvent) -> None:
    match event:
        case ev.Asked(prompt):
            game.prompts.append(prompt)
            game.serial = max(game.serial, prompt.id)
        case ev.Picked(picked, choice):
            game.prompts = [
                replace(each, picked=(*each.picked, choice)) if each.id == picked else each for each in game.prompts
            ]
        case ev.Closed(closed):
            game.prompts = [each for each in game.prompts if each.id != closed]
        case ev.Declined(subjects):
            game.declined = subjects
        case ev.OrdersChanged(orders):
            game.orders = orders


def inverse(change: ev.Change) -> ev.Change:
    """The change that takes this one back, if nothing has happened since."""
    match change:
        case ev.Entered(figure):
            return ev.Left(figure, audience=change.audience)
        case ev.Left(figure):
            return ev.Entered(figure, audience=change.audience)
        case ev.Gained(who, asset):
            return ev.Lost(who, asset, audience=change.audience)
        case ev.Lost(who, asset):
            return ev.Gained(who, asset, audience=change.audience)
        case ev.Adjusted() | ev.ScoreChanged() | ev.Counted():
            return replace(change, by=-change.by, now=change.now - change.by)
        case ev.SessionsCounted(by):
            return ev.SessionsCounted(-by)
        case _:
            return replace(change, old=change.new, new=change.old)
