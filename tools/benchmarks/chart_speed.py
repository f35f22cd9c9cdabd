"""Time our Earley parser beside lark's on the Korean grammar: `python -m tools.benchmarks.chart_speed`."""

import re
from importlib.resources import files
from time import process_time

import typer
from lark import Lark, Token, UnexpectedInput
from lark.lexer import Lexer

from parser.prose.analysis import Analysis
from parser.prose.passages import take_apart
from parser.syntax.earley import EarleyParser
from tools.training.corpus import SCENE, files_of, load, vocabulary

EVERY = 20
"""Only one line in so many is parsed."""


class GivenWords(Lexer):
    """A token's type is all the terminals that its word can be."""

    def __init__(self, _configuration):
        pass

    def lex(self, shape):
        return (Token(terminals, str(position)) for position, terminals in enumerate(shape))


def shapes_of(lines, terminals):
    patterns = {terminal.name: re.compile(terminal.pattern.to_regexp()) for terminal in terminals}

    def terminals_of(word):
        return frozenset(name for name, pattern in patterns.items() if any(map(pattern.fullmatch, word.keys)))

    runs = (run for line in lines for run in Analysis(take_apart(line.text, vocabulary(), SCENE)).runs)
    return [list(filter(None, map(terminals_of, run.words))) for run in runs if run.language == "ko"]


def main():
    source = (files("grammars") / "ko" / "clauses.lark").read_text("utf-8")
    earley = Lark(source, parser="earley", lexer=GivenWords)
    earley.parser.parser.term_matcher = lambda terminal, token: terminal.name in token.type
    shapes = shapes_of(load(files_of("ko"))[::EVERY], earley.terminals)

    def parse_with_lark(shape):
        try:
            return earley.parse(shape)
        except UnexpectedInput:
            return None

    for name, parse in (("EarleyParser", EarleyParser(earley.rules).parse), ("lark", parse_with_lark)):
        started = process_time()
        parsed = sum(parse(shape) is not None for shape in shapes)
        milliseconds = 1000 * (process_time() - started) / len(shapes)
        typer.echo(f"{name}: {milliseconds:.2f} ms a sentence, {parsed} of {len(shapes)} parsed")


if __name__ == "__main__":
    main()
