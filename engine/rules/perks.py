"""What standing moves do by themselves."""

from collections.abc import Iterator

from engine.events import MoveMade
from engine.game import Character, Figure
from engine.pack.model import MoveResult, Pack, Perk
from engine.rules.repertoire import moves_of


def perks_on(pack: Pack, figure: Figure, move: str | None) -> Iterator[tuple[str, Perk]]:
    """Those that count on a move, each with its standing move."""
    for key, standing in moves_of(pack, figure).items() if isinstance(figure, Character) else ():
        yield from ((key, perk) for perk in standing.perks if perk.fits(move))


def total_armor(pack: Pack, figure: Figure) -> int:
    return figure.worn_armor + sum(perk.armor for _, perk in perks_on(pack, figure, None))


def allows_stat(pack: Pack, character: Character, move: str, stat: str) -> bool:
    return any(perk.stat == stat for _, perk in perks_on(pack, character, move))


def swapped_stat(pack: Pack, character: Character, move: str, stat: str) -> str:
    """The stat to roll in place of the move's own, where the player named none."""

    def worth(each: str) -> int:
        return pack.scores.modifier(character.scores[each]) + pack.rolling.debility * character.has_debility(each)

    swaps = [(perk.stat, perk.use) for _, perk in perks_on(pack, character, move) if perk.instead_of in (None, stat)]
    forced = [other for other, use in swaps if other and use == "always"]
    return max((*(forced or [stat]), *(other for other, use in swaps if other and use == "if_better")), key=worth)


def triggered(pack: Pack, character: Character, move: str, total: int | None) -> tuple[tuple[str, int], ...]:
    return tuple(
        (key, place)
        for key, standing in moves_of(pack, character).items()
        for place, perk in enumerate(standing.perks)
        if perk.result and perk.fits(move) and perk.covers(total)
    )


def own_result(pack: Pack, made: MoveMade) -> MoveResult | None:
    """None also for a move that the pack lacks, since a log may outlive the pack that it began with."""
    if (move := pack.moves.get(made.attempt.move)) is None:
        return None
    return move.best if made.is_best and move.best else move.result(made.outcome)


def added_results(pack: Pack, made: MoveMade) -> Iterator[tuple[str, MoveResult]]:
    for key, place in made.perks:
        perks = pack.moves[key].perks if key in pack.moves else ()
        if place < len(perks) and (result := perks[place].result):
            yield key, result
