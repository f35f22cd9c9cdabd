"""The embedded store: every campaign in one SQLite file."""
