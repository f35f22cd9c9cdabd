"""Where campaigns are kept: Redis, or one SQLite file."""
