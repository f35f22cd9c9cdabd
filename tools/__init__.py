"""Programs for contributors. Each runs as `python -m tools.NAME`."""
