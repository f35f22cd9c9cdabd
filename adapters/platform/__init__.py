"""What a platform and the table know of each other. Begin at `platform`."""
