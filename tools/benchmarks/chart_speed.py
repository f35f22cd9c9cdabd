"""Time our Earley parser beside lark's on the Korean grammar: `python -m tools.benchmarks.chart_speed`."""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from time import process_time
from typing import Any

import typer
from lark import Lark, Token, UnexpectedInput
from lark.lexer import Lexer, TerminalDef

from parser.prose.analysis import Analysis
from parser.prose.passages import take_apart
from parser.syntax.earley import EarleyParser
from parser.syntax.words import Word
from parser.text import segment
from tools.benchmarks.options import Small
from tools.training.corpus import SCENE, files_of, load, vocabulary

Shape = list[frozenset[str]]
"""For each word of a sentence, the terminals that it can be."""


class GivenWords(Lexer):
    """A token's type is all the terminals that its word can be. lark allows that, though its annotations do not."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, shape: Shape) -> Iterator[Token]:  # type: ignore[override]
        return (Token(terminals, str(position)) for position, terminals in enumerate(shape))  # type: ignore[call-overload]


def shapes_of(texts: Iterable[str], terminals: Iterable[TerminalDef]) -> list[Shape]:
    patterns = {terminal.name: re.compile(terminal.pattern.to_regexp()) for terminal in terminals}

    def terminals_of(word: Word) -> frozenset[str]:
        return frozenset(name for name, pattern in patterns.items() if any(map(pattern.fullmatch, word.keys)))

    runs = (run for text in texts for run in Analysis(take_apart(segment(text), vocabulary(), SCENE)).runs)
    return [list(filter(None, map(terminals_of, run.words))) for run in runs if run.language == "ko"]


def main(small: Small = False) -> None:
    source = (files("grammars") / "ko" / "clauses.lark").read_text("utf-8")
    earley: Any = Lark(source, parser="earley", lexer=GivenWords)
    earley.parser.parser.term_matcher = lambda terminal, token: terminal.name in token.type
    sample = load(files_of("ko"))[:: 2000 if small else 20]
    shapes = shapes_of((line.text for line in sample), earley.terminals)

    def parse_with_lark(shape: Shape) -> object:
        try:
            return earley.parse(shape)
        except UnexpectedInput:
            return None

    for name, parse in (("EarleyParser", EarleyParser(earley.rules).parse), ("lark", parse_with_lark)):
        started = process_time()
        parsed = sum(parse(shape) is not None for shape in shapes)
        milliseconds = 1000 * (process_time() - started) / len(shapes)
        print(f"{name}: {milliseconds:.2f} ms a sentence, {parsed} of {len(shapes)} parsed")


if __name__ == "__main__":
    typer.run(main)
