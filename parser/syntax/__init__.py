"""Turns a sentence into words and clauses: who does what to whom, and whether it is now. It decides nothing."""
