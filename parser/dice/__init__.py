"""Dice as people type them: a formula within a text, and the rolls in a post's double brackets."""

from engine.dice.reading import read_number
from parser.dice.formulas import Found, read_formula
from parser.dice.inline import inline_rolls

__all__ = ["Found", "inline_rolls", "read_formula", "read_number"]
