"""Score the reader of GMs' posts on labelled games: `python -m tools.training.score_narration FILES`.

It plays no game, so it is quick. The context of each line comes from the labels before it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated
from zlib import crc32

import typer

from engine.commands import AddNpc, Call, Command, Damage, Heal
from parser.narration import Narration
from parser.narration.reader import read_situation
from parser.narration.scorer import Scorer, load_scorer
from tools.training.narration_games import GmLine, gm_lines
from tools.training.train_narration import examples_of, fit

_FAULTS = {"heard": False, "first choice right": False, "wrong acts": True, "interruptions": True}


def is_right(command: Command, line: GmLine) -> bool:
    if isinstance(command, Call) and line.expect == "call":
        return set(command.who) == line.people and (line.what == "any" or command.attempt.move in line.what.split(","))
    if isinstance(command, Damage | Heal) and line.expect == ("heal" if isinstance(command, Heal) else "harm"):
        return set(command.who) == line.people and line.is_amount(command.amount)
    return isinstance(command, AddNpc) and line.expect == "enter" and line.is_enemy(command.name)


def judge(line: GmLine, read: Narration) -> dict[str, bool]:
    """For each figure that the line bears on, whether it counts towards it."""
    acts = [command for command in read.commands if isinstance(command, Call | Damage | Heal)]
    is_done = any(is_right(command, line) for command in acts)
    verdict = {"wrong acts": not is_done} if acts else {}
    if line.expect == "quiet":
        return verdict | {"interruptions": bool(read.commands or read.proposals)}
    is_first = any(is_right(each.command, line) for each in read.proposals)
    # A card for several things has no alternatives.
    is_other = len(read.proposals) == 1 and any(is_right(each, line) for each in read.proposals[0].alternatives)
    is_heard = is_done or is_first or is_other
    verdict |= {"heard": is_heard, f"heard: {line.expect}": is_heard, "done unasked": is_done}
    return verdict | ({"first choice right": is_first} if read.proposals and not is_done else {})


def _with_scorers(lines: Sequence[GmLine], folds: int) -> Iterator[tuple[GmLine, Scorer]]:
    if not folds:
        yield from ((line, load_scorer()) for line in lines)
        return
    examples = [example for line in lines for example in examples_of(line)]
    for fold in range(folds):
        scorer = fit(each for each in examples if crc32(each.game.encode()) % folds != fold)
        yield from ((line, scorer) for line in lines if crc32(line.game.encode()) % folds == fold)


def score(
    files: list[Path],
    misses: Annotated[bool, typer.Option(help="Print each line that went wrong.")] = False,
    skipped: Annotated[bool, typer.Option(help="Print what is made of the lines that are not scored.")] = False,
    folds: Annotated[int, typer.Option(help="Train afresh, and score each game by a model that never saw it.")] = 0,
) -> None:
    hits, totals = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for line, scorer in _with_scorers(list(gm_lines(files)), folds):
        read = read_situation(replace(line.situation, scorer=scorer))
        verdict = {} if line.expect == "skip" else judge(line, read)
        hits.update((line.game[:2], figure) for figure, counts in verdict.items() if counts)
        totals.update((line.game[:2], figure) for figure in verdict)
        faults = [figure for figure, counts in verdict.items() if _FAULTS.get(figure) == counts]
        if (misses and faults) or (skipped and line.expect == "skip"):
            outcomes = [f"{step.stage} {step.detail}" for step in read.steps if step.stage in ("act", "offer")]
            print("+".join(faults), line.expect, line.detail, line.text, "=>", *outcomes, sep="\t")
    for (language, figure), total in sorted(totals.items()):
        print(f"{language} {figure:20}{100 * hits[language, figure] / total:6.1f}% {hits[language, figure]:5}/{total}")


if __name__ == "__main__":
    typer.run(score)
