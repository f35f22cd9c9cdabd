"""From the parts of a text to what it asks for: one function a command, named after it."""
