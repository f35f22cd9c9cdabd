"""Telegram: updates in, messages with inline buttons out."""
