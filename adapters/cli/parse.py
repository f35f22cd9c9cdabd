"""`ghostdice parse`: the reading that the bot would act on, for a player with no gear in an empty scene."""

import json
from collections.abc import Iterable

from engine.game import Character, Game
from engine.ids import FigureId, PlayerId
from engine.pack import Pack, bundled_pack
from engine.rules.triggers import weigh
from engine.rules.weapons import stat_for
from parser import prose
from parser.commands import CommandContext
from parser.commands.reader import may_be_command
from parser.engine_commands import declaration_of
from parser.reading import Action, Reading, Step
from parser.terms import vocabulary_of
from parser.vocabulary import Scene


def _verdict(pack: Pack, game: Game, reading: Reading) -> dict[str, object]:
    character = game.characters[0]
    context = CommandContext(pack, game, character, is_gm=False, languages=())
    if (declaration := declaration_of(reading, character, context)) is None:
        return {"action": Action.QUIET, "moves": [], "stat": None}
    weighed, _ = weigh(pack, game, character, declaration)
    attempts = weighed.attempts if weighed.doubt else weighed.attempts[:1]
    return {
        "action": Action.ASK if weighed.doubt else Action.ROLL,
        "moves": [attempt.move for attempt in attempts],
        "stat": stat_for(pack, attempts[0], None),
        "reason": weighed.doubt,
    }


def _command_in(text: str) -> str | None:
    if not may_be_command(text):
        return None
    from adapters.table.commands import COMMANDS  # the table and its catalogues take half a second to load

    return COMMANDS.reader.command_in(text)


def explain(lines: Iterable[str], names: tuple[str, ...], *, as_json: bool) -> None:
    pack = bundled_pack()
    character = Character(id=FigureId(1), name="", player=PlayerId(1), scores={}, base_hp=1, hp=1, max_hp=1)
    game, vocabulary = Game(figures=[character]), vocabulary_of(pack)
    scene = Scene(speaker=names)
    for line in lines:
        text = line.rstrip("\r\n")
        if command := _command_in(text):
            reading = Reading(Action.QUIET, steps=(Step("command", command),))
        else:
            reading = prose.read(text, vocabulary, scene)
        verdict = _verdict(pack, game, reading)
        if as_json:
            print(json.dumps(verdict), flush=True)
            continue
        print(text, *(f"  {step.stage:10} {step.detail}" for step in reading.steps), sep="\n")
        summary = (", ".join(value) if isinstance(value, list) else value for value in verdict.values())
        print("  →", " · ".join(str(value) for value in summary if value), flush=True)
