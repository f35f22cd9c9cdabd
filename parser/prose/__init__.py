"""Reads what a player says their character does."""
