"""One message cut into acts, speech, asides, quotations and sentences. Everyone's text passes here."""
