"""The rules: a game, a command and dice in, events out."""
