"""Standing orders: "if he moves, I shoot". A character has one at most, until they act or the scene ends."""

from engine import events as ev
from engine.commands import Declare, OfferOrder, Ready
from engine.draft import Draft
from engine.game import Order
from engine.ids import FigureId
from engine.rules import run

STANDING_ORDER = "standing_order"
_CUES_KEPT = 12


def drop_order(draft: Draft, who: FigureId) -> None:
    if (kept := tuple(order for order in draft.game.orders if order.who != who)) != draft.game.orders:
        draft.emit(ev.OrdersChanged(kept))


@run.register
def ready(command: Ready, draft: Draft) -> None:
    others = (order for order in draft.game.orders if order.who != command.who)
    draft.emit(ev.OrdersChanged((*others, Order(command.who, command.attempts, command.cues[:_CUES_KEPT]))))


@run.register
def offer_order(command: OfferOrder, draft: Draft) -> None:
    """It is offered once. By then its maker may be down, or its target gone."""
    order = next((each for each in draft.game.orders if each.who == command.who), None)
    drop_order(draft, command.who)
    if order and draft.game.character(order.who).hp:
        attempts = tuple(each for each in order.attempts if each.target is None or draft.game.find(each.target))
        if attempts:
            run(Declare(order.who, attempts, STANDING_ORDER), draft)
