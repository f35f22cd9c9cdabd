"""Questions to the books, each answered in one line."""

from adapters.platform.views import Line, Span, Style
from adapters.render import assets, sheets
from adapters.render.voice import Voice
from engine.assets import Asset, Bond, Bonus, Debility, Hold, Item
from engine.game import Character, Game, Npc
from engine.rules.growth import level_cost
from engine.rules.perks import total_armor
from parser.requests import Lookup, Subject

_ASSETS: dict[Subject, type[Asset]] = {
    Subject.HOLD: Hold,
    Subject.GEAR: Item,
    Subject.DEBILITIES: Debility,
    Subject.BONUSES: Bonus,
    Subject.BONDS: Bond,
}
_ON_A_SHEET = (Subject.HP, Subject.ARMOR, Subject.XP, Subject.SCORES, Subject.DEBILITIES, Subject.HOLD, Subject.GEAR)


def lookup_line(voice: Voice, game: Game, lookup: Lookup) -> Line:
    """Of an NPC it tells only what everyone can see."""
    figure = game.figure(lookup.who)
    if isinstance(figure, Npc):
        return sheets.npc_line(voice, figure)
    if item := figure.find(Item, lookup.item):
        return Span(figure.name, Style.STRONG), Span(f" · {assets.describe(voice, item)}")
    facts = _facts(voice, figure, lookup.subject) or voice.text(f"lookup-no-{lookup.subject}")
    return Span(figure.name, Style.STRONG), Span(f" · {facts}")


def _facts(voice: Voice, character: Character, subject: Subject) -> str:
    match subject:
        case Subject.SHEET:
            return sheets.dotted(*(_facts(voice, character, each) for each in _ON_A_SHEET))
        case Subject.HP:
            return sheets.dotted(f"HP {character.hp}/{character.max_hp}", sheets.status(voice, character))
        case Subject.XP:
            cost = level_cost(voice.pack, character.level)
            return voice.text("lookup-xp", level=character.level, xp=str(character.xp), cost=cost)
        case Subject.ARMOR:
            return voice.text("npc-armor", armor=str(total_armor(voice.pack, character)))
        case Subject.MONEY:
            return voice.text("sheet-money", money=assets.money(voice, character.money))
        case Subject.SCORES:
            return sheets.dotted(*sheets.scores(voice, character))
        case Subject.AMMO:
            loaded = [(item.name, item.tags.ammo) for item in character.all(Item) if item.tags.ammo is not None]
            return sheets.dotted(*(voice.text("lookup-ammo", item=name, left=str(left)) for name, left in loaded))
    held = (each for each in character.assets if isinstance(each, _ASSETS[subject]))
    return sheets.dotted(*(assets.describe(voice, each) for each in held if not isinstance(each, Hold) or each.amount))
