"""Measures how `/move` and `/npc` read what published rulebooks print."""
