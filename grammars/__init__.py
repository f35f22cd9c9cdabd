"""Data only: the lark grammars and the lexicon of each language."""
