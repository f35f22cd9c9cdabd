"""Characters, NPCs and the party at a glance."""

from collections.abc import Iterable
from typing import get_args

from adapters.campaign.model import Campaign
from adapters.platform.views import Line, Span, Style
from adapters.render import assets, sums
from adapters.render.voice import Voice, plain, signed, yes_no
from engine import events as ev
from engine.assets import Asset, Bond, Bonus, Debility, Debt, Hold, Item
from engine.behaviour import Behaviour
from engine.commands import Aspect
from engine.game import Character, Clock, Figure, Game, Npc
from engine.pack.effects import Status
from engine.rules.growth import level_cost
from engine.rules.learning import learnable
from engine.rules.perks import total_armor
from engine.rules.repertoire import own_moves
from engine.rules.vitals import condition
from engine.rules.weapons import in_hand

_SCORES_A_LINE = 3


def status(voice: Voice, figure: Figure) -> str:
    if isinstance(figure, Character) and figure.is_retired:
        return voice.text("retired")
    return "" if figure.status is Status.ACTIVE else voice.name(voice.pack.statuses, figure.status)


def dotted(*words: str) -> str:
    return " · ".join(filter(None, words))


def _score(voice: Voice, score: int) -> str:
    table = voice.pack.scores
    return f"{score} ({signed(table.modifier(score))})" if table.modifiers else signed(score)


def _moves(voice: Voice, character: Character) -> list[Line]:
    names = ", ".join(map(voice.move, own_moves(voice.pack, character)))
    return voice.lines("sheet-moves", names=names) if names else []


def scores(voice: Voice, character: Character) -> list[str]:
    return [f"{voice.short(stat)} {_score(voice, score)}" for stat, score in character.scores.items()]


def _basics(voice: Voice, character: Character) -> list[Line]:
    stats = scores(voice, character)
    vitals = voice.lines(
        "sheet-vitals",
        hp=f"{character.hp}/{character.max_hp}",
        armor=str(total_armor(voice.pack, character)),
        damage=character.damage or "",
    )
    return [
        *vitals,
        *(plain(dotted(*stats[at : at + _SCORES_A_LINE])) for at in range(0, len(stats), _SCORES_A_LINE)),
    ]


def introduction(voice: Voice, character: Character) -> list[Line]:
    trade = voice.name(voice.pack.classes, character.character_class)
    name = f"{character.name} ({trade})" if trade else character.name
    return [*voice.heading("joined", who=name), *_basics(voice, character), *_moves(voice, character)]


def sheet(voice: Voice, game: Game, character: Character) -> list[Line]:
    trade = voice.name(voice.pack.classes, character.character_class)
    cost = level_cost(voice.pack, character.level)
    lines = [
        plain(dotted(character.name, trade, status(voice, character)), Style.STRONG),
        *voice.lines(
            "sheet-level", level=character.level, xp=str(character.xp), cost=cost, ready=yes_no(character.xp >= cost)
        ),
        *_basics(voice, character),
    ]
    if character.tech_points or character.tactical_points:
        lines += voice.lines("sheet-points", tech=character.tech_points, tactical=character.tactical_points)
    lines += _moves(voice, character)
    if learnable(voice.pack, character):
        lines += voice.aside("sheet-may-learn")
    if character.money:
        lines += voice.lines("sheet-money", money=assets.money(voice, character.money))
    if weapon := in_hand(character):
        lines += voice.lines("sheet-in-hand", item=weapon.name)
    for kind in (Debility, Bonus, Hold, Item, Bond, Debt):
        held = [each for each in character.assets if isinstance(each, kind) and not _is_spent(each)]
        if held:
            lines += voice.heading(f"sheet-{kind.__struct_config__.tag}")
            lines += [plain(f"• {_current(voice, game, asset)}") for asset in held]
    for aspect in get_args(Aspect):
        if text := getattr(character, aspect):
            lines.append(plain(f"{voice.text(f'aspect-{aspect}')}: {text}"))
    if not (character.all(Bond) or character.is_second):
        lines += voice.aside("sheet-no-bond")
    return lines


def _is_spent(asset: Asset) -> bool:
    return isinstance(asset, Hold) and not asset.amount


def _current(voice: Voice, game: Game, asset: Asset) -> str:
    if isinstance(asset, Bond) and (other := game.find(asset.other.id)):
        asset = Bond(asset.id, other.ref, asset.text)
    return assets.describe(voice, asset)


def npc_line(voice: Voice, npc: Npc) -> Line:
    health = f"{npc.name} {sums.health(condition(npc, npc.hp))}"
    bonuses = (assets.describe(voice, bonus) for bonus in npc.all(Bonus))
    return plain(dotted(health, status(voice, npc), voice.name(voice.pack.ranges, npc.range), *bonuses))


def numbers(voice: Voice, npcs: Iterable[Npc]) -> list[Line]:
    """For a GM's eyes only."""
    return [
        plain(
            dotted(
                f"{npc.name} HP {npc.hp}/{npc.max_hp}",
                voice.text("npc-armor", armor=str(npc.armor)) if npc.armor else "",
                npc.damage or "",
                assets.tags(voice, npc.tags),
            )
        )
        for npc in npcs
    ]


def behaviour(voice: Voice, of: Behaviour) -> list[Line]:
    """For a GM's eyes only."""
    return [
        *(voice.lines("npc-instinct", instinct=of.instinct) if of.instinct else ()),
        *(plain(f"• {move}") for move in of.moves),
        *(voice.lines("npc-qualities", qualities=of.qualities) if of.qualities else ()),
        *([plain(of.description, Style.SOFT)] if of.description else ()),
    ]


def stat_block(voice: Voice, npc: Npc) -> list[Line]:
    return [*numbers(voice, [npc]), *behaviour(voice, npc.behaviour)]


def all_numbers(voice: Voice, game: Game) -> list[Line]:
    prepared = [*voice.lines("party-prepared"), *numbers(voice, game.prepared)] if game.prepared else []
    return [*numbers(voice, game.npcs), *prepared]


def clock_line(voice: Voice, clock: Clock) -> Line:
    is_full = yes_no(clock.filled == clock.size)
    face = "●" * clock.filled + "○" * (clock.size - clock.filled)
    return voice.lines("clock", name=clock.name, face=face, filled=clock.filled, size=clock.size, full=is_full)[0]


def party(voice: Voice, campaign: Campaign) -> list[Line]:
    game = campaign.game
    lines = voice.heading("party", scene=game.scene, titled=yes_no(game.scene))
    for character in game.characters:
        player = campaign.player(character.player)
        facts = dotted(
            f" {sums.bar(condition(character, character.hp).bar)} {character.hp}/{character.max_hp}",
            status(voice, character),
            *(voice.debility(each.stat) for each in character.all(Debility)),
            *(assets.describe(voice, hold) for hold in character.all(Hold) if hold.amount),
            voice.text("party-away") if player and player.away else "",
        )
        lines.append((Span(character.name, Style.STRONG), Span(facts)))
    if not game.characters:
        lines += voice.lines("party-empty")
    if game.npcs:
        lines += [*voice.heading("party-npcs"), *(npc_line(voice, npc) for npc in game.npcs)]
    return [*lines, *(clock_line(voice, clock) for clock in game.clocks)]


def session_end(voice: Voice, ended: ev.SessionEnded) -> list[Line]:
    lines = voice.heading("session-ended", number=ended.number)
    for tally in ended.tallies:
        lines += voice.lines(
            "session-tally",
            who=tally.who.name,
            earned=signed(tally.xp_earned),
            xp=f"{tally.xp}/{tally.next_level_cost}",
            levels=tally.levels_gained,
            ready=yes_no(tally.xp >= tally.next_level_cost),
            bonds=tally.bonds,
        )
        lines += [line for debt in tally.debts for line in voice.lines("session-debt", text=debt)]
    return [*lines, *(voice.lines("session-bonds") if any(tally.bonds for tally in ended.tallies) else [])]
