"""A campaign as a file to keep: `sources` reads it, `replay` arranges it, `page` and `markdown` write it."""
