"""What `ghostdice play --json` prints after each line. Other programs rely on these keys."""

from adapters.console.game import ConsoleGame, Exchange
from adapters.console.platform import masked
from adapters.platform.views import View
from engine import events as ev
from engine.assets import Bond, Debility, Debt, Hold, Item
from engine.game import Character, Game
from engine.history import History
from engine.pack import Pack
from engine.rules.perks import total_armor
from engine.rules.repertoire import own_moves

Json = dict[str, object]


def _text(view: View) -> str:
    choices = " ".join(f"[{button.number} {button.label}]" for button in view.buttons)
    return "\n".join(filter(None, (View(tuple(map(masked, view.lines))).text, choices)))


def _character(pack: Pack, game: Game, character: Character) -> Json:
    return {
        "hp": character.hp,
        "max_hp": character.max_hp,
        "xp": character.xp,
        "level": character.level,
        "armor": total_armor(pack, character),
        "status": character.status,
        "debilities": [debility.stat for debility in character.all(Debility)],
        "hold": {hold.move: hold.amount for hold in character.all(Hold) if hold.amount},
        "bonds": [
            {"with": (game.find(bond.other.id) or bond.other).name, "text": bond.text} for bond in character.all(Bond)
        ],
        "scores": character.scores,
        "gear": {
            item.name: {"ammo": item.tags.ammo, "uses": item.tags.uses, "count": item.count}
            for item in character.all(Item)
        },
        "money": character.money,
        "debts": [debt.text for debt in character.all(Debt)],
        "moves": list(own_moves(pack, character)),
        "tech_points": character.tech_points,
        "tactical_points": character.tactical_points,
    }


def _standing_rolls(game: Game, entries: list[ev.Entry]) -> list[Json]:
    history = History(entries, whole=True)
    return [
        {
            "who": event.who.name,
            "move": event.attempt.move,
            "stat": event.stat,
            "total": ev.total(event.parts),
            "outcome": event.outcome,
            "number": number,
        }
        for number in range(1, game.results + 1)
        for event in history.result(number).standing.values()
        if isinstance(event, ev.MoveMade) and event.outcome
    ]


async def report(console: ConsoleGame, exchange: Exchange) -> Json:
    campaign, pack = await console.campaign(), await console.pack()
    game = campaign.game if campaign else Game()
    rolls = _standing_rolls(game, await console.entries())
    return {
        "replies": [_text(sent.view) for sent in exchange.sent if not (sent.whispered_to or sent.file)],
        "secrets": [
            {"to": sent.whispered_to.partition(":")[2], "text": sent.view.text}
            for sent in exchange.sent
            if sent.whispered_to
        ],
        "files": [str(sent.file) for sent in exchange.sent if sent.file],
        "refused": exchange.refused,
        "rolls": len(rolls),
        "roll": rolls[-1] if rolls else None,
        "prompts": [
            {
                "for": "gm" if prompt.player is None else prompt.who,
                "choices": [choice.id for choice in prompt.open_choices],
                "optional": prompt.optional,
            }
            for prompt in game.prompts
        ],
        "characters": {character.name: _character(pack, game, character) for character in game.characters},
        "npcs": {npc.name: {"hp": npc.hp, "max_hp": npc.max_hp, "status": npc.status} for npc in game.npcs},
        "clocks": {clock.name: {"filled": clock.filled, "size": clock.size} for clock in game.clocks},
    }
