"""Forward and ongoing bonuses that the GM gives and ends."""

from engine import limits
from engine.assets import Bonus, Boost, Hold
from engine.commands import EndBonus, GrantBonus
from engine.dice import check
from engine.draft import Draft
from engine.errors import Refused, RuleProblem, require_between, require_short
from engine.game import Figure
from engine.pack import Pack
from engine.rules import run
from engine.text import folded


def check_boost(boost: Boost) -> None:
    require_between(boost.amount, -limits.BONUS, limits.BONUS)
    if boost.damage:
        check(boost.damage)
    elif not boost.amount:
        raise Refused(RuleProblem.EMPTY_BONUS)


@run.register
def grant_bonus(command: GrantBonus, draft: Draft) -> None:
    check_boost(command.boost)
    require_short((command.until and command.until.label) or "", limits.SENTENCE_LENGTH)
    draft.begin_result()
    for who in command.who:
        # NPCs never roll, so only their damage can take a bonus.
        figure = draft.game.character(who) if command.boost.amount else draft.game.figure(who)
        draft.gain(figure, Bonus(draft.asset_id(), command.boost, command.until))


def _goes_by(pack: Pack, asset: Bonus | Hold, label: str) -> bool:
    if isinstance(asset, Hold):
        moves: list[str | None] = [asset.move]
        words = []
    else:
        moves = [asset.until.stops if asset.until else None, *([] if asset.tech else [asset.boost.move, asset.source])]
        words = [asset.tech or "", (asset.until and asset.until.label) or ""]
        if not asset.tech and (asset.boost.damage or (asset.until and asset.until.hurt)):
            words += pack.tags["damage"].spellings
    spellings = (spelling for move in moves if move for spelling in (move, *pack.moves[move].spellings))
    return label in map(folded, (*words, *spellings))


@run.register
def end_bonus(command: EndBonus, draft: Draft) -> None:
    figures, label = [draft.game.figure(who) for who in command.who], folded(command.label)
    ended: list[tuple[Figure, Bonus | Hold]] = []
    for figure in figures:
        bonuses = figure.all(Bonus)
        if not label:
            ended += [(figure, bonus) for bonus in bonuses if not bonus.tech]
            continue
        named = [each for each in figure.assets if isinstance(each, Bonus | Hold) and _goes_by(draft.pack, each, label)]
        loosely = [each for each in bonuses if each.until and label in folded(each.until.label or "")]
        ended += [(figure, asset) for asset in named or loosely]
    if not ended:
        raise Refused(RuleProblem.NOTHING_TO_END, name=", ".join(figure.name for figure in figures))
    draft.begin_result()
    for figure, asset in ended:
        draft.lose(figure, [asset])
