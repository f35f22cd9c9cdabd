"""Matrix: room events in, notices with numbered choices out."""
