"""Bounds well above real play, which keep a campaign small and every command quick."""

DICE = 100
SIDES = 1_000
TERMS = 30
NUMBER = 100_000
BONUS = 20
NAME_LENGTH = 40
SENTENCE_LENGTH = 300
CHARACTERS = 30
NPCS = 60
CLOCKS = 20
CLOCK_SIZE = 20
ASSETS = 100
"""Gear, bonuses, bonds and debts on one sheet."""
PROMPTS = 100
OFFERS = 12
"""Optional prompts. Past this many, the oldest lapses."""
REACH = 1_000
"""How many results back an undo or an amendment can go."""
