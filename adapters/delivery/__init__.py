"""The log as an outbox: each room has a sender and a cursor of its own."""
