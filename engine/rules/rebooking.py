"""Giving what a result booked to someone else, or in another amount."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine import events as ev
from engine.assets import Debility, Ref
from engine.commands import AwardXp, Debilitate, Rebook
from engine.draft import Draft
from engine.errors import Refused, RuleProblem
from engine.ids import FigureId
from engine.rules import run
from engine.rules.corrections import find_result
from engine.rules.rewinding import rewind
from engine.rules.vitals import heal, strike

Booking = ev.Blow | tuple[ev.Part, ...] | str | int
"""A blow, an amount of healing, a debility's stat or an award of XP."""


def bookings(events: Iterable[ev.Event]) -> dict[Booking, list[FigureId]]:
    """Each with whom it fell on. What a move brought about is the move's, and is not among them."""
    found: dict[Booking, list[FigureId]] = {}
    rollers = set()
    for event in events:
        match event:
            case ev.MoveMade() if not found:
                return {}
            case ev.MoveMade(who):
                rollers.add(who.id)
            case _ if ev.subject_of(event) in rollers:
                pass
            case ev.Hit(booking, Ref(id=who)) | ev.Healed(Ref(id=who), booking):
                found.setdefault(booking, []).append(who)
            case ev.Gained(Ref(id=who), Debility(stat=booking)) | ev.Adjusted(Ref(id=who), "xp", booking):
                found.setdefault(booking, []).append(who)
    return found


@run.register
def rebook(command: Rebook, draft: Draft) -> None:
    number, result = find_result(draft, command.result, rolled=False)
    found = bookings(result.standing.values())
    if len(found) != 1 or result.overrides:
        raise Refused(RuleProblem.CANNOT_REBOOK, number=str(number))
    [(booking, before)] = found.items()
    draft.continue_result(number)
    rewind(draft, number, [place for place, event in result.standing.items() if ev.subject_of(event) in before])
    draft.close_prompts(lambda prompt: prompt.result == number and prompt.about is not None)
    _book(draft, booking, command, command.who or tuple(before))


def _book(draft: Draft, booking: Booking, command: Rebook, who: tuple[FigureId, ...]) -> None:
    amount = command.amount
    match booking:
        case ev.Blow():
            blow = replace(booking, parts=draft.roll(amount, ev.Basis.BASE)) if amount else booking
            for victim in who:
                strike(draft, draft.game.figure(victim), blow)
        case tuple():
            parts = draft.roll(amount, ev.Basis.BASE) if amount else booking
            for patient in who:
                heal(draft, draft.game.figure(patient), parts)
        case str() if not amount:
            run(Debilitate(who, booking), draft)
        case int() if not amount or amount.isdecimal():
            run(AwardXp(who, int(amount or booking)), draft)
        case _:
            raise Refused(RuleProblem.CANNOT_REBOOK, number=str(command.result))
