"""Bounds well above real play, which keep a campaign small and every command quick."""

DICE = 100
SIDES = 1_000
TERMS = 30
NUMBER = 100_000
MONEY = 1_000_000_000_000
TOTAL = 1_000_000_000
"""The most that a formula could come to."""
EXTRA_DICE = 100
"""Those that explosions and rerolls add to one roll."""
OPERATIONS = 6
"""Keeps, drops, explosions and rerolls on the same dice."""
NESTING = 5
FORMULA_LENGTH = 600
ROLLS = 20
"""In one command or one post."""
BONUS = 20
NAME_LENGTH = 40
SENTENCE_LENGTH = 300
DESCRIPTION_LENGTH = 2_000
CHARACTERS = 30
NPCS = 60
ENEMY_MOVES = 12
CLOCKS = 20
CLOCK_SIZE = 20
ASSETS = 100
"""Gear, bonuses, bonds and debts on one sheet."""
PROMPTS = 100
OFFERS = 12
"""Optional prompts. Past this many, the oldest lapses."""
REACH = 1_000
"""How many results back an undo or an amendment can go."""
