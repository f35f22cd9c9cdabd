"""A campaign as a file to keep: `sources` reads it, `chronicle` arranges it, `page` and `markdown` write it."""
