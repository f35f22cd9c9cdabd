"""One event, one commit."""
