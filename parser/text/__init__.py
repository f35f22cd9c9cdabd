"""One message cut into acts, speech, asides, quotations and sentences. Everyone's text passes here."""

from parser.text.formatting import Format, Formatted
from parser.text.markup import pieces, runs
from parser.text.segments import MASK, Segments, asides, own_words, segment

__all__ = ["MASK", "Format", "Formatted", "Segments", "asides", "own_words", "pieces", "runs", "segment"]
