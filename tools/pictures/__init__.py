"""The pictures in the docs, made from real output."""
