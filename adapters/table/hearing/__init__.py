"""The way in, and what a message means. Begin at `messages`."""
