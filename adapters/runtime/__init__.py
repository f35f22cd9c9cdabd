"""Running a bot account. Begin at `service`, which runs a `bot` for as long as it holds the `lease`."""
