"""Print the parser's figures on labelled lines: `python -m tools.training.score_lines FILE... [--misses]`."""

from pathlib import Path

import typer

from tools.training.corpus import HIGHER_IS_BETTER, figures, load, marks, reading_of


def score(files: list[Path], *, misses: bool = False) -> None:
    marked = []
    for line in load(files):
        reading = reading_of(line)
        marked.append(marks(line, reading))
        faults = [figure for figure, adds in marked[-1].items() if adds != (figure in HIGHER_IS_BETTER)]
        if misses and faults:
            offered = ",".join(candidate.move for candidate in reading.candidates)
            got = f"{reading.action} {offered} {reading.reason or ''}".strip()
            typer.echo(f"{faults[0]}\t{line.expect} {','.join(line.moves)}\t{got}\t{line.text}")
    typer.echo(", ".join(f"{figure} {share:.1f}%" for figure, share in figures(marked).items()))


if __name__ == "__main__":
    typer.run(score)
