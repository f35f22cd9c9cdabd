"""Text in, a reading out: a command, candidate moves with their reasons, or nothing."""
