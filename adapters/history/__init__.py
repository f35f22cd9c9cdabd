"""A campaign's past, as one reader may see it: the timeline, and the recap, replay and dice proof made from it."""
