"""Taking events back while later play stays as it is."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine import events as ev
from engine.assets import Hold, Item
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.folding import apply, count_of, inverse
from engine.game import Figure, Game, Npc, copy_figure
from engine.ids import FigureId
from engine.pack.effects import Status
from engine.rules.vitals import condition


def rewind(draft: Draft, number: int, places: Sequence[int], also: Sequence[ev.Change] = ()) -> ev.Rewind:
    """Void these events of a result, and take back their changes and the ones `also` made before them."""
    result = draft.history.result(number)
    events = [*also, *(result.events[place] for place in places)]
    _require_same_status(draft, number, {ev.subject_of(event) for event in events})
    changes = []
    for event in reversed(events):
        if isinstance(event, ev.Change) and (change := _rebased(draft, inverse(event))):
            apply(draft.game, change)
            changes.append(change)
    # Only where HP moved: an amended brain-death roll leaves its victim at 0 and active until it is settled again.
    moved = [each.who.id for each in changes if isinstance(each, ev.Adjusted) and each.gauge in ("hp", "max_hp")]
    for figure in map(draft.game.figure, moved):
        if figure.hp > figure.max_hp or bool(figure.hp) != (figure.status is Status.ACTIVE):
            raise Refused(RuleProblem.ALREADY_SPENT, name=figure.name)
    draft.rewind = ev.Rewind(number, tuple(places), tuple(changes), tuple(_shown(draft.game, changes)))
    return draft.rewind


def _shown(game: Game, changes: Sequence[ev.Change]) -> Iterator[ev.Shown]:
    returned = {change.figure.id for change in changes if isinstance(change, ev.Entered)}
    moved = {change.who.id for change in changes if isinstance(change, ev.Adjusted) and change.gauge == "hp"}
    for figure in game.figures:
        if figure.id in returned or (figure.id in moved and isinstance(figure, Npc)):
            yield ev.Shown(figure.ref, condition(figure, figure.hp), figure.id in returned)


def keep_dice(draft: Draft, events: Iterable[ev.Event]) -> None:
    """Have the dice of these events come up again, in place of new ones."""
    parts = [
        part
        for event in events
        if isinstance(event, ev.Hit | ev.MoveMade)
        for part in (event.blow.parts if isinstance(event, ev.Hit) else event.parts)
    ]
    draft.kept_dice = [(part.basis.value, die) for part in parts for die in part.dice]


def game_before(draft: Draft, number: int) -> Game:
    """The sheets as they were just before a result's roll."""
    events = [event for entry in draft.history.since(number) for event in entry.all_events]
    rolled = next(place for place, event in enumerate(events) if isinstance(event, ev.MoveMade))
    game = draft.game.copy()
    for event in reversed(events[rolled:]):
        if isinstance(event, ev.Change):
            apply(game, inverse(event))
    return game


def _require_same_status(draft: Draft, number: int, touched: set[FigureId | None]) -> None:
    for later, event in draft.history.standing_since(number):
        if isinstance(event, ev.Replaced) and event.trait == "status" and event.who.id in touched:
            raise Refused(RuleProblem.STATUS_CHANGED, name=event.who.name, number=str(later))
        if isinstance(event, ev.Left) and event.figure.id in touched:
            raise Refused(RuleProblem.STATUS_CHANGED, name=event.figure.name, number=str(later))


def _rebased(draft: Draft, change: ev.Change) -> ev.Change | None:
    """The same change made to the game as it is now, or None if there is nothing left for it to do."""
    game = draft.game
    match change:
        case ev.Entered(figure):
            if game.named(figure.name):
                raise Refused(RuleProblem.NAME_TAKEN, name=figure.name)
            return change
        case ev.Left(figure):
            return replace(change, figure=copy_figure(game.figure(figure.id)))
        case ev.ClockChanged():
            return _rebased_clock(game, change)
        case ev.SceneChanged(old):
            if game.scene != old:
                raise Refused(RuleProblem.ALREADY_SPENT, name=game.scene or old)
            return change
        case ev.SessionsCounted():
            return change
        case ev.HabitsChanged(who, habits):
            return change if game.character(who.id).habits == habits else None
    figure = game.figure(change.who.id)
    if isinstance(change, ev.Gained | ev.Lost | ev.Counted):
        rebased = _rebased_assets(figure, change)
    else:
        rebased = _rebased_sheet(draft, figure, change)
    if rebased is None:
        raise Refused(RuleProblem.ALREADY_SPENT, name=figure.name)
    return replace(rebased, who=figure.ref)


def _rebased_clock(game: Game, change: ev.ClockChanged) -> ev.ClockChanged:
    old, new = change.old, change.new
    name = next(clock.name for clock in (old, new) if clock)
    now = game.clock(name)
    if now and old and new and now.size == old.size == new.size:
        return ev.ClockChanged(now, replace(now, filled=min(now.size, max(0, now.filled + new.filled - old.filled))))
    if now != old:
        raise Refused(RuleProblem.ALREADY_SPENT, name=name)
    return change


def _rebased_assets(figure: Figure, change: ev.Gained | ev.Lost | ev.Counted) -> ev.Change | None:
    if isinstance(change, ev.Gained):
        return None if any(asset.slot == change.asset.slot for asset in figure.assets) else change
    if isinstance(change, ev.Lost):
        return change if change.asset in figure.assets else None
    asset = figure.find(Item, change.asset) or figure.find(Hold, change.asset)
    left = count_of(asset, change.counter) if asset else None
    least = 1 if change.counter == "count" else 0
    return None if left is None or left + change.by < least else replace(change, now=left + change.by)


def _rebased_sheet(
    draft: Draft, figure: Figure, change: ev.Adjusted | ev.ScoreChanged | ev.Replaced
) -> ev.Change | None:
    if isinstance(change, ev.Replaced):
        taken = change.trait == "name" and draft.game.named(str(change.new)) not in (None, figure)
        return change if getattr(figure, change.trait) == change.old and not taken else None
    if isinstance(change, ev.ScoreChanged):
        score = draft.game.character(figure.id).scores[change.stat] + change.by
        return replace(change, now=score) if draft.pack.scores.least <= score <= draft.pack.scores.most else None
    before: int = getattr(figure, change.gauge)
    now = before + change.by
    if change.gauge == "hp":
        now = min(now, figure.max_hp)
    if now < (1 if change.gauge == "max_hp" else 0) or (change.gauge == "level" and now != change.now):
        return None
    return replace(change, by=now - before, now=now)
