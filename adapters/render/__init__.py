"""Events and answers put into words, in the language of a room."""
