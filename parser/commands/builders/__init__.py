"""Pure functions from the parts of a text to what it asks for, which is most often a command for the engine."""
