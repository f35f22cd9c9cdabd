"""The terminal as a chat room, for playing with no account."""
