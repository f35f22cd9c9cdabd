"""Every command, in the order that help lists them.

A command is a line here, a rule in `grammars/commands/commands.lark`, and its name and help in each language.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.commands import Command, EndSession
from parser.commands.builders import bonuses, characters, dice, gear, harm, rolling, scene, table
from parser.commands.parts import Parts
from parser.commands.requests import DeleteCampaign, Request, ShowParty, ShowPending, ShowRecap, ShowRooms, VerifyDice
from parser.commands.words import by_language

Builder = Callable[[Parts], Command | Request]


class Group(StrEnum):
    CHARACTER = auto()
    GEAR = auto()
    ROLLING = auto()
    HARM = auto()
    BONUSES = auto()
    SCENE = auto()
    TABLE = auto()
    ROOMS = auto()


@dataclass(frozen=True, slots=True)
class CommandSpec:
    names: Mapping[str, str]
    """By language."""
    gm_only: bool
    """Help lists it for GMs alone. The table refuses it to others, but for the part that only shows a setting."""
    group: Group
    build: Builder


_ANYONE, _GM = False, True
_GROUPS: dict[Group, dict[str, tuple[bool, Builder]]] = {
    Group.CHARACTER: {
        "join": (_ANYONE, characters.join),
        "sheet": (_ANYONE, characters.sheet),
        "party": (_ANYONE, lambda _: ShowParty()),
        "levelup": (_ANYONE, characters.levelup),
        "bond": (_ANYONE, characters.bond),
        "resolve": (_ANYONE, characters.resolve),
    },
    Group.GEAR: {
        "gear": (_ANYONE, gear.gear),
        "drop": (_ANYONE, gear.drop),
        "give": (_ANYONE, gear.give),
        "use": (_ANYONE, gear.use),
    },
    Group.ROLLING: {
        "roll": (_ANYONE, dice.roll),
        "secret": (_ANYONE, dice.secret),
        "spend": (_ANYONE, rolling.spend),
        "odds": (_ANYONE, rolling.odds),
        "amend": (_ANYONE, rolling.amend),
        "undo": (_ANYONE, rolling.undo),
        "call": (_GM, rolling.call),
        "as": (_GM, rolling.act_as),
        "close": (_GM, rolling.close),
    },
    Group.HARM: {
        "damage": (_GM, harm.damage),
        "heal": (_GM, harm.heal),
        "debility": (_GM, harm.debility),
        "cure": (_GM, harm.cure),
        "revive": (_GM, harm.revive),
        "paid": (_GM, harm.paid),
    },
    Group.BONUSES: {
        "forward": (_GM, bonuses.forward),
        "ongoing": (_GM, bonuses.ongoing),
        "end": (_GM, bonuses.end),
        "tech": (_GM, bonuses.tech),
        "xp": (_GM, bonuses.xp),
        "set": (_GM, bonuses.set_by_hand),
    },
    Group.SCENE: {
        "npc": (_GM, scene.npc),
        "range": (_GM, scene.set_range),
        "remove": (_GM, scene.remove),
        "scene": (_GM, scene.scene),
        "clock": (_GM, scene.clock),
        "endsession": (_GM, lambda _: EndSession()),
    },
    Group.TABLE: {
        "start": (_ANYONE, table.start),
        "help": (_ANYONE, table.show_help),
        "rules": (_ANYONE, table.rules),
        "pending": (_ANYONE, lambda _: ShowPending()),
        "recap": (_ANYONE, lambda _: ShowRecap()),
        "replay": (_ANYONE, table.replay),
        "verify": (_ANYONE, lambda _: VerifyDice()),
        "away": (_ANYONE, table.away),
        "iam": (_ANYONE, table.iam),
        "gm": (_GM, table.gm),
        "mode": (_GM, table.mode),
        "remind": (_GM, table.remind),
        "teach": (_GM, table.teach),
        "forget": (_GM, table.forget),
        "move": (_GM, table.move),
        "pack": (_GM, table.pack),
    },
    Group.ROOMS: {
        "lang": (_GM, table.lang),
        "ooc": (_GM, table.ooc),
        "link": (_GM, table.link),
        "unlink": (_GM, table.unlink),
        "rooms": (_GM, lambda _: ShowRooms()),
        "relay": (_GM, table.relay),
        "story": (_GM, table.story),
        "delete": (_GM, lambda _: DeleteCampaign()),
    },
}

COMMANDS: Mapping[str, CommandSpec] = {
    name: CommandSpec(
        {language: words.commands[name][0] for language, words in by_language().items()}, gm_only, group, build
    )
    for group, members in _GROUPS.items()
    for name, (gm_only, build) in members.items()
}
