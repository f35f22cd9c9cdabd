"""Time the parser beside Kiwi alone: `python -m tools.benchmarks.prose_speed`.

Each line is read once, so a cached parse helps only where two lines have the same shape, as it would at a table.
"""

from time import process_time

import typer
from kiwipiepy import Kiwi

from parser.prose import read, warm_up
from tools.training.corpus import SCENE, files_of, load, vocabulary

LENGTHS = (2_500, 10_000, 40_000)


def milliseconds(work, texts):
    started = process_time()
    for text in texts:
        work(text)
    return 1000 * (process_time() - started) / len(texts)


def parse(text):
    return read(text, vocabulary(), SCENE)


def main():
    kiwi = Kiwi(num_workers=1, load_default_dict=False, load_multi_dict=False, load_typo_dict=False)
    kiwi.tokenize(".")
    warm_up()
    corpus = {language: [line.text for line in load(files_of(language))] for language in ("ko", "en")}
    for language, texts in corpus.items():
        posts = []
        for length in LENGTHS:  # of lines that nothing else has read, so that no parse is cached
            posts.append("")
            while texts and len(posts[-1]) < length:
                posts[-1] += texts.pop(0) + "\n"
        typer.echo(
            f"{language}: "
            + ", ".join(f"{len(post)} characters {milliseconds(parse, [post]):.0f} ms" for post in posts)
        )
        ours = milliseconds(parse, texts)
        typer.echo(f"{language}: {ours:.2f} ms a line, over {len(texts)} lines")
        if language == "ko":
            baseline = milliseconds(kiwi.tokenize, texts)
            typer.echo(f"Kiwi alone: {baseline:.2f} ms a line, so {ours / baseline:.1f} times as long")


if __name__ == "__main__":
    main()
