"""`ghostdice parse`: the reading that the bot would act on, for players with no gear in an empty scene."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace

from adapters.cli.operator import give_up, load_settings, words
from adapters.encoders import encoders_for
from engine.game import Character, Game
from engine.ids import FigureId, PlayerId
from engine.pack import Pack, bundled_pack
from engine.pack.model import Outcome
from engine.rules.triggers import weigh
from engine.rules.weapons import stat_for
from parser import prose
from parser.commands import CommandContext
from parser.commands.reader import may_be_command
from parser.context import REMARKS_KEPT, Context, Remark
from parser.engine_commands import declaration_of
from parser.narration import read_narration
from parser.reading import Action, Reading, Step
from parser.terms import vocabulary_of
from parser.text import segment
from parser.vocabulary import Scene

Verdict = dict[str, object]
_GM = "gm"


def explain(lines: Iterable[str], names: tuple[str, ...], *, as_json: bool) -> None:
    """Each line by itself."""
    pack, encoders = bundled_pack(), encoders_for(load_settings())
    vocabulary = vocabulary_of(pack)
    for text in (line.rstrip("\r\n") for line in lines):
        reading = _as_command(text) or prose.read(text, vocabulary, Scene(speaker=names), encoders=encoders)
        _show(text, reading.steps, _verdict(pack, reading), as_json=as_json)


def explain_conversation(lines: Iterable[str], *, as_json: bool) -> None:
    """Each `NAME: text` in the light of those before it."""
    pack, encoders = bundled_pack(), encoders_for(load_settings())
    spoken = [_speaker_and_text(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    names = list(dict.fromkeys(name for name, _ in spoken if name.casefold() != _GM))
    game, remarks = Game(figures=[_character(name, number) for number, name in enumerate(names, 1)]), list[Remark]()
    for name, text in spoken:
        context, shown = Context(tuple(remarks[-REMARKS_KEPT:])), segment(text).shown()
        if name not in names:
            narration = read_narration(text, pack, game, context)
            action = "book" if narration.commands else Action.ASK if narration.proposals else Action.QUIET
            _show(f"{name}: {text}", narration.steps, {"action": action}, as_json=as_json)
            remarks.append(Remark(None, shown))
            continue
        scene = Scene((name,), tuple(each for each in names if each != name))
        reading = _as_command(text) or prose.read(text, vocabulary_of(pack), scene, context=context, encoders=encoders)
        _show(f"{name}: {text}", reading.steps, _verdict(pack, reading), as_json=as_json)
        outcome = Outcome.WEAK if reading.action is Action.ROLL else None  # no die is rolled here
        remarks.append(Remark(name, shown, tuple(each.move for each in reading.candidates), outcome))


def _speaker_and_text(number: int, line: str) -> tuple[str, str]:
    name, colon, text = line.removeprefix("\ufeff").replace("：", ":", 1).partition(":")
    if not (colon and name.strip()):
        give_up(words("operator-no-speaker", line=str(number)))
    return name.strip(), text.strip()


def _character(name: str, number: int) -> Character:
    return Character(id=FigureId(number), name=name, player=PlayerId(number), scores={}, base_hp=1, hp=1, max_hp=1)


def _as_command(text: str) -> Reading | None:
    if not may_be_command(text):
        return None
    from adapters.table.commands import COMMANDS  # the table and its catalogues take half a second to load

    command = COMMANDS.reader.command_in(text)
    return Reading(Action.QUIET, steps=(Step("command", command),)) if command else None


def _verdict(pack: Pack, reading: Reading) -> Verdict:
    character = _character("", 1)
    game = Game(figures=[character])
    table = CommandContext(pack, game, character, is_gm=False, languages=())
    unaimed = replace(reading, candidates=tuple(replace(each, among=None) for each in reading.candidates))
    if (declaration := declaration_of(unaimed, character, table)) is None:
        return {"action": Action.QUIET, "moves": [], "stat": None}
    weighed, _ = weigh(pack, game, character, declaration)
    attempts = weighed.attempts if weighed.doubt else weighed.attempts[:1]
    return {
        "action": Action.ASK if weighed.doubt else Action.ROLL,
        "moves": [attempt.move for attempt in attempts],
        "stat": stat_for(pack, attempts[0], None),
        "reason": weighed.doubt,
    }


def _show(text: str, steps: Sequence[Step], verdict: Verdict, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(verdict), flush=True)
        return
    print(text, *(f"  {step.stage:10} {step.detail}" for step in steps), sep="\n")
    summary = (", ".join(value) if isinstance(value, list) else value for value in verdict.values())
    print("  →", " · ".join(str(value) for value in summary if value), flush=True)
