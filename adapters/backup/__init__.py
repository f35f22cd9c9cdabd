"""A campaign to and from a file. `docs/storage.md` gives the format."""
