"""Several of one thing on a sheet. No use and no ammo is made or lost when they are put together or taken apart."""

from msgspec.structs import replace

from engine import events as ev
from engine import limits
from engine.assets import Item
from engine.draft import Draft
from engine.errors import require_between
from engine.game import Character
from engine.tags import Tags


def _left(tags: Tags) -> int:
    return getattr(tags, tags.supply) if tags.supply else 0


def _total(item: Item) -> int:
    return _left(item.tags) + (item.count - 1) * item.refill


def new_stack(draft: Draft, name: str, tags: Tags, count: int = 1) -> Item:
    return Item(draft.asset_id(), name, tags, count, _left(tags))


def like(character: Character, item: Item) -> Item | None:
    return next((each for each in character.all(Item) if each.slot == item.slot), None)


def add(draft: Draft, character: Character, item: Item) -> None:
    """More of what is carried keeps the tags of the first."""
    held = like(character, item)
    if held is None:
        draft.gain(character, item)
    elif held.tags.supply and held.tags.supply == item.tags.supply:
        _pool(draft, character, held, item)
    else:
        _recount(draft, character, _refilled_with(draft, character, held, _left(held.tags)), held.count + item.count)
        if (loaded := (item.tags.ammo or 0) - (held.tags.ammo or 0)) > 0 and held.tags.ammo is not None:
            draft.count(character, held, "ammo", loaded)


def _refilled_with(draft: Draft, character: Character, held: Item, refill: int) -> Item:
    """An item that has never been one of several may not know its refill."""
    if held.refill or not refill:
        return held
    draft.lose(character, [held], quietly=True)
    known = replace(held, refill=refill)
    draft.emit(ev.Gained(character.ref, known, quietly=True))
    return known


def _pool(draft: Draft, character: Character, held: Item, item: Item) -> None:
    held = _refilled_with(draft, character, held, max(item.refill, _left(held.tags), _left(item.tags)))
    _hold(draft, character, held, _total(held) + _total(item))


def _hold(draft: Draft, character: Character, held: Item, total: int) -> None:
    """Make the stack hold so many uses or so much ammo, all in full ones but the one in use."""
    assert held.tags.supply
    unopened = max(0, total - 1) // held.refill if held.refill else 0
    _recount(draft, character, held, unopened + 1)
    if by := total - unopened * held.refill - _left(held.tags):
        draft.count(character, held, held.tags.supply, by)


def _recount(draft: Draft, character: Character, held: Item, count: int) -> None:
    require_between(count, 1, limits.NUMBER)
    if count != held.count:
        draft.count(character, held, "count", count - held.count)


def take_out(draft: Draft, character: Character, held: Item, count: int, *, quietly: bool = False) -> Item:
    """Give what was taken. The one in use goes last."""
    if count == held.count:
        draft.lose(character, [held], quietly=quietly)
        return held
    _recount(draft, character, held, held.count - count)
    tags = replace(held.tags, **{held.tags.supply: held.refill}) if held.tags.supply else held.tags
    return Item(draft.asset_id(), held.name, tags, count, held.refill)


def use_up(draft: Draft, character: Character, item: Item) -> None:
    """Spend one use. What has no uses is gone after one."""
    if item.tags.uses is not None and _total(item) > 1:
        _hold(draft, character, item, _total(item) - 1)
    else:
        take_out(draft, character, item, 1)


def draw_ammo(draft: Draft, character: Character, item: Item, wanted: int) -> int:
    """Take up to so much from a weapon or from spares, and give how much that was."""
    is_spare = item.tags.supply == "ammo"
    drawn = min(wanted, _total(item) if is_spare else item.tags.ammo or 0)
    if is_spare:
        _hold(draft, character, item, _total(item) - drawn)
    elif drawn:
        draft.count(character, item, "ammo", -drawn)
    return drawn
