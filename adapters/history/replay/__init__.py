"""A campaign as a file to keep: `job` reads it, `document` arranges it, `web_page` and `markdown` write it."""
