"""One table for the command tests, whose names are as awkward as real ones."""

from hypothesis import strategies as st

from adapters.table.commands import COMMANDS
from engine.assets import Item
from engine.game import Character, Clock, Game, Npc
from engine.pack import bundled_pack
from engine.pack.effects import Status
from engine.tags import Tags
from parser.commands import CommandContext
from parser.commands.builders.moves import written_move
from parser.commands.builders.recap import period
from parser.commands.builders.reminders import schedule
from parser.commands.words import by_terminal

PACK = bundled_pack()
YUNA, REN, RENA, SPARE, LAG, FALLEN, GUARD, DRONE, DRONE2, TANK, SENTRY = range(1, 12)
PISTOL, MEDKIT, RENS_MEDKIT, ROPE = range(21, 25)
EVERYONE = (YUNA, REN, RENA, SPARE, LAG)


def character(figure, name, *assets, status=Status.ACTIVE):
    scores = dict.fromkeys(PACK.stats, 12)
    return Character(
        id=figure, name=name, player=figure, scores=scores, base_hp=6, hp=18, max_hp=18, assets=[*assets], status=status
    )


def npc(figure, name, **tags):
    return Npc(id=figure, name=name, hp=6, max_hp=6, damage="d6", tags=Tags(**tags))


GAME = Game(
    figures=[
        character(YUNA, "유나", Item(PISTOL, "권총"), Item(MEDKIT, "구급팩")),
        character(REN, "Ren", Item(RENS_MEDKIT, "medkit"), Item(ROPE, "rope")),
        character(RENA, "Rena"),
        character(SPARE, "B7 (대역)"),
        character(LAG, "렉"),
        character(FALLEN, "Ishi", status=Status.DEAD),
        npc(GUARD, "경비원"),
        npc(DRONE, "드론"),
        npc(DRONE2, "드론2"),
        npc(TANK, "전차", piercing=2),
        npc(SENTRY, "Dr. Sentry"),
    ],
    clocks=[Clock("경보", 1, 4)],
)


def seat(speaker=None, *, gm=False, replying_to=None, game=GAME):
    return CommandContext(
        PACK, game, game.find(speaker), gm, ("en", "ko"), game.find(replying_to), COMMANDS.reader.names
    )


_CALLED_BY_HANDLERS = {
    "move": lambda parts: written_move(parts) if parts.has("TEXT") else parts,
    "recap": lambda parts: period(parts) if parts.words else parts,
    "remind": schedule,
}


def read_command(text, context):
    """What a command's builder makes of a text, be it declared or called by the handler."""
    if (command := COMMANDS.named_in(text)) is None:
        return COMMANDS.reader.read(text, context, lambda parts: parts)
    build = _CALLED_BY_HANDLERS.get(command.name, command.build)
    return COMMANDS.reader.read(text, context, build, names_accounts=command.names_accounts)


PLAYER = seat(YUNA)
GM = seat(gm=True)

_KEYWORDS = sorted({word for spellings in (COMMANDS.reader.names, *by_terminal().values()) for word, _ in spellings})
_TERMS = "유나 Ren 드론2 전차 경보 권총 rope 사격 hack halve 근 lag near 관통 장갑 피해 damage 까지 until hp xp"
_NUMBERS = "0 3 12 +1 -2 d6 2d4+1 -1d6 23:00 9999999999 : , \" ' ( ) ."
_WORD = st.sampled_from(_TERMS.split()) | st.sampled_from(_NUMBERS.split()) | st.sampled_from(_KEYWORDS)
phrases = st.text() | st.builds(str.join, st.sampled_from([" ", ""]), st.lists(_WORD | st.text(max_size=2), max_size=7))
"""Any text at all, but mostly our own words in any order, which get further into a grammar."""
