"""Time the parser beside Kiwi alone: `python -m tools.benchmarks.prose_speed`.

Each line is read once, so a cached parse helps only where two lines have the same shape, as it would at a table.
"""

from collections.abc import Callable, Sequence
from time import process_time

import typer
from kiwipiepy import Kiwi

from parser.prose import read, warm_up
from parser.reading import Reading
from tools.benchmarks.options import Small
from tools.training.corpus import SCENE, files_of, load, vocabulary

LENGTHS = (2_500, 10_000, 40_000)


def milliseconds(work: Callable[[str], object], texts: Sequence[str]) -> float:
    started = process_time()
    for text in texts:
        work(text)
    return 1000 * (process_time() - started) / len(texts)


def parse(text: str) -> Reading:
    return read(text, vocabulary(), SCENE)


def take_post(texts: list[str], length: int) -> str:
    """Its lines are taken out of `texts`, so that none is read twice."""
    post = ""
    while texts and len(post) < length:
        post += texts.pop(0) + "\n"
    return post


def main(small: Small = False) -> None:
    kiwi = Kiwi(num_workers=1, load_default_dict=False, load_multi_dict=False, load_typo_dict=False)
    kiwi.tokenize(".")
    warm_up()
    for language in ("ko", "en"):
        texts = [line.text for line in load(files_of(language))[:: 50 if small else 1]]
        for length in LENGTHS[:1] if small else LENGTHS:
            post = take_post(texts, length)
            print(f"{language}: {milliseconds(parse, [post]):.0f} ms for a post of {len(post)} characters")
        ours = milliseconds(parse, texts)
        print(f"{language}: {ours:.2f} ms a line, over {len(texts)} lines")
        if language == "ko":
            baseline = milliseconds(kiwi.tokenize, texts)
            print(f"Kiwi alone: {baseline:.2f} ms a line, so {ours / baseline:.1f} times as long")


if __name__ == "__main__":
    typer.run(main)
